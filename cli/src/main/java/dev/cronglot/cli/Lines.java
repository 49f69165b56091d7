package dev.cronglot.cli;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads lines in bounded memory, which {@code BufferedReader} cannot: a line over the limit comes in pieces. */
final class Lines {
    private static final int MOST_AT_ONCE = 256;

    private final Reader reader;
    private final int longest;
    private final StringBuilder line = new StringBuilder();
    private final char[] buffer = new char[65_536];
    private int position;
    private int limit;
    private boolean cut;

    Lines(Reader reader, int longest) {
        this.reader = reader;
        this.longest = longest;
    }

    /** The next line and some that follow it without a wait, each cut to the limit; none at the end. */
    List<String> atHand() throws IOException {
        List<String> lines = new ArrayList<>();
        for (String next = next();
                next != null;
                next = lines.size() < MOST_AT_ONCE && hasMoreAtHand() ? next() : null) {
            lines.add(next);
            while (wasCut()) {
                next();
            }
        }
        return lines;
    }

    /** The next line without its LF or CRLF, or the next piece of one; null at the end. */
    @Nullable
    String next() throws IOException {
        line.setLength(0);
        while (position < limit || fill()) {
            int start = position;
            int end = Math.min(limit, start + Math.max(0, longest - line.length()));
            while (position < end && buffer[position] != '\n') {
                position++;
            }
            line.append(buffer, start, position - start);
            if (position < limit) {
                cut = buffer[position] != '\n';
                if (cut && Character.isLowSurrogate(buffer[position])) {
                    return line.append(buffer[position++]).toString();
                }
                position += cut ? 0 : 1;
                return line.substring(
                        0, line.length() - (!cut && !line.isEmpty() && line.charAt(line.length() - 1) == '\r' ? 1 : 0));
            }
        }
        cut = false;
        return line.isEmpty() ? null : line.toString();
    }

    /** Whether the last one was a piece that more of its line follows. */
    boolean wasCut() {
        return cut;
    }

    /** Whether a whole line can be had without waiting. */
    boolean hasMoreAtHand() throws IOException {
        for (int index = position; index < limit; index++) {
            if (buffer[index] == '\n') {
                return true;
            }
        }
        int rest = limit - position;
        if (rest == buffer.length || !reader.ready()) {
            return false;
        }
        System.arraycopy(buffer, position, buffer, 0, rest);
        position = 0;
        limit = rest + Math.max(0, reader.read(buffer, rest, buffer.length - rest));
        return limit > rest && hasMoreAtHand();
    }

    private boolean fill() throws IOException {
        position = 0;
        limit = Math.max(0, reader.read(buffer));
        return limit > 0;
    }
}
