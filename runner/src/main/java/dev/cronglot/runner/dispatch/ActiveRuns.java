package dev.cronglot.runner.dispatch;

import dev.cronglot.runner.events.Firing;
import dev.cronglot.runner.events.Health;
import dev.cronglot.runner.events.RunEvent;
import dev.cronglot.runner.load.Task;
import dev.cronglot.runner.process.EventLoop;
import dev.cronglot.runner.process.Processes;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The runs that wait to start or are going on. Any thread may call it; the work is done on the loop's. */
public final class ActiveRuns {
    static final String STOPPING = "the runner is stopping";
    static final String REMOVED = "it was taken out of the crontab while it waited out its jitter";

    /** After this many starts, the loop attends to its pipes and timers. */
    private static final int STARTS_IN_A_TURN = 8;

    /** By this much later, a runner that is not frozen has ended its leased runs by itself. */
    private static final Duration GUARD_MARGIN = Duration.ofSeconds(3);

    static final String LEASE_LOST =
            "this node lost the database or could not renew its claim there, and another may take the job over";

    private final EventLoop loop;
    private final Processes processes;
    private final Firings firings;
    private final Health health;
    private final Shell shell;
    private final StartFailures failures;
    private final Map<Long, Run> unfinished = new ConcurrentHashMap<>();
    private final Queue<Run> waiting = new ConcurrentLinkedQueue<>();
    private final Map<Firing, EventLoop.Timer> delayed = new HashMap<>();
    private final AtomicBoolean startsComing = new AtomicBoolean();
    private final Runnable startSome = this::startSome;
    private volatile boolean stopping;

    /** The jobs inherit these variables. */
    public ActiveRuns(
            EventLoop loop, Processes processes, Firings firings, Health health, Map<String, String> inherited) {
        this.loop = loop;
        this.processes = processes;
        this.firings = firings;
        this.health = health;
        this.shell = new Shell(inherited);
        this.failures = new StartFailures(loop, processes, shell, health);
    }

    /** Starts a firing that has {@linkplain Firings#begin begun}. */
    public void start(Firing firing) {
        start(firing, null, outcome -> {});
    }

    /** For an {@code @reboot} job, whose delay no timetable has worked in. */
    public void startAfterJitter(Firing firing) {
        long jitter = firing.task().job().jitter().toMillis();
        if (jitter == 0) {
            start(firing);
            return;
        }
        Duration delay = Duration.ofMillis(ThreadLocalRandom.current().nextLong(jitter));
        loop.execute(() -> delayed.put(firing, loop.after(delay, () -> {
            delayed.remove(firing);
            start(firing);
        })));
    }

    /** A run with a lease is ended when that is, by {@link System#nanoTime}. */
    public void start(Firing firing, @Nullable LongSupplier leaseEnd, Consumer<Outcome> whenOver) {
        Run run = new Run(
                firing, leaseEnd, processes, firings::publish, problem -> health.report(firing, problem), outcome -> {
                    health.clear(
                            firing, "the last processes of " + firing.task().label() + " are gone");
                    firings.release(firing);
                    whenOver.accept(outcome);
                    unfinished.remove(firing.run());
                });
        unfinished.put(firing.run(), run);
        waiting.add(run);
        startSoon();
    }

    private void startSoon() {
        if (!waiting.isEmpty() && startsComing.compareAndSet(false, true)) {
            loop.execute(startSome);
        }
    }

    private void startSome() {
        try {
            for (int count = 0; count < STARTS_IN_A_TURN && !waiting.isEmpty(); count++) {
                start(waiting.remove());
            }
        } finally {
            startsComing.set(false);
            startSoon();
        }
    }

    private void start(Run run) {
        Task task = run.firing.task();
        if (stopping) {
            run.cancel(STOPPING);
        } else if (run.hasLapsed()) {
            run.cancel(LEASE_LOST);
        } else {
            try {
                run.start(shell.launch(task.job(), run.firing.due()), loop);
                failures.remove(task);
            } catch (IOException | RuntimeException e) {
                failures.add(task, String.valueOf(e.getMessage()));
                run.failToStart(String.valueOf(e.getMessage()));
            }
        }
    }

    /** Whether the job's last start failed, and the cause is still there. */
    public boolean cannotStart(Task task) {
        return failures.includes(task);
    }

    /** How many runs wait for their turn to start. */
    public int backlog() {
        return waiting.size();
    }

    public void follow(List<Task> tasks) {
        Set<Long> kept = tasks.stream().map(Task::id).collect(Collectors.toSet());
        loop.execute(() -> {
            failures.follow(tasks, stopping);
            for (Firing firing : List.copyOf(delayed.keySet())) {
                if (!kept.contains(firing.task().id())) {
                    Objects.requireNonNull(delayed.remove(firing)).cancel();
                    firings.release(firing);
                    firings.publish(new RunEvent.Skipped(firing, 1, firing.due(), stopping ? STOPPING : REMOVED));
                }
            }
        });
    }

    /** If the runner freezes and does not call this again, its leased runs are killed a little after this long. */
    public void reportAlive(Duration lease) {
        loop.execute(() -> processes.renewLease(lease.plus(GUARD_MARGIN)));
    }

    /** Ends a run that another node has given up for lost. */
    public void interrupt(Firing firing) {
        loop.execute(() -> {
            Run run = unfinished.get(firing.run());
            if (run != null) {
                run.end(LEASE_LOST, true);
            }
        });
    }

    /** Starts nothing more. */
    public void refuseMore() {
        stopping = true;
        follow(List.of());
    }

    public boolean isIdle() {
        return unfinished.isEmpty();
    }

    /** Ends the runs that go on, and whatever finished runs left in the background. Says whether all ended in time. */
    public boolean endAll(Duration limit) throws InterruptedException {
        CountDownLatch gone = new CountDownLatch(1);
        loop.execute(() -> {
            unfinished.values().forEach(run -> run.end("the runner stopped", true));
            processes.endAll(() -> awaitIdle(gone));
        });
        return gone.await(limit.toNanos(), TimeUnit.NANOSECONDS);
    }

    private void awaitIdle(CountDownLatch gone) {
        // The pause lets the last output of what was in the background through.
        loop.after(Duration.ofMillis(5), isIdle() ? gone::countDown : () -> awaitIdle(gone));
    }
}
