package dev.cronglot.syntax;

/** Why a text or a file cannot be read. */
public enum ErrorCode implements Code {
    TOO_LONG,
    EMPTY,
    FIELD_COUNT,
    /** The expression has something around it, such as quotes, a key, a command or a comment. */
    EXTRA_TEXT,
    UNKNOWN_MACRO,
    /** It runs at start-up or by elapsed time, or is switched off, so it has no calendar. */
    NOT_A_SCHEDULE,
    /** Its platform takes it, but no set of calendar times can hold it, as with a random value. */
    NOT_A_PATTERN,
    PASTED_CHARACTER,
    SWAPPED_FIELDS,
    UNEXPECTED_CHARACTER,
    UNSUPPORTED_SYNTAX,
    INCOMPLETE_ITEM,
    EMPTY_ITEM,
    OUT_OF_RANGE,
    LEADING_ZEROS,
    REVERSED_RANGE,
    MIXED_RANGE,
    BAD_STEP,
    UNKNOWN_NAME,
    QUESTION_MARK,
    BOTH_DAY_FIELDS,
    SPECIAL_IN_LIST,
    BAD_DATE,
    BAD_ZONE,
    /** It is valid, but in dialects that disagree on its meaning. */
    AMBIGUOUS,

    // These are about English and schedule text.
    /** A word that cannot stand there. */
    UNEXPECTED_WORD,
    /** A phrase that people use for different schedules, as {@code biweekly}. */
    TWO_MEANINGS,
    /** Phrases that do not go together, as two times of day for one schedule. */
    CONFLICTING_PHRASES,
    /** An interval has nothing to count from. */
    NEEDS_START,
    /** The times depend on a zone, and none was given. */
    NEEDS_ZONE,
    /** The times of an {@code H} depend on a job's name, and none was given. */
    NEEDS_JOB_NAME,
    /** No holidays are known for this region. */
    BAD_REGION,

    // These are about files.
    UNREADABLE,
    BAD_ENCODING,
    BAD_SETTING,
    MISSING_USER,
    MISSING_COMMAND
}
