package dev.cronglot.syntax;

import java.util.List;

/**
 * A form or a rule that some dialects have and others lack: see {@link GrammarBuilder#with}. Every dialect has numbers,
 * lists, ranges, stars, and steps after a range or a star.
 */
public enum Feature {
    /** {@code JAN} and {@code MON}. */
    NAMES,
    /** {@code September} and {@code Monday}. */
    FULL_NAMES(NAMES),
    /** Anything between the two, such as {@code Sept}. */
    LONG_NAMES(FULL_NAMES),
    /** A name takes no step, and shares no range with a number. */
    NAMES_STAND_ALONE(NAMES),
    /** {@code 01}, but not {@code 001}. */
    ONE_LEADING_ZERO,

    /** A value has two digits at most, and a year four. */
    TWO_DIGIT_VALUES,
    /** A weekday has one. */
    ONE_DIGIT_WEEKDAYS,
    /** Hour 24 is another way to write 0, the start of that same day. */
    HOUR_24,
    /** {@link Weekdays#SUNDAY_0_OR_7} has its 7 only in an expression that leaves out every optional field. */
    NO_SEVEN_BESIDE_OPTIONAL_FIELDS,
    /** A range whose ends are equal, as {@code 5-5}, is the whole field. */
    EQUAL_ENDS_SPAN_FIELD,
    /** {@code 5/10}, which runs from 5 to the field's largest value. */
    OPEN_STEP,
    /** {@code /10}, which counts as a star with that step. */
    BARE_STEP,
    /** {@code 0/n} is the usual way to write a star with a step, and counts as one for daylight saving. */
    ZERO_STEP_IS_STAR(OPEN_STEP),
    /** A star with a step of 1 is as good as a lone star to {@link DayJoin#BARE_STAR}. */
    STEP_OF_ONE_IS_STAR,
    /** A step without an end may not exceed the field's largest value. */
    OPEN_STEPS_CAPPED,
    /** Nor may the step of a range. */
    RANGE_STEPS_CAPPED,
    /** The weekday field takes no step. */
    NO_WEEKDAY_STEP,
    /** {@code H}, a value drawn from the job's name. */
    HASH,

    /** {@code L} in the day of month, the month's last day. */
    LAST_DAY,
    /** {@code L-3}, three days before the last. */
    LAST_OFFSET(LAST_DAY),
    /** {@code 25-L}, which is {@code 25-31}. */
    RANGE_TO_LAST_DAY(LAST_DAY),
    /** {@code last} in the place of {@code L}. */
    LAST_AS_WORD(LAST_DAY),
    /** {@code -1}, the last day, {@code -2}, the one before it, and ranges such as {@code -7--2} and {@code -7-L}. */
    NEGATIVE_DAYS(LAST_DAY),
    /** A day that is counted from the month's end may not be an item of a list. */
    LAST_DAY_STANDS_ALONE(LAST_DAY),
    /** {@code 15W}, the Monday to Friday nearest to the 15th, and, with {@link #LAST_DAY}, {@code LW}. */
    NEAREST_WEEKDAY,
    /** {@code L-0} and {@code L-3W}. */
    LAST_OFFSET_WEEKDAY(LAST_OFFSET, NEAREST_WEEKDAY),
    /** {@code nW} does not fire when day n is a Sunday and the month's last. */
    NEAREST_WEEKDAY_NEVER_LEAPS_BACK(NEAREST_WEEKDAY),
    /** In {@code nW}, a month that lacks day n takes its last. There is no {@code LW}, as {@code 31W} is that. */
    NEAREST_WEEKDAY_IN_EVERY_MONTH(NEAREST_WEEKDAY),
    /** {@code W15}, which is {@code 15W}. */
    W_BEFORE_DAY(NEAREST_WEEKDAY),
    /** A day with {@code W} may not be an item of a list. */
    NEAREST_WEEKDAY_STANDS_ALONE(NEAREST_WEEKDAY),
    /** {@code L} and {@code W} in the day of month must be capitals. */
    CAPITAL_DAY_LETTERS,
    /** {@code 6L}, the month's last such weekday. */
    LAST_OF_WEEKDAY,
    /** {@code 6#3}, the month's third such weekday. */
    NTH_OF_WEEKDAY,
    /** {@code L5}, the month's last such weekday. */
    L_BEFORE_WEEKDAY,
    /** {@code 5#-2}, the month's last such weekday but one, and {@code 5#L}, which is {@code 5#-1}. */
    NEGATIVE_NTH(NTH_OF_WEEKDAY),
    /** {@code L} alone in the weekday field is its largest value. */
    BARE_LAST_WEEKDAY,
    /** {@code 6L} and {@code 6#3} may be items of a list. */
    SPECIAL_WEEKDAY_LISTS,
    /** Such a list may hold no plain weekday. */
    SPECIAL_WEEKDAYS_APART(SPECIAL_WEEKDAY_LISTS),
    /** {@code &} at the end of either day field makes both of them count. */
    BOTH_DAYS_MARK,
    /** A date that does not exist, such as 30 February, is an error. */
    REAL_DATES_ONLY,

    /**
     * A job that runs neither twice in one hour nor in two hours in a row follows {@code DstRule.FIRST_PASS}. Only other
     * jobs follow the dialect's rule for clock changes.
     */
    RARE_JOBS_FIRE_ONCE,

    /** {@code MON, WED}: a list goes on after a blank. */
    BLANK_AFTER_COMMA,
    /** A tab alone does not separate fields. */
    SPACE_SEPARATED,
    /** {@code @yearly}, {@code @annually}, {@code @monthly}, {@code @weekly}, {@code @daily}, {@code @midnight} and {@code @hourly}. */
    STANDARD_MACROS,
    /** {@code @DAILY}. */
    MACROS_IN_ANY_CASE,
    /** The same, for the standard ones only. */
    STANDARD_MACROS_IN_ANY_CASE(STANDARD_MACROS),
    /** No blank may stand before or after a macro. */
    MACROS_UNPADDED,
    /** Several lines, with comments, and {@code TZ=} as the first. */
    LINES,
    /** Several sets of fields with {@code |} between them. It fires when any of them does. */
    PIPES,
    /** A zone may follow the fields. */
    ZONE_SUFFIX,
    /** The fields may stand in {@code cron(...)}, and are printed so. */
    CRON_WRAPPER,
    /** {@code at(2027-06-15T08:30:00)}, or with a blank for the T where there is a {@link #ZONE_SUFFIX}. */
    AT,
    /** systemd's syntax, as {@code Mon..Fri *-*-* 09:00}, in the place of fields. No other choice about text goes with it. */
    CALENDAR_EVENT;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    final List<Feature> needs;

    Feature(Feature... needs) {
        this.needs = List.of(needs);
    }
}
