package dev.cronglot.syntax;

import java.io.Serializable;

/** A change to a text: the characters from {@code start} up to {@code end} give way to the replacement. */
public record TextEdit(int start, int end, String replacement) implements Serializable {
    /** The smallest edit that turns one text into the other. */
    public static TextEdit between(String before, String after) {
        int shortest = Math.min(before.length(), after.length());
        int head = 0;
        while (head < shortest && before.charAt(head) == after.charAt(head)) {
            head++;
        }
        int tail = 0;
        while (head + tail < shortest
                && before.charAt(before.length() - 1 - tail) == after.charAt(after.length() - 1 - tail)) {
            tail++;
        }
        return new TextEdit(head, before.length() - tail, after.substring(head, after.length() - tail));
    }

    /** The text with this change made. To make several, start with the one furthest right. */
    public String applyTo(String text) {
        return text.substring(0, start) + replacement + text.substring(end);
    }
}
