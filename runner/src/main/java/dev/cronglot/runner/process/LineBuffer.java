package dev.cronglot.runner.process;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;

/** Collects bytes into lines, in bounded memory: a line over the limit comes in pieces. */
final class LineBuffer implements OutputBuffer {
    private final int longest;
    private final Consumer<String> onLines;
    private final CharsetDecoder decoder =
            StandardCharsets.UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
    private ByteBuffer undecoded = ByteBuffer.allocate(0);
    private String unfinished = "";

    /** The consumer gets one or more lines at a time, with a line feed between them and none at the end. */
    LineBuffer(int longest, Consumer<String> onLines) {
        this.longest = longest;
        this.onLines = onLines;
    }

    @Override
    public void add(byte[] bytes) {
        ByteBuffer input = ByteBuffer.allocate(undecoded.remaining() + bytes.length)
                .put(undecoded)
                .put(bytes)
                .flip();
        CharBuffer decoded = CharBuffer.allocate(input.remaining());
        decoder.decode(input, decoded, false);
        undecoded = ByteBuffer.allocate(input.remaining()).put(input).flip();

        String text = (unfinished + decoded.flip()).replace("\r\n", "\n");
        StringBuilder lines = new StringBuilder(text.length());
        int start = 0;
        while (true) {
            int end = text.indexOf('\n', start);
            if ((end < 0 ? text.length() : end) - start > longest) {
                end = start + longest + (Character.isLowSurrogate(text.charAt(start + longest)) ? -1 : 0);
                lines.append(text, start, end).append('\n');
                start = end;
            } else if (end >= 0) {
                lines.append(text, start, end + 1);
                start = end + 1;
            } else {
                break;
            }
        }
        unfinished = text.substring(start);
        if (!lines.isEmpty()) {
            onLines.accept(lines.substring(0, lines.length() - 1));
        }
    }

    @Override
    public void flush() {
        String rest = unfinished + StandardCharsets.UTF_8.decode(undecoded);
        unfinished = "";
        if (!rest.isEmpty()) {
            onLines.accept(rest);
        }
    }
}
