package dev.cronglot.runner.process;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.cronglot.runner.system.Libc;
import java.lang.foreign.MemorySegment;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A process's standard output or error. It is read until all writers are gone, which may be after the process. */
final class OutputPipe implements EventLoop.Channel {
    static final int READ_SIZE = 16 << 10;

    private static final int PIPE_CAPACITY = 64 << 10;
    // This much is read at a process's end even from behind a crowded log, so that a quiet job never waits for a loud
    // one.
    private static final int LAST_WORDS = 1 << 10;

    private final EventLoop loop;
    private final int descriptor;
    private final MemorySegment buffer;
    private final BooleanSupplier busy;
    private final BooleanSupplier crowded;
    private final OutputBuffer lines;
    private boolean open = true;
    private @Nullable Runnable whenCaughtUp;
    private int readSinceExit;

    /** The buffer may be shared with other pipes. Nothing is read while {@code busy} holds, until the process exits. */
    OutputPipe(
            EventLoop loop,
            int descriptor,
            MemorySegment buffer,
            BooleanSupplier busy,
            BooleanSupplier crowded,
            OutputBuffer lines) {
        this.loop = loop;
        this.descriptor = descriptor;
        this.buffer = buffer;
        this.busy = busy;
        this.crowded = crowded;
        this.lines = lines;
    }

    /** Runs the action once all that the process wrote before its exit has been handed on. */
    void catchUp(Runnable action) {
        whenCaughtUp = action;
        proceed();
    }

    private void proceed() {
        Runnable action = whenCaughtUp;
        if (action == null) {
            return;
        }
        // A child in the background may go on writing, but the process itself can have left no more than fits.
        while (open && readSinceExit < PIPE_CAPACITY && loop.isReady(this)) {
            // The run goes on until this is done, so to wait for the log could cost the job its next firing.
            boolean sparing = isPaused() && crowded.getAsBoolean();
            if (sparing && readSinceExit >= LAST_WORDS) {
                return;
            }
            read(sparing ? LAST_WORDS : READ_SIZE);
        }
        whenCaughtUp = null;
        lines.flush();
        action.run();
    }

    @Override
    public int descriptor() {
        return descriptor;
    }

    @Override
    public short awaited() {
        return EventLoop.READABLE;
    }

    @Override
    public boolean isPaused() {
        return busy.getAsBoolean();
    }

    @Override
    public void ready() {
        // Another action of this turn may have emptied the pipe, and reading would then block.
        if (loop.isReady(this)) {
            read(READ_SIZE);
        }
        proceed();
    }

    private void read(int size) {
        int count = Libc.read(descriptor, buffer, size);
        if (count > 0) {
            readSinceExit += whenCaughtUp == null ? 0 : count;
            lines.add(buffer.asSlice(0, count).toArray(JAVA_BYTE));
        } else {
            open = false;
            loop.forget(this);
            Libc.close(descriptor);
            lines.flush();
        }
    }
}
