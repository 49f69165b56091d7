package dev.cronglot.runner.dispatch;

import dev.cronglot.runner.events.Firing;
import dev.cronglot.runner.events.RunEvent;
import dev.cronglot.runner.process.Child;
import dev.cronglot.runner.process.EventLoop;
import dev.cronglot.runner.process.Launch;
import dev.cronglot.runner.process.Processes;
import java.io.IOException;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** One run of a command. It lasts until its shell has exited. */
final class Run implements Child.Listener {
    private static final int KILLED = 128 + 9;

    final Firing firing;

    private final @Nullable LongSupplier leaseEnd;
    private final Processes processes;
    private final Consumer<RunEvent> events;
    private final Consumer<String> onResistance;
    private final Consumer<Outcome> whenOver;
    private @Nullable Child child;
    private EventLoop.@Nullable Timer timeout;
    private EventLoop.@Nullable Timer leaseTimer;
    private long startNanos;
    private @Nullable String endedBecause;
    private boolean interrupted;

    /** A run with no lease has null for {@code leaseEnd}. */
    Run(
            Firing firing,
            @Nullable LongSupplier leaseEnd,
            Processes processes,
            Consumer<RunEvent> events,
            Consumer<String> onResistance,
            Consumer<Outcome> whenOver) {
        this.firing = firing;
        this.leaseEnd = leaseEnd;
        this.processes = processes;
        this.events = events;
        this.onResistance = onResistance;
        this.whenOver = whenOver;
    }

    boolean hasLapsed() {
        return leaseEnd != null && System.nanoTime() - leaseEnd.getAsLong() >= 0;
    }

    void start(Launch launch, EventLoop loop) throws IOException {
        startNanos = System.nanoTime();
        child = processes.spawn(launch, leaseEnd != null, this);
        events.accept(new RunEvent.Started(firing));
        watchLease(loop);
        firing.task()
                .job()
                .timeout()
                .ifPresent(
                        limit -> timeout = loop.after(limit, () -> end("it ran for longer than its timeout", false)));
    }

    private void watchLease(EventLoop loop) {
        if (hasLapsed()) {
            end(ActiveRuns.LEASE_LOST, true);
        } else if (leaseEnd != null) {
            leaseTimer = loop.after(Duration.ofNanos(leaseEnd.getAsLong() - System.nanoTime()), () -> watchLease(loop));
        }
    }

    void failToStart(String cause) {
        events.accept(
                new RunEvent.Ended(firing, RunEvent.Ended.NOT_STARTED, Duration.ZERO, "it could not start: " + cause));
        whenOver.accept(Outcome.NOT_STARTED);
    }

    void cancel(String reason) {
        events.accept(new RunEvent.Skipped(firing, 1, firing.due(), reason));
        whenOver.accept(Outcome.NOT_STARTED);
    }

    /** Ends it, unless it has ended by itself. An interruption is no fault of the job's. */
    void end(String cause, boolean interruption) {
        processes.noteExits();
        if (child != null && child.isAlive() && endedBecause == null) {
            endedBecause = cause;
            interrupted = interruption;
            processes.end(child);
        }
    }

    @Override
    public void output(String stream, String lines) {
        events.accept(new RunEvent.Output(firing, stream, lines));
    }

    @Override
    public void resists() {
        onResistance.accept("the run of " + firing.task().label() + " due at " + firing.due()
                + " has processes that SIGKILL does not end; it counts as running until they are gone");
    }

    @Override
    public void exited(int status) {
        if (timeout != null) {
            timeout.cancel();
        }
        if (leaseTimer != null) {
            leaseTimer.cancel();
        }
        if (endedBecause == null && status == KILLED && hasLapsed()) {
            // The guard has ended it while the runner was frozen.
            endedBecause = ActiveRuns.LEASE_LOST;
            interrupted = true;
        }
        RunEvent.Ended ended =
                new RunEvent.Ended(firing, status, Duration.ofNanos(System.nanoTime() - startNanos), endedBecause);
        events.accept(ended);
        whenOver.accept(ended.succeeded() ? Outcome.SUCCEEDED : interrupted ? Outcome.INTERRUPTED : Outcome.FAILED);
    }
}
