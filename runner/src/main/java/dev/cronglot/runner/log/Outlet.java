package dev.cronglot.runner.log;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.WritableByteChannel;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.locks.LockSupport;

/** The runner's standard output or error. */
final class Outlet {
    private final WritableByteChannel channel;
    private volatile boolean broken;
    private volatile boolean midLine;

    Outlet(OutputStream stream) {
        this.channel = Channels.newChannel(stream);
    }

    /** Whether the last write failed. */
    boolean isBroken() {
        return broken;
    }

    /** The bytes of a text that must start a line, even after a job's output that has no last line feed. */
    ByteBuffer onNewLine(StringBuilder text) {
        return ByteBuffer.wrap((midLine ? "\n" + text : text.toString()).getBytes(StandardCharsets.UTF_8));
    }

    /** Writes one byte or more, and waits until they are taken. */
    void write(ByteBuffer bytes) throws IOException {
        broken = true;
        while (bytes.hasRemaining()) {
            // A full pipe that was opened as non-blocking takes nothing.
            if (channel.write(bytes) == 0) {
                LockSupport.parkNanos(1_000_000);
            }
        }
        midLine = bytes.get(bytes.limit() - 1) != '\n';
        broken = false;
    }
}
