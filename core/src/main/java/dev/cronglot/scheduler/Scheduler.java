package dev.cronglot.scheduler;

import dev.cronglot.Cron;
import dev.cronglot.Schedule;
import dev.cronglot.calendar.DstRule;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs jobs in this process, by the wall clock. It is thread-safe, and keeps the JVM alive until it is closed.
 *
 * <pre>{@code
 * try (Scheduler scheduler = Scheduler.start()) {
 *     ScheduledJob job = scheduler.schedule(Cron.parse("30 2 * * *"), zone, this::backUp);
 * }
 * }</pre>
 *
 * <p>After a suspend or a jump forward, a job that was due runs once. After a step back of up to three hours no firing
 * repeats; a larger one is taken for a correction, and the jobs follow the new time. A job that throws or hangs harms no
 * other.
 */
public final class Scheduler implements AutoCloseable {
    // Sleep is measured on another clock than the jobs' times, so it must not be long.
    private static final Duration LONGEST_SLEEP = Duration.ofSeconds(1);
    private static final Duration CORRECTION = Duration.ofHours(3);

    private final Clock clock;
    private final Executor executor;
    private final @Nullable Workers workers;
    private final Listener listener;
    private final JobQueue queue = new JobQueue();
    private final Runs runs = new Runs();
    private final Thread timer = new Thread(this::keepTime, "cronglot-timer");
    private final Object dispatch = new Object();
    private Instant latest = Instant.MIN;
    private volatile boolean closed;

    private Scheduler(Builder builder) {
        this.clock = builder.clock;
        this.listener = builder.listener;
        this.workers = builder.executor == null ? new Workers() : null;
        this.executor = builder.executor == null ? Objects.requireNonNull(workers) : builder.executor;
    }

    /** A running scheduler with the system's clock and threads of its own, which logs skips and failures. */
    public static Scheduler start() {
        return builder().start();
    }

    /** For another clock, executor or listener. */
    public static Builder builder() {
        return new Builder();
    }

    /** Schedules a job that does not overlap itself, under the rule chosen by {@link Cron#with(DstRule)}, or else {@link DstRule#UNIX}. */
    public ScheduledJob schedule(Cron cron, ZoneId zone, Runnable job) {
        Objects.requireNonNull(job);
        return schedule(cron.forRunning().in(zone), Overlap.SKIP, due -> job.run());
    }

    /**
     * Schedules a job under the schedule's own rule for clock changes. It is given the time at which it was due.
     *
     * @throws IllegalStateException if the scheduler is closed
     */
    public ScheduledJob schedule(Schedule schedule, Overlap overlap, Consumer<Instant> job) {
        ScheduledJob scheduled =
                new ScheduledJob(schedule, Objects.requireNonNull(overlap), Objects.requireNonNull(job), queue);
        synchronized (queue) {
            if (closed) {
                throw new IllegalStateException("the scheduler is closed");
            }
            if (queue.add(scheduled, clock.instant())) {
                LockSupport.unpark(timer);
            }
        }
        return scheduled;
    }

    /** Starts the jobs that are due by the clock now. The scheduler does so itself; a test may, after setting its clock. */
    public void runDue() {
        // Two callers would each see only some of the due jobs started when they return.
        synchronized (dispatch) {
            List<JobQueue.Firing> due = new ArrayList<>();
            List<JobQueue.Stopped> stopped;
            synchronized (queue) {
                Instant now = clock.instant();
                if (now.plus(CORRECTION).isBefore(latest)) {
                    queue.restart(now);
                    latest = now;
                }
                latest = now.isAfter(latest) ? now : latest;
                queue.takeDue(now, due);
                stopped = queue.takeStopped();
            }
            due.forEach(firing -> runs.start(firing.job(), firing.time(), executor, listener));
            stopped.forEach(ended -> Runs.tell(() -> listener.stopped(ended.job(), ended.failure())));
        }
    }

    private void keepTime() {
        while (!closed) {
            runDue();
            Optional<Instant> next;
            synchronized (queue) {
                next = queue.first();
            }
            Instant now = clock.instant();
            Instant wake = next.filter(now.plus(LONGEST_SLEEP)::isAfter).orElse(now.plus(LONGEST_SLEEP));
            Thread.interrupted();
            LockSupport.parkNanos(
                    wake.isAfter(now) ? Duration.between(now, wake).toNanos() : 0);
        }
    }

    /** Starts nothing more, and waits up to 30 seconds for the runs that go on. */
    @Override
    public void close() {
        close(Duration.ofSeconds(30));
    }

    /** Starts nothing more, waits this long for the runs that go on, and interrupts the rest. Says whether all ended. */
    public boolean close(Duration grace) {
        synchronized (queue) {
            closed = true;
            queue.clear();
        }
        LockSupport.unpark(timer);
        boolean ended = runs.close(TimeUnit.NANOSECONDS.convert(grace));
        if (workers != null) {
            workers.close();
        }
        return ended;
    }

    /** The parts of a scheduler that can be replaced. */
    public static final class Builder {
        private Clock clock = Clock.systemUTC();
        private @Nullable Executor executor;
        private Listener listener = new Listener() {};

        private Builder() {}

        /** The clock that says when jobs are due. Its zone is not used. */
        public Builder clock(Clock clock) {
            this.clock = Objects.requireNonNull(clock);
            return this;
        }

        /** Where the jobs run. It is not shut down, and if its threads are few, jobs that hang can use them up. */
        public Builder executor(Executor executor) {
            this.executor = Objects.requireNonNull(executor);
            return this;
        }

        /** Who hears of skips and failures. */
        public Builder listener(Listener listener) {
            this.listener = Objects.requireNonNull(listener);
            return this;
        }

        /** A running scheduler. */
        public Scheduler start() {
            Scheduler scheduler = new Scheduler(this);
            scheduler.timer.setDaemon(false);
            scheduler.timer.start();
            return scheduler;
        }
    }
}
