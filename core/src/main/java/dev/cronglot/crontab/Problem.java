package dev.cronglot.crontab;

import dev.cronglot.lint.Finding;
import java.util.Optional;

/**
 * A finding in a line of a file. Its span and its fix are those of the whole line.
 *
 * @param line counted from 1
 * @param text the line, without its ending
 */
public record Problem(int line, String text, Finding finding) implements Comparable<Problem> {
    /** The problem for a finding in the part of a line that starts at this index and has this length. */
    public static Problem inPart(int line, String text, int start, int length, Finding finding) {
        Optional<String> fix =
                finding.fix().map(part -> text.substring(0, start) + part + text.substring(start + length));
        return new Problem(
                line,
                text,
                new Finding(
                        finding.kind(),
                        finding.severity(),
                        finding.message(),
                        start + finding.start(),
                        start + finding.end(),
                        fix));
    }

    /** By position in the file. */
    @Override
    public int compareTo(Problem other) {
        return line != other.line ? Integer.compare(line, other.line) : Integer.compare(column(), other.column());
    }

    /** The column at which it starts, counted from 1. */
    public int column() {
        return finding.start() + 1;
    }
}
