package dev.cronglot.runner.log;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Bytes that a job wrote, to be passed on as they are. */
final class RawOutput {
    private final byte[] bytes;
    private final int from;
    private final int to;

    RawOutput(byte[] bytes) {
        this(bytes, 0, bytes.length);
    }

    private RawOutput(byte[] bytes, int from, int to) {
        this.bytes = bytes;
        this.from = from;
        this.to = to;
    }

    ByteBuffer bytes() {
        return ByteBuffer.wrap(bytes, from, to - from);
    }

    /** Roughly the memory that it takes. */
    int size() {
        return 100 + to - from;
    }

    /** How many lines end in it. The last byte of all ends one, so that the counts of its pieces add up. */
    int lines() {
        int lines = 0;
        for (int index = from; index < to; index++) {
            lines += bytes[index] == '\n' || index == bytes.length - 1 ? 1 : 0;
        }
        return lines;
    }

    /** Each piece has whole lines, unless one is longer than this. */
    List<RawOutput> inPieces(int longest) {
        List<RawOutput> pieces = new ArrayList<>();
        for (int start = from, end; start < to; start = end) {
            end = to - start <= longest ? to : lastLineEnd(start, start + longest);
            pieces.add(new RawOutput(bytes, start, end));
        }
        return pieces;
    }

    /** The limit itself, if no line ends before it. */
    private int lastLineEnd(int start, int limit) {
        for (int end = limit; end > start; end--) {
            if (bytes[end - 1] == '\n') {
                return end;
            }
        }
        return limit;
    }
}
