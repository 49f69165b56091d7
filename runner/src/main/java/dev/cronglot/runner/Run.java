package dev.cronglot.runner;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** One run of a command. It lasts until the shell has exited and nothing holds its output open. */
final class Run {
    private static final int LONGEST_LINE = 16_384;

    final Task task;

    private final Launcher launcher;
    private final Instant due;
    private final long number;
    private final AtomicBoolean taken = new AtomicBoolean();
    private final AtomicBoolean finishing = new AtomicBoolean();
    private final AtomicInteger readersToStart = new AtomicInteger(2);
    private final AtomicInteger readersToEnd = new AtomicInteger(2);
    private final CountDownLatch finished = new CountDownLatch(1);
    private volatile @Nullable Process process;
    private volatile @Nullable Future<?> timer;
    private volatile @Nullable String endedBecause;
    private volatile boolean cancelled;
    private volatile long startNanos;

    Run(Launcher launcher, Task task, Instant due, long number) {
        this.launcher = launcher;
        this.task = task;
        this.due = due;
        this.number = number;
    }

    @SuppressWarnings(
            "FutureReturnValueIgnored") // start() reports its own failures, and checks that it is still wanted.
    void schedule() {
        long jitter = task.job().jitter().toMillis();
        launcher.starter.schedule(
                this::start, jitter == 0 ? 0 : ThreadLocalRandom.current().nextLong(jitter), TimeUnit.MILLISECONDS);
    }

    void cancelIfWaiting() {
        if (taken.compareAndSet(false, true)) {
            cancelled = true;
            launcher.ended(this);
            finished.countDown();
            launcher.log.job(
                    Log.Level.WARNING,
                    "skip",
                    task,
                    "did not start the run due at " + due + ": the runner is stopping",
                    Map.of("due", due.toString()));
        }
    }

    /** Whether the command was never started, so that another node may run this firing. */
    boolean isCancelled() {
        return cancelled;
    }

    Optional<Process> process() {
        return Optional.ofNullable(process);
    }

    boolean await(Duration duration) throws InterruptedException {
        return finished.await(duration.toNanos(), TimeUnit.NANOSECONDS);
    }

    private void start() {
        if (!taken.compareAndSet(false, true)) {
            return;
        }
        startNanos = System.nanoTime();
        launcher.observer.started(task);
        try {
            ProcessBuilder builder = launcher.environment.command(task.job());
            builder.environment().put(ProcessTree.MARK, mark());
            Process started = builder.start();
            process = started;
            if (endedBecause != null) {
                // It was ended while it was being started, before there was a process to end.
                started.destroyForcibly();
            }
            task.job()
                    .timeout()
                    .ifPresent(timeout -> timer = launcher.starter.schedule(
                            () -> end("it ran for longer than its timeout"),
                            timeout.toMillis(),
                            TimeUnit.MILLISECONDS));
            launcher.log.job(
                    Log.Level.INFO,
                    "start",
                    task,
                    "started " + task.source(),
                    details("due", due.toString(), "source", task.source()));
            launcher.waiter.execute(() -> read(started, started.getInputStream(), "stdout"));
            launcher.waiter.execute(() -> read(started, started.getErrorStream(), "stderr"));
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            process().ifPresent(Process::destroyForcibly);
            blame("it could not start: " + e.getMessage());
            finish(-1);
        }
    }

    /**
     * When the shell exits, the JDK closes its pipes under the stream's monitor, and a child in the background would die
     * at its next write. So each reader holds that monitor, and the command starts only once both do.
     */
    private void read(Process started, InputStream stream, String name) {
        synchronized (stream) {
            if (readersToStart.decrementAndGet() == 0) {
                if (task.job().input().isEmpty()) {
                    feed(started);
                } else {
                    launcher.waiter.execute(() -> feed(started));
                }
            }
            try {
                Lines lines = new Lines(new InputStreamReader(stream, StandardCharsets.UTF_8), LONGEST_LINE);
                for (String line = lines.next(); line != null; line = lines.next()) {
                    launcher.log.output(task, number, name, line, !lines.hasMoreAtHand());
                }
            } catch (IOException closed) {
                // The process was ended, which closes its streams.
            }
        }
        if (readersToEnd.decrementAndGet() == 0) {
            try {
                finish(started.waitFor());
            } catch (InterruptedException e) {
                finish(-1);
            }
        }
    }

    private void feed(Process started) {
        try (OutputStream in = started.getOutputStream()) {
            in.write(("\n" + task.job().input()).getBytes(StandardCharsets.UTF_8));
        } catch (IOException unread) {
            // A command need not read its input.
        }
    }

    /** Ends the run's whole process tree, in the background. */
    void end(String reason) {
        cancelIfWaiting();
        blame(reason);
        launcher.waiter.execute(() -> {
            try {
                ProcessTree.end(process == null ? List.of() : List.of(process), mark());
                finishSoon();
            } catch (InterruptedException e) {
                finish(-1);
            }
        });
    }

    void blame(String reason) {
        endedBecause = endedBecause == null ? reason : endedBecause;
    }

    /** A process that escaped or cannot be ended may hold the output open for ever, so the wait is short. */
    void finishSoon() throws InterruptedException {
        if (!await(Duration.ofSeconds(1))) {
            finish(-1);
        }
    }

    private void finish(int status) {
        if (!finishing.compareAndSet(false, true)) {
            return;
        }
        Optional.ofNullable(timer).ifPresent(pending -> pending.cancel(false));
        double seconds = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startNanos) / 1000.0;
        boolean success = status == 0 && endedBecause == null;
        String outcome = success
                ? "succeeded"
                : endedBecause == null ? "failed with status " + status : "failed, since " + endedBecause + ",";
        launcher.observer.ended(task, success, seconds);
        launcher.log.job(
                success ? Log.Level.INFO : Log.Level.ERROR,
                "end",
                task,
                String.format(Locale.ROOT, "%s after %.3f s", outcome, seconds),
                details("status", status, "duration", seconds));
        launcher.ended(this);
        finished.countDown();
    }

    private String mark() {
        return launcher.mark + number + ".";
    }

    private Map<String, Object> details(String key, Object value, String otherKey, Object otherValue) {
        Map<String, Object> details = new LinkedHashMap<>();
        details.put("run", number);
        details.put(key, value);
        details.put(otherKey, otherValue);
        return details;
    }
}
