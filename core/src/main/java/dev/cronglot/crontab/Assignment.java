package dev.cronglot.crontab;

/**
 * One {@code NAME = value} line.
 *
 * @param from where the value starts in the line, with its quotes
 * @param to where it ends
 */
record Assignment(String name, String value, int from, int to) {
    /** Where a name without quotes ends. */
    static int plainNameEnd(String text, int start) {
        int end = start;
        while (end < text.length() && " \t=".indexOf(text.charAt(end)) < 0) {
            end++;
        }
        return end;
    }

    static boolean isQuote(char c) {
        return c == '"' || c == '\'';
    }

    /** Whether the text starts and ends with the same quote. */
    static boolean isQuoted(String text) {
        return text.length() > 1 && isQuote(text.charAt(0)) && text.charAt(0) == text.charAt(text.length() - 1);
    }

    /** Whether nothing follows the sign, not even a pair of quotes. */
    boolean isBare() {
        return from == to;
    }
}
