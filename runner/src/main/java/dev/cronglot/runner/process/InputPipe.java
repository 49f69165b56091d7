package dev.cronglot.runner.process;

import dev.cronglot.runner.system.Libc;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A process's standard input, which is written only as fast as the process takes it. */
final class InputPipe implements EventLoop.Channel {
    // A pipe that is reported as writable takes this much without blocking, on every system.
    private static final int SAFE_WRITE = 512;

    private final EventLoop loop;
    private final int descriptor;
    private final StringBuilder waiting = new StringBuilder();
    private byte[] sending = new byte[0];
    private int sent;
    private boolean closeWhenSent;
    private boolean closed;

    InputPipe(EventLoop loop, int descriptor) {
        this.loop = loop;
        this.descriptor = descriptor;
    }

    void send(String text) {
        if (!closed) {
            waiting.append(text);
            loop.watch(this);
        }
    }

    void sendAndClose(String text) {
        closeWhenSent = true;
        send(text);
    }

    void close() {
        if (!closed) {
            closed = true;
            loop.forget(this);
            Libc.close(descriptor);
        }
    }

    @Override
    public int descriptor() {
        return descriptor;
    }

    @Override
    public short awaited() {
        return EventLoop.WRITABLE;
    }

    @Override
    public void ready() {
        if (sent == sending.length) {
            sending = waiting.toString().getBytes(StandardCharsets.UTF_8);
            sent = 0;
            waiting.setLength(0);
        }
        byte[] piece = Arrays.copyOfRange(sending, sent, Math.min(sending.length, sent + SAFE_WRITE));
        int written = Libc.write(descriptor, piece);
        sent += Math.max(0, written);
        boolean done = sent == sending.length && waiting.isEmpty();
        // A write fails when the process has closed its input, which it is free to do.
        if (written < 0 || (done && closeWhenSent)) {
            close();
        } else if (done) {
            loop.forget(this);
        }
    }
}
