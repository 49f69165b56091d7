package dev.cronglot.runner.dispatch;

import dev.cronglot.Schedule;
import dev.cronglot.runner.events.Firing;
import dev.cronglot.runner.events.RunEvent;
import dev.cronglot.runner.load.Task;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** The head of the stream of events: it numbers each firing, and decides whether it may start. It is thread-safe. */
public final class Firings {
    /** Why all but the latest of several missed firings are skipped. */
    public static final String SUPERSEDED = "its time passed, and a later firing stands for it";

    /** Why a firing that {@link #mustWait} is skipped. */
    public static final String OVERLAPS = "the last run goes on";

    /** Up to this many missed firings in a row are told of one by one. */
    private static final int MOST_LISTED = 300;

    private final Consumer<RunEvent> events;
    private final AtomicLong count = new AtomicLong();
    private final Map<Long, Integer> runningByTask = new ConcurrentHashMap<>();

    public Firings(Consumer<RunEvent> events) {
        this.events = events;
    }

    /** The overlap policy, for a lone runner and a cluster alike. */
    public boolean mustWait(Task task, boolean runningElsewhere) {
        return !task.job().mayOverlap() && (runningElsewhere || isRunning(task));
    }

    public boolean isRunning(Task task) {
        return runningByTask.containsKey(task.id());
    }

    /** From now until {@link #release}, the job counts as running. */
    public Firing begin(Task task, Instant due) {
        runningByTask.merge(task.id(), 1, Integer::sum);
        return announce(task, due);
    }

    public void release(Firing firing) {
        runningByTask.computeIfPresent(firing.task().id(), (id, running) -> running == 1 ? null : running - 1);
    }

    public void skip(Task task, Instant due, String reason) {
        publish(new RunEvent.Skipped(announce(task, due), 1, due, reason));
    }

    /** Skips the firings that lie strictly between two instants. */
    public void skipBetween(Task task, Schedule schedule, Instant after, Instant before, String reason) {
        Instant first = schedule.next(after).filter(before::isAfter).orElse(null);
        if (first == null) {
            return;
        }
        long missed = schedule.count(first, before);
        if (missed <= MOST_LISTED) {
            schedule.after(after).limit(missed).forEach(due -> skip(task, due, reason));
        } else {
            Instant last = schedule.previous(before).orElse(first);
            publish(new RunEvent.Skipped(announce(task, first), missed, last, reason));
        }
    }

    public void lose(Task task, Instant due, String node, boolean runsAgain) {
        publish(new RunEvent.Lost(announce(task, due), node, runsAgain));
    }

    void publish(RunEvent event) {
        events.accept(event);
    }

    private Firing announce(Task task, Instant due) {
        Firing firing = new Firing(task, count.incrementAndGet(), due);
        publish(new RunEvent.Due(firing));
        return firing;
    }
}
