package dev.cronglot.internal.parser;

import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Grammar;
import org.jspecify.annotations.Nullable;

/** The forms that put a schedule in brackets. */
public enum Wrapper {
    CRON("cron("),
    AT("at("),
    RATE("rate(");

    final String opening;

    Wrapper(String opening) {
        this.opening = opening;
    }

    /** The one that opens at this index, if any. */
    public static @Nullable Wrapper at(String text, int index) {
        Wrapper candidate = switch (index < text.length() ? text.charAt(index) : ' ') {
            case 'c' -> CRON;
            case 'a' -> AT;
            case 'r' -> RATE;
            default -> null;
        };
        return candidate != null && text.startsWith(candidate.opening, index) ? candidate : null;
    }

    /** Whether a schedule of this dialect may be in it. */
    public boolean isIn(Grammar grammar) {
        return this != RATE && grammar.has(this == CRON ? Feature.CRON_WRAPPER : Feature.AT);
    }

    public String around(String content) {
        return opening + content + ")";
    }
}
