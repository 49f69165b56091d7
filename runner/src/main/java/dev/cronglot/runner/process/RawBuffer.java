package dev.cronglot.runner.process;

import java.io.ByteArrayOutputStream;
import java.util.function.Consumer;

/** Hands on every byte as it is. It holds back an unfinished line, so that another job's output does not land in it. */
final class RawBuffer implements OutputBuffer {
    private final int longest;
    private final Consumer<byte[]> onBytes;
    private final ByteArrayOutputStream held = new ByteArrayOutputStream();

    RawBuffer(int longest, Consumer<byte[]> onBytes) {
        this.longest = longest;
        this.onBytes = onBytes;
    }

    @Override
    public void add(byte[] bytes) {
        int linesEnd = bytes.length;
        while (linesEnd > 0 && bytes[linesEnd - 1] != '\n') {
            linesEnd--;
        }
        if (linesEnd > 0) {
            held.write(bytes, 0, linesEnd);
            flush();
        }
        held.write(bytes, linesEnd, bytes.length - linesEnd);
        if (held.size() > longest) {
            flush();
        }
    }

    @Override
    public void flush() {
        if (held.size() > 0) {
            onBytes.accept(held.toByteArray());
            held.reset();
        }
    }
}
