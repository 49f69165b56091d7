package dev.cronglot.owndialects;

import static dev.cronglot.calendar.Field.DAY_OF_MONTH;
import static dev.cronglot.calendar.Field.DAY_OF_WEEK;
import static dev.cronglot.calendar.Field.HOUR;
import static dev.cronglot.calendar.Field.MINUTE;
import static dev.cronglot.calendar.Field.MONTH;
import static dev.cronglot.calendar.Field.SECOND;
import static dev.cronglot.calendar.Field.YEAR;

import dev.cronglot.Dialect;
import dev.cronglot.calendar.DstRule;
import dev.cronglot.syntax.DayJoin;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Notation;
import dev.cronglot.syntax.QuestionMark;
import dev.cronglot.syntax.ReversedRange;
import dev.cronglot.syntax.Weekdays;

/** The dialects of docs/own-dialects.md and docs/migrating.md, word for word. */
final class Recipes {
    static final Notation OPTIONAL_SECONDS = Dialect.UNIX
            .derive("unix-with-seconds")
            .fields(SECOND, MINUTE, HOUR, DAY_OF_MONTH, MONTH, DAY_OF_WEEK)
            .optional(SECOND)
            .build();

    static final Notation LENIENT_QUARTZ = Dialect.QUARTZ
            .derive("lenient-quartz")
            .questionMark(QuestionMark.ALLOWED)
            .build();

    static final Notation SPECIAL_DAYS = Dialect.UNIX
            .derive("unix-with-special-days")
            .with(Feature.LAST_DAY, Feature.LAST_OF_WEEKDAY, Feature.NTH_OF_WEEKDAY)
            .build();

    static final Notation SECONDS_AND_YEAR = Dialect.UNIX
            .derive("five-to-seven")
            .fields(SECOND, MINUTE, HOUR, DAY_OF_MONTH, MONTH, DAY_OF_WEEK, YEAR)
            .optional(YEAR, SECOND)
            .build();

    static final Notation SECONDS_LAST = Dialect.UNIX
            .derive("seconds-last")
            .fields(MINUTE, HOUR, DAY_OF_MONTH, MONTH, DAY_OF_WEEK, SECOND)
            .optional(SECOND)
            .build();

    static final Notation CRON_UTILS_UNIX = Dialect.UNIX
            .derive("cron-utils-unix")
            .with(Feature.BARE_STEP, Feature.STEP_OF_ONE_IS_STAR, Feature.RARE_JOBS_FIRE_ONCE)
            .dayJoin(DayJoin.BARE_STAR)
            .reversedRanges(ReversedRange.WRAPS, DAY_OF_WEEK)
            .dstRule(DstRule.BOTH_PASSES)
            .build();

    static final Notation CRON_UTILS_QUARTZ = Dialect.QUARTZ
            .derive("cron-utils-quartz")
            .range(YEAR, 1970, 2099)
            .with(Feature.SPECIAL_WEEKDAY_LISTS, Feature.RARE_JOBS_FIRE_ONCE)
            .without(Feature.NAMES_STAND_ALONE)
            .reversedRanges(ReversedRange.REFUSED)
            .reversedRanges(ReversedRange.WRAPS, DAY_OF_WEEK)
            .dstRule(DstRule.BOTH_PASSES)
            .build();

    static final Notation CRON_UTILS_SPRING53 = Dialect.SPRING
            .derive("cron-utils-spring53")
            .weekdays(Weekdays.SUNDAY_0_AND_7)
            .with(Feature.BARE_STEP, Feature.BARE_LAST_WEEKDAY, Feature.RARE_JOBS_FIRE_ONCE)
            .without(Feature.SPACE_SEPARATED, Feature.CAPITAL_DAY_LETTERS, Feature.NEAREST_WEEKDAY_NEVER_LEAPS_BACK)
            .reversedRanges(ReversedRange.WRAPS, DAY_OF_WEEK)
            .build();

    private Recipes() {}
}
