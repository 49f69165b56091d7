package dev.cronglot.convert;

import dev.cronglot.internal.parser.Grammar;
import dev.cronglot.internal.parser.Trait;

/** The text of the two day fields. */
record DayFields(String daysOfMonth, String daysOfWeek) {
    /** These fields, with {@code ?} for a star where the target needs one. */
    static DayFields of(String daysOfMonth, String daysOfWeek, Grammar target) {
        if (!target.has(Trait.QUESTION_MARK_REQUIRED)) {
            return new DayFields(daysOfMonth, daysOfWeek);
        }
        return daysOfWeek.equals("*") ? new DayFields(daysOfMonth, "?") : new DayFields("?", daysOfWeek);
    }
}
