package dev.cronglot.lint;

import java.util.Locale;

/** How much a finding matters. */
public enum Severity {
    /** It will not run. */
    ERROR,
    /** It will run, but probably not as its author meant. */
    WARNING,
    /** It is worth knowing, and often meant. */
    NOTE;

    private final String word = name().toLowerCase(Locale.ROOT);

    @Override
    public String toString() {
        return word;
    }
}
