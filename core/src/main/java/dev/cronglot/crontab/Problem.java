package dev.cronglot.crontab;

import dev.cronglot.lint.Finding;

/**
 * A finding in a line of a file. Its span and its fix are those of the whole line.
 *
 * @param line counted from 1
 * @param text the line, without its ending
 */
public record Problem(int line, String text, Finding finding) implements Comparable<Problem> {
    /** The problem for a finding in the part of a line that starts at this index and has this length. */
    public static Problem inPart(int line, String text, int start, int length, Finding finding) {
        return new Problem(line, text, finding.inPartOf(text, start, length));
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
