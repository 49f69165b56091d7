package dev.cronglot.runner;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicLong;

/** Starts runs, keeps a task from overlapping itself, and ends what is left when the runner stops. */
final class Launcher {
    static final ThreadFactory DAEMONS = work -> {
        Thread thread = new Thread(null, work, "cronglot-runner", 256 * 1024);
        thread.setDaemon(true);
        return thread;
    };

    final Environment environment;
    final Log log;
    final Observer observer;

    /** Starts processes and keeps time. It is small, so that a thousand jobs due at once do not take a thousand threads. */
    final ScheduledThreadPoolExecutor starter =
            new ScheduledThreadPoolExecutor(Math.max(4, Runtime.getRuntime().availableProcessors()), DAEMONS);

    /** For what may block: reading output, and ending processes. */
    final ExecutorService waiter = Executors.newCachedThreadPool(DAEMONS);

    /** The start of the mark that every process of this runner's jobs inherits. */
    final String mark = UUID.randomUUID() + "/";

    private final AtomicLong count = new AtomicLong();
    private final Set<Run> runs = ConcurrentHashMap.newKeySet();
    private final Map<String, Integer> unfinished = new ConcurrentHashMap<>();
    private boolean refusing;

    Launcher(Environment environment, Log log, Observer observer) {
        this.environment = environment;
        this.log = log;
        this.observer = observer;
        starter.setRemoveOnCancelPolicy(true);
    }

    /** The run, unless it is skipped or the runner is stopping. */
    synchronized Optional<Run> start(Task task, Instant due) {
        if (refusing) {
            return Optional.empty();
        }
        if (!task.job().mayOverlap() && unfinished.containsKey(task.id())) {
            // The caller is the timer, which a log that is slow to take a line must not hold up.
            starter.execute(() -> skipped(task, due, "the last run goes on"));
            return Optional.empty();
        }
        Run run = new Run(this, task, due, count.incrementAndGet());
        runs.add(run);
        unfinished.merge(task.id(), 1, Integer::sum);
        run.schedule();
        return Optional.of(run);
    }

    void skipped(Task task, Instant due, String reason) {
        observer.skipped(task);
        log.job(
                Log.Level.WARNING,
                "skip",
                task,
                "skipped the run due at " + due + ": " + reason,
                Map.of("due", due.toString()));
    }

    void ended(Run run) {
        unfinished.computeIfPresent(run.task.id(), (id, left) -> left == 1 ? null : left - 1);
        runs.remove(run);
    }

    void refuseMore() {
        synchronized (this) {
            refusing = true;
        }
        runs.forEach(Run::cancelIfWaiting);
    }

    synchronized boolean isRefusing() {
        return refusing;
    }

    boolean isIdle() {
        return runs.isEmpty();
    }

    /** Ends the runs that go on, and whatever finished runs left in the background. */
    void endAll() throws InterruptedException {
        List<Run> left = List.copyOf(runs);
        left.forEach(run -> run.blame("the runner stopped"));
        ProcessTree.end(left.stream().flatMap(run -> run.process().stream()).toList(), mark);
        for (Run run : left) {
            run.finishSoon();
        }
        starter.shutdownNow();
    }
}
