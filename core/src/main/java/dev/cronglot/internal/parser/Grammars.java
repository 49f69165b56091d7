package dev.cronglot.internal.parser;

import static dev.cronglot.internal.parser.Trait.AT;
import static dev.cronglot.internal.parser.Trait.BARE_LAST_WEEKDAY;
import static dev.cronglot.internal.parser.Trait.BARE_STEP;
import static dev.cronglot.internal.parser.Trait.BLANK_AFTER_COMMA;
import static dev.cronglot.internal.parser.Trait.CAPITAL_DAY_LETTERS;
import static dev.cronglot.internal.parser.Trait.CRON_WRAPPER;
import static dev.cronglot.internal.parser.Trait.HASH;
import static dev.cronglot.internal.parser.Trait.INDONESIAN_NAMES;
import static dev.cronglot.internal.parser.Trait.LAST_OFFSET;
import static dev.cronglot.internal.parser.Trait.LAST_OFFSET_WEEKDAY;
import static dev.cronglot.internal.parser.Trait.LINES;
import static dev.cronglot.internal.parser.Trait.LONG_NAMES;
import static dev.cronglot.internal.parser.Trait.MACROS_IN_ANY_CASE;
import static dev.cronglot.internal.parser.Trait.MACROS_UNPADDED;
import static dev.cronglot.internal.parser.Trait.NAMES;
import static dev.cronglot.internal.parser.Trait.NAMES_STAND_ALONE;
import static dev.cronglot.internal.parser.Trait.NEAREST_WEEKDAY_NEVER_LEAPS_BACK;
import static dev.cronglot.internal.parser.Trait.NO_WEEKDAY_STEP;
import static dev.cronglot.internal.parser.Trait.ONE_LEADING_ZERO;
import static dev.cronglot.internal.parser.Trait.OPEN_STEP;
import static dev.cronglot.internal.parser.Trait.OPEN_STEPS_CAPPED;
import static dev.cronglot.internal.parser.Trait.OPTIONAL_SECONDS;
import static dev.cronglot.internal.parser.Trait.OPTIONAL_YEAR;
import static dev.cronglot.internal.parser.Trait.PLATFORM_MISREADS_DAY_LISTS;
import static dev.cronglot.internal.parser.Trait.PLATFORM_MISREADS_FAR_OFFSETS;
import static dev.cronglot.internal.parser.Trait.PLATFORM_MISREADS_WEEKDAYS;
import static dev.cronglot.internal.parser.Trait.PLATFORM_REFUSES_OPEN_STEP;
import static dev.cronglot.internal.parser.Trait.QUESTION_MARK;
import static dev.cronglot.internal.parser.Trait.QUESTION_MARK_IS_STAR;
import static dev.cronglot.internal.parser.Trait.QUESTION_MARK_REQUIRED;
import static dev.cronglot.internal.parser.Trait.RANGES_SWAP;
import static dev.cronglot.internal.parser.Trait.RANGES_WRAP;
import static dev.cronglot.internal.parser.Trait.RANGE_STEPS_CAPPED;
import static dev.cronglot.internal.parser.Trait.SECONDS;
import static dev.cronglot.internal.parser.Trait.SPACE_SEPARATED;
import static dev.cronglot.internal.parser.Trait.SPECIAL_DAYS;
import static dev.cronglot.internal.parser.Trait.SPECIAL_WEEKDAY_LISTS;
import static dev.cronglot.internal.parser.Trait.ZERO_STEP_IS_STAR;
import static dev.cronglot.internal.parser.Trait.ZONE_SUFFIX;

import dev.cronglot.calendar.DstRule;
import java.util.Map;

/** The nine dialects. */
public final class Grammars {
    private static final Map<String, String> UNIX_MACROS =
            macros("0 0 1 1 *", "0 0 1 * *", "0 0 * * 0", "0 0 * * *", "0 0 * * *", "0 * * * *");

    private static final Grammar UNIX = Grammar.named("unix", "Linux cron")
            .with(NAMES, OPEN_STEP, PLATFORM_REFUSES_OPEN_STEP)
            .days(Weekdays.SUNDAY_0_AND_7, DayJoin.LEADING_STAR)
            .largestStep(999_999_999)
            .macros(UNIX_MACROS)
            .untimedForm(UntimedForm.REBOOT)
            .dst(DstRule.UNIX)
            .build();

    private static final Grammar QUARTZ = Grammar.named("quartz", "Quartz")
            .with(SECONDS, OPTIONAL_YEAR, NAMES, NAMES_STAND_ALONE, BLANK_AFTER_COMMA, RANGES_WRAP)
            .with(OPEN_STEP, BARE_STEP, ZERO_STEP_IS_STAR, OPEN_STEPS_CAPPED, QUESTION_MARK, QUESTION_MARK_REQUIRED)
            .with(SPECIAL_DAYS, LAST_OFFSET, LAST_OFFSET_WEEKDAY, BARE_LAST_WEEKDAY)
            .days(Weekdays.SUNDAY_1, DayJoin.BOTH)
            .with(PLATFORM_MISREADS_DAY_LISTS)
            .years(1, 9999, 2199)
            .dst(DstRule.SECOND_PASS)
            .build();

    private static final Grammar ALIBABA = Grammar.named("alibaba", "Alibaba Cloud Assistant")
            .with(SECONDS, OPTIONAL_YEAR, ZONE_SUFFIX, AT, NAMES, INDONESIAN_NAMES, ONE_LEADING_ZERO)
            .with(OPEN_STEP, ZERO_STEP_IS_STAR, OPEN_STEPS_CAPPED, RANGE_STEPS_CAPPED)
            .with(QUESTION_MARK, QUESTION_MARK_REQUIRED, SPECIAL_DAYS, BARE_LAST_WEEKDAY, SPECIAL_WEEKDAY_LISTS)
            .with(PLATFORM_MISREADS_WEEKDAYS)
            .days(Weekdays.MONDAY_1, DayJoin.BOTH)
            .years(1970, 2099, 2099)
            .untimedForm(UntimedForm.SHORT_RATE)
            .shortestGap(10)
            .build();

    private static final Grammar SPRING = Grammar.named("spring", "Spring")
            .with(SECONDS, SPACE_SEPARATED, NAMES, OPEN_STEP, ZERO_STEP_IS_STAR, QUESTION_MARK, MACROS_IN_ANY_CASE)
            .with(SPECIAL_DAYS, LAST_OFFSET, SPECIAL_WEEKDAY_LISTS, CAPITAL_DAY_LETTERS)
            .with(NEAREST_WEEKDAY_NEVER_LEAPS_BACK, PLATFORM_MISREADS_FAR_OFFSETS)
            .days(Weekdays.SUNDAY_7_AND_0, DayJoin.BOTH)
            .macros(macros("0 0 0 1 1 *", "0 0 0 1 * *", "0 0 0 * * 0", "0 0 0 * * *", "0 0 0 * * *", "0 0 * * * *"))
            .dst(DstRule.BOTH_PASSES)
            .build();

    private static final Grammar KUBERNETES = Grammar.named("kubernetes", "Kubernetes")
            .with(NAMES, OPEN_STEP, QUESTION_MARK_IS_STAR, MACROS_UNPADDED)
            .days(Weekdays.SUNDAY_0, DayJoin.ANY_STAR)
            .largestStep(Long.MAX_VALUE)
            .macros(UNIX_MACROS)
            .untimedForm(UntimedForm.EVERY)
            .dst(DstRule.BOTH_PASSES)
            .build();

    private static final Grammar GITHUB = Grammar.named("github", "GitHub Actions")
            .with(NAMES, OPEN_STEP)
            .days(Weekdays.SUNDAY_0, DayJoin.BARE_STAR)
            .shortestGap(300)
            .build();

    private static final Grammar AWS = Grammar.named("aws", "AWS EventBridge")
            .with(CRON_WRAPPER, AT, NAMES, OPEN_STEP, ZERO_STEP_IS_STAR, NO_WEEKDAY_STEP, RANGES_WRAP)
            .with(QUESTION_MARK, QUESTION_MARK_REQUIRED, SPECIAL_DAYS, LAST_OFFSET, BARE_LAST_WEEKDAY)
            .days(Weekdays.SUNDAY_1, DayJoin.BOTH)
            .with(PLATFORM_MISREADS_DAY_LISTS)
            .years(1970, 2199, 2199)
            .untimedForm(UntimedForm.LONG_RATE)
            .dst(DstRule.FIRST_PASS)
            .build();

    private static final Grammar AZURE = Grammar.named("azure", "Azure Functions")
            .with(SECONDS, OPTIONAL_SECONDS, NAMES, LONG_NAMES, OPEN_STEP, RANGES_SWAP)
            .days(Weekdays.SUNDAY_0, DayJoin.BOTH)
            .untimedForm(UntimedForm.TIME_SPAN)
            .build();

    private static final Grammar JENKINS = Grammar.named("jenkins", "Jenkins")
            .with(LINES, HASH)
            .days(Weekdays.SUNDAY_0_AND_7, DayJoin.BOTH)
            .macros(macros("H H H H *", "H H H * *", "H H * * H", "H H * * *", "H H(0-2) * * *", "H * * * *"))
            .dst(DstRule.BOTH_PASSES)
            .build();

    private static final Grammar[] ALL = {UNIX, QUARTZ, ALIBABA, SPRING, KUBERNETES, GITHUB, AWS, AZURE, JENKINS};

    private Grammars() {}

    /** The grammar of the {@code Dialect} constant, which is declared in the same order. */
    public static Grammar of(Enum<?> dialect) {
        return ALL[dialect.ordinal()];
    }

    private static Map<String, String> macros(
            String yearly, String monthly, String weekly, String daily, String midnight, String hourly) {
        return Map.of(
                "@yearly",
                yearly,
                "@annually",
                yearly,
                "@monthly",
                monthly,
                "@weekly",
                weekly,
                "@daily",
                daily,
                "@midnight",
                midnight,
                "@hourly",
                hourly);
    }
}
