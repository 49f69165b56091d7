package dev.cronglot.scheduler;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Threads for jobs that may be instant or may hang. A fixed pool lets hung jobs starve the rest, and a cached one starts
 * thousands of threads for thousands of instant jobs. Here a worker that takes a job first makes sure that one spare is
 * on its way to those left, so threads are added only as fast as they can start, and only while jobs wait.
 */
final class Workers implements Executor {
    private final Queue<Runnable> waiting = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean spareComing = new AtomicBoolean();
    private final ExecutorService threads = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "cronglot-job");
        thread.setDaemon(true);
        return thread;
    });

    @Override
    public void execute(Runnable job) {
        waiting.add(job);
        callSpare();
    }

    private void callSpare() {
        if (!waiting.isEmpty() && !spareComing.get() && spareComing.compareAndSet(false, true)) {
            try {
                threads.execute(this::work);
            } catch (RuntimeException | OutOfMemoryError noThread) {
                // The jobs stay in the queue, for a running worker or the next call.
                spareComing.set(false);
            }
        }
    }

    private void work() {
        spareComing.set(false);
        for (Runnable job = waiting.poll(); job != null; job = waiting.poll()) {
            callSpare();
            job.run();
            // One job's interrupt is not the next one's.
            Thread.interrupted();
        }
    }

    void close() {
        threads.shutdown();
    }
}
