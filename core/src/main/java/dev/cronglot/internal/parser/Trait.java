package dev.cronglot.internal.parser;

/** Something that some dialects have and others lack. */
public enum Trait {
    /** A seconds field comes first. */
    SECONDS,
    /** The seconds field may be left out. */
    OPTIONAL_SECONDS,
    /** A year field comes last. */
    YEAR,
    /** The year field may be left out. */
    OPTIONAL_YEAR,

    /** {@code JAN} and {@code MON}. */
    NAMES,
    /** {@code Sept} and {@code Monday}. */
    LONG_NAMES,
    /** {@code SEN} to {@code MIN}, which are in the manual but unknown to the platform. */
    INDONESIAN_NAMES,
    /** A name takes no step, and shares no range with a number. */
    NAMES_STAND_ALONE,
    /** {@code 01}, but not {@code 001}. */
    ONE_LEADING_ZERO,

    /** {@code a/n}. */
    OPEN_STEP,
    /** {@code /n}. */
    BARE_STEP,
    /** {@code 0/n} is the usual way to write a star with a step, and counts as one for daylight saving. */
    ZERO_STEP_IS_STAR,
    /** A step without an end may not exceed the field's largest value. */
    OPEN_STEPS_CAPPED,
    /** Nor may the step of a range. */
    RANGE_STEPS_CAPPED,
    /** The weekday field takes no step. */
    NO_WEEKDAY_STEP,
    /** {@code 22-2} runs through the end of the field. */
    RANGES_WRAP,
    /** {@code 22-2} is {@code 2-22}. */
    RANGES_SWAP,

    /** {@code ?} may be the whole of a day field. */
    QUESTION_MARK,
    /** Exactly one day field must be {@code ?}. */
    QUESTION_MARK_REQUIRED,
    /** {@code ?} is a star wherever it stands. */
    QUESTION_MARK_IS_STAR,
    /** {@code H}, a value drawn from the job's name. */
    HASH,

    /** {@code L}, {@code LW}, {@code 15W}, {@code 6L} and {@code 6#3}. */
    SPECIAL_DAYS,
    /** {@code L-3}. */
    LAST_OFFSET,
    /** {@code L-0} and {@code L-3W}. */
    LAST_OFFSET_WEEKDAY,
    /** {@code L} alone in the weekday field is its largest value. */
    BARE_LAST_WEEKDAY,
    /** {@code 6L} and {@code 6#3} may be items of a list. */
    SPECIAL_WEEKDAY_LISTS,
    /** {@code L} and {@code W} in the day of month must be capitals. */
    CAPITAL_DAY_LETTERS,
    /** {@code nW} does not fire when day n is a Sunday and the month's last. */
    NEAREST_WEEKDAY_NEVER_LEAPS_BACK,

    /** {@code MON, WED}, which is in the manual but refused by the platform. */
    BLANK_AFTER_COMMA,
    /** A tab alone does not separate fields. */
    SPACE_SEPARATED,
    /** {@code @DAILY}. */
    MACROS_IN_ANY_CASE,
    /** No blank may stand before or after a macro. */
    MACROS_UNPADDED,
    /** Several lines, with comments, and {@code TZ=} as the first. */
    LINES,
    /** A zone may follow the fields. */
    ZONE_SUFFIX,
    /** {@code cron(...)}. */
    CRON_WRAPPER,
    /** {@code at(2027-06-15T08:30:00)}, or with a blank for the T where there is a {@link #ZONE_SUFFIX}. */
    AT,

    /** The manual has {@code a/n}, but the platform refuses it. */
    PLATFORM_REFUSES_OPEN_STEP,
    /** The platform counts weekdays from Sunday = 0 whatever its manual says, and so misreads some terms. */
    PLATFORM_MISREADS_WEEKDAYS,
    /** The platform loses days from a list with {@code L} or {@code W} in it, or does not say that it takes one. */
    PLATFORM_MISREADS_DAY_LISTS,
    /** The platform lets {@code L-28} and beyond spill into the month before. */
    PLATFORM_MISREADS_FAR_OFFSETS
}
