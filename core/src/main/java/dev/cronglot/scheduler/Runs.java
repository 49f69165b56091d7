package dev.cronglot.scheduler;

import java.time.Instant;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

/** The runs that have been started and have not ended. */
final class Runs {
    private final Set<Thread> threads = new HashSet<>();
    private int unfinished;
    private boolean closed;
    private boolean abandoned;

    void start(ScheduledJob job, Instant due, Executor executor, Listener listener) {
        if (job.overlap == Overlap.SKIP && !job.running.compareAndSet(false, true)) {
            tell(() -> listener.skipped(job, due));
            return;
        }
        synchronized (this) {
            if (closed) {
                return;
            }
            unfinished++;
        }
        try {
            executor.execute(() -> run(job, due, listener));
        } catch (RuntimeException | OutOfMemoryError refused) {
            end(job);
            tell(() -> listener.failed(job, due, refused));
        }
    }

    private void run(ScheduledJob job, Instant due, Listener listener) {
        try {
            if (enter()) {
                job.work.accept(due);
            }
        } catch (Throwable failure) {
            tell(() -> listener.failed(job, due, failure));
        } finally {
            end(job);
        }
    }

    private synchronized boolean enter() {
        threads.add(Thread.currentThread());
        return !abandoned;
    }

    private synchronized void end(ScheduledJob job) {
        job.running.set(false);
        threads.remove(Thread.currentThread());
        unfinished--;
        if (closed) {
            notifyAll();
        }
    }

    /** Waits for the runs, and interrupts those that outlast the wait. A job that closes does not wait for itself. */
    synchronized boolean close(long nanos) {
        closed = true;
        int own = threads.contains(Thread.currentThread()) ? 1 : 0;
        long start = System.nanoTime();
        try {
            while (unfinished > own && System.nanoTime() - start < nanos) {
                TimeUnit.NANOSECONDS.timedWait(this, nanos - (System.nanoTime() - start));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        abandoned = true;
        threads.stream()
                .filter(thread -> !thread.equals(Thread.currentThread()))
                .forEach(Thread::interrupt);
        return unfinished == own;
    }

    /** A listener that throws must not take the timer or a worker with it. */
    static void tell(Runnable listener) {
        try {
            listener.run();
        } catch (Throwable failure) {
            Thread thread = Thread.currentThread();
            thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
        }
    }
}
