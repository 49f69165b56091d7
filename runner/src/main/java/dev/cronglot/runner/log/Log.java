package dev.cronglot.runner.log;

import dev.cronglot.text.Prose;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/**
 * Takes entries from any thread without waiting, and writes them on a thread of its own.
 *
 * <p>While a slow reader is catching up the log {@linkplain #isBusy is busy}, and the jobs' output is left in their
 * pipes, so nothing is lost. When the reader stalls, the jobs matter more: the backlog fills to its limit, and what
 * comes after that is dropped, counted, and reported as soon as the reader is back.
 */
public final class Log {
    private static final int BUSY_BACKLOG = 256 << 10;
    private static final int OUTPUT_BACKLOG = 4 << 20;
    // The rest is kept for the runner's own lines, which say whether a job ran.
    private static final int WHOLE_BACKLOG = 12 << 20;
    // A pipe takes this much whole or not at all, so a stop does not leave half a line in it.
    private static final int WRITE_SIZE = 4096;
    private static final Duration STALLED_AFTER = Duration.ofSeconds(5);
    private static final Duration LONGEST_CLOSE = Duration.ofSeconds(2);

    private sealed interface Queued {}

    private record Logged(Entry entry, Outlet target) implements Queued {}

    private record Passed(RawOutput output, Outlet target) implements Queued {}

    private final Outlet out;
    private final Outlet err;
    private final Outlet own;
    private final LogOptions options;
    private final BlockingQueue<Queued> queue = new LinkedBlockingQueue<>();
    private final AtomicLong backlog = new AtomicLong();
    private final AtomicLong waitingLines = new AtomicLong();
    private final AtomicLong dropped = new AtomicLong();
    private volatile long lastProgress;
    private volatile boolean started;
    private volatile long droppedAndReported;

    // Only the writing thread uses these.
    private final StringBuilder unwritten = new StringBuilder();
    private int unwrittenLines;

    private Log(OutputStream out, OutputStream err, LogOptions options) {
        this.out = new Outlet(out);
        this.err = new Outlet(err);
        this.own = options.passthrough() ? this.err : this.out;
        this.options = options;
    }

    /**
     * The log is the runner's result and goes to {@code out}; the errors that keep it from starting go to {@code err}.
     * When the jobs' output is passed through, that is the result, and all of the log goes to {@code err}. Neither stream
     * may be buffered.
     */
    public static Log open(OutputStream out, OutputStream err, LogOptions options) {
        Log log = new Log(out, err, options);
        daemon(log::writeAll).start();
        return log;
    }

    public void markStarted() {
        started = true;
    }

    public void info(String event, String message) {
        add(Entry.of(Entry.Level.INFO, event, message));
    }

    public void warning(String event, String message) {
        add(Entry.of(Entry.Level.WARNING, event, message));
    }

    public void error(String event, String message) {
        add(Entry.of(Entry.Level.ERROR, event, message));
    }

    public void add(Entry entry) {
        if (entry.level().compareTo(options.least()) >= 0) {
            Outlet target = entry.level() == Entry.Level.ERROR && !started ? err : own;
            int limit = entry.stream() == null ? WHOLE_BACKLOG : OUTPUT_BACKLOG;
            enqueue(new Logged(entry, target), entry.size(), entry.lines(), limit);
        }
    }

    /** Whether the jobs' output is to be given to {@link #pass}, and not logged. */
    public boolean passesOutput() {
        return options.passthrough();
    }

    /**
     * Writes what a job wrote to {@code stdout} or {@code stderr} to the same stream of ours, as it is. It shares the
     * queue, since a job that wrote there itself would hang with the reader.
     */
    public void pass(String stream, byte[] bytes) {
        RawOutput output = new RawOutput(bytes);
        enqueue(new Passed(output, stream.equals("stdout") ? out : err), output.size(), output.lines(), OUTPUT_BACKLOG);
    }

    private void enqueue(Queued queued, int size, int lines, int limit) {
        long waiting = backlog.get();
        if (waiting > limit) {
            dropped.addAndGet(lines);
            return;
        }
        if (waiting == 0) {
            lastProgress = System.nanoTime();
        }
        backlog.addAndGet(size);
        waitingLines.addAndGet(lines);
        queue.add(queued);
    }

    /** Whether output should be held back, since the reader is behind but still reading. */
    public boolean isBusy() {
        return backlog.get() > BUSY_BACKLOG && System.nanoTime() - lastProgress < STALLED_AFTER.toNanos();
    }

    /** Whether half of the room for output is taken, so that more of it might soon be dropped. */
    public boolean isCrowded() {
        return backlog.get() > OUTPUT_BACKLOG / 2;
    }

    public long droppedLines() {
        return dropped.get();
    }

    /** Gives the reader a moment to take the backlog, and says on the error stream what it has not got. */
    public void close() throws InterruptedException {
        long start = System.nanoTime();
        while (backlog.get() > 0 && System.nanoTime() - start < LONGEST_CLOSE.toNanos()) {
            LockSupport.parkNanos(1_000_000);
        }
        long lost = dropped.get() - droppedAndReported + waitingLines.get();
        if (lost > 0) {
            // The error stream may be the same stalled pipe.
            Thread lastWords = daemon(() -> complain(droppedNotice(lost)));
            lastWords.start();
            TimeUnit.MILLISECONDS.timedJoin(lastWords, 200);
        }
    }

    private void writeAll() {
        try {
            while (true) {
                Queued first = queue.take();
                long size = first instanceof Passed passed ? write(passed) : writeFrom((Logged) first);
                reportDropped();
                backlog.addAndGet(-size);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns its share of the backlog. */
    private int write(Passed passed) {
        for (RawOutput piece : passed.output().inPieces(WRITE_SIZE)) {
            send(passed.target(), piece.bytes(), piece.lines());
        }
        return passed.output().size();
    }

    /** Writes an entry with those behind it that fit in one write, and returns their share of the backlog. */
    private long writeFrom(Logged first) {
        long size = append(first);
        while (size < WRITE_SIZE
                && queue.peek() instanceof Logged next
                && next.target().equals(first.target())) {
            queue.remove();
            size += append(next);
        }
        flush(first.target());
        return size;
    }

    /** Formats an entry, and returns its share of the backlog. */
    private int append(Logged queued) {
        Entry entry = queued.entry();
        String before = options.format().before(entry, options.zone());
        String[] lines = entry.stream() == null
                ? new String[] {entry.message()}
                : entry.message().split("\n", -1);
        for (String line : lines) {
            int start = unwritten.length();
            options.format().appendMessage(unwritten.append(before), line);
            if (unwritten.length() > WRITE_SIZE && start > 0) {
                String overflow = unwritten.substring(start);
                unwritten.setLength(start);
                flush(queued.target());
                unwritten.append(overflow);
            }
            unwrittenLines++;
        }
        return entry.size();
    }

    private void flush(Outlet target) {
        if (!unwritten.isEmpty()) {
            send(target, target.onNewLine(unwritten), unwrittenLines);
            unwrittenLines = 0;
            unwritten.setLength(0);
        }
    }

    private void send(Outlet target, ByteBuffer bytes, int lines) {
        boolean wasBroken = target.isBroken();
        try {
            target.write(bytes);
        } catch (IOException e) {
            dropped.addAndGet(lines);
            if (!wasBroken) {
                String what = options.passthrough() ? "the jobs' output" : "the log";
                complain(Entry.of(
                                Entry.Level.ERROR,
                                "log-dropped",
                                what + " cannot be written, but the jobs go on: " + e.getMessage())
                        .with("lines", lines));
            }
        }
        waitingLines.addAndGet(-lines);
        lastProgress = System.nanoTime();
    }

    private void reportDropped() {
        long total = dropped.get();
        if (total > droppedAndReported && !out.isBroken() && !own.isBroken()) {
            waitingLines.incrementAndGet();
            append(new Logged(droppedNotice(total - droppedAndReported), own));
            flush(own);
            droppedAndReported = own.isBroken() ? droppedAndReported : total;
        }
    }

    private static Entry droppedNotice(long lines) {
        return Entry.of(
                        Entry.Level.ERROR,
                        "log-dropped",
                        "dropped " + Prose.count(lines, "line") + " of the log, which its reader did not take")
                .with("lines", lines);
    }

    private void complain(Entry entry) {
        StringBuilder line = new StringBuilder(options.format().before(entry, options.zone()));
        options.format().appendMessage(line, entry.message());
        try {
            err.write(err.onNewLine(line));
        } catch (IOException nowhereLeft) {
            // The metrics still have the count.
        }
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "cronglot-log");
        thread.setDaemon(true);
        return thread;
    }
}
