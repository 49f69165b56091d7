package dev.cronglot.runner.log;

import dev.cronglot.text.Prose;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.WritableByteChannel;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.ZoneId;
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

    private record Queued(Entry entry, WritableByteChannel target) {}

    private final WritableByteChannel out;
    private final WritableByteChannel err;
    private final LineFormat format;
    private final ZoneId zone;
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
    private boolean broken;

    private Log(OutputStream out, OutputStream err, LineFormat format, ZoneId zone) {
        this.out = Channels.newChannel(out);
        this.err = Channels.newChannel(err);
        this.format = format;
        this.zone = zone;
    }

    /** The log is the runner's result and goes to {@code out}; the errors that keep it from starting go to {@code err}. Neither may be buffered. */
    public static Log open(OutputStream out, OutputStream err, LineFormat format, ZoneId zone) {
        Log log = new Log(out, err, format, zone);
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
        long waiting = backlog.get();
        if (waiting > (entry.stream() == null ? WHOLE_BACKLOG : OUTPUT_BACKLOG)) {
            dropped.addAndGet(entry.lines());
            return;
        }
        if (waiting == 0) {
            lastProgress = System.nanoTime();
        }
        backlog.addAndGet(entry.size());
        waitingLines.addAndGet(entry.lines());
        queue.add(new Queued(entry, entry.level() == Entry.Level.ERROR && !started ? err : out));
    }

    /** Whether output should be held back, since the reader is behind but still reading. */
    public boolean isBusy() {
        return backlog.get() > BUSY_BACKLOG && System.nanoTime() - lastProgress < STALLED_AFTER.toNanos();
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
                long size = append(first);
                while (size < WRITE_SIZE
                        && !queue.isEmpty()
                        && queue.element().target().equals(first.target())) {
                    size += append(queue.remove());
                }
                flush(first.target());
                reportDropped();
                backlog.addAndGet(-size);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Formats an entry, and returns its share of the backlog. */
    private int append(Queued queued) {
        Entry entry = queued.entry();
        String before = format.before(entry, zone);
        String[] lines = entry.stream() == null
                ? new String[] {entry.message()}
                : entry.message().split("\n", -1);
        for (String line : lines) {
            int start = unwritten.length();
            format.appendMessage(unwritten.append(before), line);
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

    private void flush(WritableByteChannel target) {
        if (unwritten.isEmpty()) {
            return;
        }
        try {
            write(target, unwritten);
            broken = false;
        } catch (IOException e) {
            dropped.addAndGet(unwrittenLines);
            if (!broken) {
                complain(Entry.of(
                                Entry.Level.ERROR,
                                "log-dropped",
                                "the log cannot be written, but the jobs go on: " + e.getMessage())
                        .with("lines", unwrittenLines));
            }
            broken = true;
        }
        waitingLines.addAndGet(-unwrittenLines);
        unwrittenLines = 0;
        unwritten.setLength(0);
        lastProgress = System.nanoTime();
    }

    private void reportDropped() {
        long total = dropped.get();
        if (total > droppedAndReported && !broken) {
            waitingLines.incrementAndGet();
            append(new Queued(droppedNotice(total - droppedAndReported), out));
            flush(out);
            droppedAndReported = broken ? droppedAndReported : total;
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
        StringBuilder line = new StringBuilder(format.before(entry, zone));
        format.appendMessage(line, entry.message());
        try {
            write(err, line);
        } catch (IOException nowhereLeft) {
            // The metrics still have the count.
        }
    }

    private static void write(WritableByteChannel target, StringBuilder text) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(text.toString().getBytes(StandardCharsets.UTF_8));
        while (bytes.hasRemaining()) {
            // A full pipe that was opened as non-blocking takes nothing.
            if (target.write(bytes) == 0) {
                LockSupport.parkNanos(1_000_000);
            }
        }
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "cronglot-log");
        thread.setDaemon(true);
        return thread;
    }
}
