package dev.cronglot.convert;

import static dev.cronglot.calendar.Field.DAY_OF_MONTH;
import static dev.cronglot.calendar.Field.DAY_OF_WEEK;
import static dev.cronglot.calendar.Field.HOUR;
import static dev.cronglot.calendar.Field.MINUTE;
import static dev.cronglot.calendar.Field.MONTH;
import static dev.cronglot.calendar.Field.SECOND;
import static dev.cronglot.calendar.Field.YEAR;

import dev.cronglot.Dialect;
import dev.cronglot.syntax.DayJoin;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.Notation;
import dev.cronglot.syntax.QuestionMark;
import dev.cronglot.syntax.Weekdays;
import java.util.List;
import java.util.stream.Stream;

/** Dialects such as users define, for the property tests. */
final class OwnDialects {
    static final List<Notation> ALL = List.of(
            Grammar.builder("optional-both")
                    .fields(SECOND, MINUTE, HOUR, DAY_OF_MONTH, MONTH, DAY_OF_WEEK, YEAR)
                    .optional(SECOND, YEAR)
                    .with(Feature.NAMES)
                    .weekdays(Weekdays.SUNDAY_0_AND_7)
                    .dayJoin(DayJoin.LEADING_STAR)
                    .build(),
            Grammar.builder("seconds-last")
                    .fields(MINUTE, HOUR, DAY_OF_MONTH, MONTH, DAY_OF_WEEK, SECOND)
                    .optional(SECOND)
                    .with(Feature.LAST_DAY, Feature.NTH_OF_WEEKDAY)
                    .dayJoin(DayJoin.BARE_STAR)
                    .build(),
            Grammar.builder("largest-first")
                    .fields(YEAR, MONTH, DAY_OF_WEEK, DAY_OF_MONTH, HOUR, MINUTE)
                    .with(Feature.LAST_DAY, Feature.NEAREST_WEEKDAY, Feature.LAST_OF_WEEKDAY)
                    .weekdays(Weekdays.MONDAY_1)
                    .questionMark(QuestionMark.REQUIRED)
                    .largestStep(12)
                    .build());

    /** These, and the built-in ones. */
    static final List<Notation> WITH_BUILT_IN =
            Stream.<Notation>concat(Stream.of(Dialect.values()), ALL.stream()).toList();

    private OwnDialects() {}
}
