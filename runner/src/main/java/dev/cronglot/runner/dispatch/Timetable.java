package dev.cronglot.runner.dispatch;

import dev.cronglot.runner.events.Firing;
import dev.cronglot.runner.load.Task;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Consumer;

/** A lone runner's jobs, in the order of their next starts. It has no thread and no clock: its caller says what time it is. */
final class Timetable {
    private static final class Entry {
        final Task task;
        final Timing timing;
        final int position;

        /** The last firing that was started or skipped. */
        Instant last = Instant.MIN;

        /** When the job got this schedule. */
        Instant since;

        Instant due = Instant.MAX;
        Instant start = Instant.MAX;

        Entry(Task task, Timing timing, int position, Instant since) {
            this.task = task;
            this.timing = timing;
            this.position = position;
            this.since = since;
        }

        Instant done() {
            return Timing.later(last, since);
        }
    }

    private final Firings firings;
    private final Consumer<Firing> start;
    private final long seed;
    private final Queue<Entry> byStart = new PriorityQueue<>(
            Comparator.<Entry, Instant>comparing(entry -> entry.start).thenComparingInt(entry -> entry.position));
    private Map<Long, Entry> byTask = Map.of();

    Timetable(Firings firings, Consumer<Firing> start, long seed) {
        this.firings = firings;
        this.start = start;
        this.seed = seed;
    }

    /** Replaces the tasks at one instant: what is due until then is the old ones', and all after it the new ones'. */
    void follow(List<Task> tasks, Instant now, String whyDropped) {
        advance(now);
        Map<Long, Entry> entries = new LinkedHashMap<>();
        for (Task task : tasks) {
            if (task.schedule() != null) {
                long taskSeed = seed + (task.id() << 32);
                Timing timing = new Timing(task.schedule(), task.job().jitter(), taskSeed);
                entries.put(task.id(), new Entry(task, timing, entries.size(), now));
            }
        }
        for (Entry old : byTask.values()) {
            Entry successor = entries.get(old.task.id());
            boolean inJitter = !old.due.isAfter(now);
            if (successor != null) {
                successor.last = old.last;
            }
            if (inJitter && successor != null && successor.timing.schedule().matches(old.due)) {
                successor.since = old.due.minusSeconds(1);
            } else if (inJitter) {
                firings.skipBetween(old.task, old.timing.schedule(), old.done(), now.plusNanos(1), whyDropped);
            }
        }
        byTask = entries;
        replan(now);
    }

    /** Works out every start afresh, as is needed after the clock has stepped. */
    void replan(Instant now) {
        byStart.clear();
        for (Entry entry : byTask.values()) {
            entry.last = entry.timing.afterClockStep(entry.last, now);
            entry.since = Timing.earlier(entry.since, now);
            plan(entry, now);
            byStart.add(entry);
        }
    }

    /** Starts or skips all that is due. */
    void advance(Instant now) {
        while (!byStart.isEmpty() && !byStart.element().start.isAfter(now)) {
            Entry entry = byStart.remove();
            try {
                plan(entry, now);
                if (!entry.start.isAfter(now)) {
                    fire(entry);
                }
            } finally {
                plan(entry, now);
                byStart.add(entry);
            }
        }
    }

    private void fire(Entry entry) {
        Instant done = entry.done();
        entry.last = entry.due;
        firings.skipBetween(entry.task, entry.timing.schedule(), done, entry.due, Firings.SUPERSEDED);
        if (firings.mustWait(entry.task, false)) {
            firings.skip(entry.task, entry.due, Firings.OVERLAPS);
        } else {
            start.accept(firings.begin(entry.task, entry.due));
        }
    }

    private static void plan(Entry entry, Instant now) {
        Optional<Instant> due = entry.timing.next(entry.done(), now);
        entry.due = due.orElse(Instant.MAX);
        entry.start = due.isPresent() ? entry.timing.startOf(entry.due) : Instant.MAX;
    }

    /** {@link Instant#MAX} if nothing will ever start. */
    Instant nextStart() {
        return byStart.isEmpty() ? Instant.MAX : byStart.element().start;
    }
}
