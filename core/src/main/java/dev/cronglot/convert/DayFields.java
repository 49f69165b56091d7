package dev.cronglot.convert;

import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.QuestionMark;

/** The text of the two day fields. */
record DayFields(String daysOfMonth, String daysOfWeek) {
    /** These fields, with {@code ?} for a star where the target needs one. */
    static DayFields of(String daysOfMonth, String daysOfWeek, Grammar target) {
        if (target.questionMark() != QuestionMark.REQUIRED) {
            return new DayFields(daysOfMonth, daysOfWeek);
        }
        return daysOfWeek.equals("*") ? new DayFields(daysOfMonth, "?") : new DayFields("?", daysOfWeek);
    }
}
