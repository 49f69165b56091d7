package dev.cronglot.calendar;

import java.util.Locale;

/** The fields of an expression, in their usual order. */
public enum Field {
    SECOND,
    MINUTE,
    HOUR,
    DAY_OF_MONTH,
    MONTH,
    DAY_OF_WEEK,
    YEAR;

    /** The name in English prose, such as {@code day of month}. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
