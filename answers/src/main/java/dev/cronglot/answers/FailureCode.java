package dev.cronglot.answers;

import dev.cronglot.syntax.Code;

/** Why a call has no answer, where that is not the fault of an expression's syntax. */
public enum FailureCode implements Code {
    /** An option or a parameter is wrong or missing. */
    WRONG_CALL,
    /** Two zones are named that do not go together. */
    ZONE_CONFLICT,
    /** The expression has an {@code H}, and no job name was given. */
    NEEDS_JOB_NAME,
    /** Excepted days took every run for a hundred years. */
    SEARCH_LIMIT,
    /** Two schedules cannot be compared exactly. */
    NOT_COMPARABLE,
    /** A fault in cronglot. */
    INTERNAL
}
