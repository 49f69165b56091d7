package dev.cronglot.scheduler;

import dev.cronglot.Schedule;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The handle of a job in a {@link Scheduler}. It is thread-safe. */
public final class ScheduledJob {
    final Overlap overlap;
    final Consumer<Instant> work;
    final AtomicBoolean running = new AtomicBoolean();

    /** Written under the queue's lock. */
    volatile @Nullable Instant next;

    private final Schedule schedule;
    private final JobQueue queue;

    ScheduledJob(Schedule schedule, Overlap overlap, Consumer<Instant> work, JobQueue queue) {
        this.schedule = schedule;
        this.overlap = overlap;
        this.work = work;
        this.queue = queue;
    }

    /** When it fires, with the rule for clock changes that is in force. */
    public Schedule schedule() {
        return schedule;
    }

    /** When it is next due; empty once it is cancelled or has no firing left. */
    public Optional<Instant> next() {
        return Optional.ofNullable(next);
    }

    /** Takes it off the schedule. A run that is already due or going on is not touched. */
    public void cancel() {
        synchronized (queue) {
            queue.remove(this);
        }
    }

    @Override
    public String toString() {
        return schedule.toString();
    }
}
