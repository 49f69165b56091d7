package dev.cronglot.runner.cluster;

import dev.cronglot.runner.dispatch.Outcome;
import dev.cronglot.runner.events.Firing;
import dev.cronglot.runner.load.Task;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A firing that this node has claimed, until the row has heard how it ended. */
final class HeldRun {
    final Task task;
    final Instant due;
    String key;

    /** When its claim was last renewed. */
    volatile Moment renewed;

    @Nullable
    Firing firing;

    /** Set by the thread that runs it. */
    volatile @Nullable Outcome outcome;

    HeldRun(Task task, Instant due, String key, Moment claimed) {
        this.task = task;
        this.due = due;
        this.key = key;
        this.renewed = claimed;
    }

    /** When it must be ended unless its claim is renewed, as a reading of {@link System#nanoTime}. */
    long leaseEnd() {
        return renewed.nanos() + Member.LEASE.toNanos();
    }

    /** Whether it must be over before another node may take it for dead. One that may overlap can go on regardless. */
    boolean isLeased() {
        return !task.job().mayOverlap() || task.job().mayRerun();
    }
}
