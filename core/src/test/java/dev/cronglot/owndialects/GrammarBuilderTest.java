package dev.cronglot.owndialects;

import static dev.cronglot.calendar.Field.DAY_OF_MONTH;
import static dev.cronglot.calendar.Field.DAY_OF_WEEK;
import static dev.cronglot.calendar.Field.HOUR;
import static dev.cronglot.calendar.Field.MINUTE;
import static dev.cronglot.calendar.Field.MONTH;
import static dev.cronglot.calendar.Field.SECOND;
import static dev.cronglot.calendar.Field.YEAR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.cronglot.Cron;
import dev.cronglot.CronParseException;
import dev.cronglot.Dialect;
import dev.cronglot.calendar.DstRule;
import dev.cronglot.syntax.DayJoin;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.GrammarBuilder;
import dev.cronglot.syntax.Notation;
import dev.cronglot.syntax.ReversedRange;
import dev.cronglot.syntax.Weekdays;
import java.time.ZonedDateTime;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class GrammarBuilderTest {
    private static final ZonedDateTime MONDAY = ZonedDateTime.parse("2027-01-04T12:00Z");

    static Stream<Arguments> refusals() {
        Notation nightly =
                Dialect.UNIX.derive("nightly").macro("@mondays", "0 3 * * 1").build();
        return Stream.of(
                refusal(Dialect.UNIX, it -> it.fields(MINUTE, HOUR), "only the second and the year can be left out"),
                refusal(Dialect.UNIX, it -> it.optional(SECOND), "the second is optional, but is not among the fields"),
                refusal(Dialect.QUARTZ, it -> it.optional(YEAR, YEAR), "the year is listed twice"),
                refusal(Dialect.UNIX, it -> it.range(HOUR, 1, 24), "must lie in 0-23"),
                refusal(Dialect.UNIX, it -> it.range(DAY_OF_WEEK, 1, 7), "set with weekdays(...)"),
                refusal(Dialect.UNIX, it -> it.range(HOUR, 9, 17), "the macro @annually is '0 0 1 1 *'"),
                refusal(Dialect.QUARTZ, it -> it.reversedRanges(ReversedRange.WRAPS, YEAR), "cannot run backwards"),
                refusal(Dialect.UNIX, it -> it.weekdayNames("Mo", "Di"), "there must be 7 names"),
                refusal(Dialect.UNIX, it -> firstDays(it, "L", "B"), "'L' cannot be a name"),
                refusal(Dialect.UNIX, it -> firstDays(it, "𝐀", "B"), "cannot be a name"),
                refusal(Dialect.UNIX, it -> firstDays(it, "Sun", "B"), "'Sun' already means"),
                refusal(Dialect.UNIX, it -> firstDays(it, "B", "b"), "'b' already means"),
                refusal(Dialect.QUARTZ, it -> firstDays(it, "Se", "Sel"), "is also the last SE of the month"),
                refusal(Dialect.JENKINS, it -> firstDays(it, "A", "B"), "names of your own need NAMES"),
                refusal(Dialect.UNIX, it -> it.with(Feature.AT), "AT names a year"),
                refusal(Dialect.JENKINS, it -> it.with(Feature.ZONE_SUFFIX), "does not go with ZONE_SUFFIX"),
                refusal(Dialect.UNIX, it -> it.macro("@Nightly", "0 3 * * *"), "a word in lower case"),
                refusal(Dialect.UNIX, it -> it.macro("@nightly", "0 3 * *"), "has 5 fields, but this has 4"),
                refusal(nightly, it -> it.weekdays(Weekdays.SUNDAY_1), "no longer mean what they do in nightly"),
                refusal(
                        Dialect.JENKINS,
                        it -> it.fields(MINUTE, HOUR, MONTH, DAY_OF_MONTH, DAY_OF_WEEK),
                        "no longer mean what they do in jenkins"));
    }

    private static Arguments refusal(Notation base, UnaryOperator<GrammarBuilder> choices, String reason) {
        return arguments(reason, base, choices);
    }

    private static GrammarBuilder firstDays(GrammarBuilder builder, String monday, String tuesday) {
        return builder.weekdayNames(monday, tuesday, "Mi", "Do", "Fr", "Sa", "So");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("refusals")
    void choicesThatCannotWorkAreRefused(String reason, Notation base, UnaryOperator<GrammarBuilder> choices) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> choices.apply(base.derive("own")).build())
                .withMessageContaining(reason);
    }

    @Test
    void optionalFieldsMayBeChosenBeforeTheLayout() {
        Grammar grammar = Dialect.UNIX
                .derive("own")
                .optional(SECOND)
                .fields(SECOND, MINUTE, HOUR, DAY_OF_MONTH, MONTH, DAY_OF_WEEK)
                .build();
        assertThat(grammar.isOptional(SECOND)).isTrue();
    }

    @Test
    void aNewLayoutDropsTheOptionalFieldsOfTheOld() {
        Grammar grammar = Dialect.QUARTZ
                .derive("own")
                .fields(MINUTE, HOUR, DAY_OF_MONTH, MONTH, DAY_OF_WEEK, YEAR)
                .build();
        assertThat(grammar.fewestFields()).isEqualTo(6);
    }

    @Test
    void featuresComeAndGoWithThoseThatTheyRestOn() {
        Grammar added =
                Dialect.UNIX.derive("own").with(Feature.LAST_OFFSET_WEEKDAY).build();
        assertThat(added.has(Feature.LAST_DAY)).isTrue();
        assertThat(added.derive("less").without(Feature.LAST_DAY).build().has(Feature.LAST_OFFSET_WEEKDAY))
                .isFalse();
    }

    @Test
    void anInheritedMacroMayBeDefinedAnew() {
        Notation base =
                Dialect.UNIX.derive("base").macro("@mondays", "0 3 * * 1").build();
        Notation own = base.derive("own")
                .weekdays(Weekdays.SUNDAY_1)
                .macro("@mondays", "0 3 * * 2")
                .build();
        assertThat(Cron.parse("@mondays", own).pattern())
                .isEqualTo(Cron.parse("@mondays", base).pattern());
    }

    @Test
    void theLargestStepHoldsBesideACap() {
        Notation own = Dialect.QUARTZ.derive("own").largestStep(10).build();
        assertThatThrownBy(() -> Cron.parse("0 */20 * * * ?", own)).isInstanceOf(CronParseException.class);
    }

    @Test
    void aStarAfterASpecialDayDoesNotLead() {
        assertThat(Cron.parse("0 9 L,*/10 * TUE", Recipes.SPECIAL_DAYS).next(MONDAY))
                .contains(MONDAY.plusHours(21));
    }

    @ParameterizedTest
    @EnumSource
    void aOneTimeScheduleFiresOnceUnderEveryDayJoin(DayJoin join) {
        Notation own = Dialect.AWS.derive("own").dayJoin(join).build();
        assertThat(Cron.parse("at(2027-06-15T08:30:00)", own)
                        .in(MONDAY.getZone())
                        .after(MONDAY.toInstant()))
                .hasSize(1);
    }

    @Test
    void aStepOfYearsStartsInARangeThatEndsBefore1970() {
        Notation own = Dialect.QUARTZ.derive("own").range(YEAR, 1900, 1950).build();
        assertThat(Cron.parse("0 0 0 1 1 ? */20", own).previous(MONDAY).map(ZonedDateTime::getYear))
                .contains(1940);
    }

    @Test
    void anEditDecidesAnewWhetherAJobIsRare() {
        Cron daily = Cron.parse("30 1 * * *", Recipes.CRON_UTILS_UNIX);
        assertThat(daily.dstRule()).isEqualTo(DstRule.FIRST_PASS);
        assertThat(daily.withField(HOUR, "*").dstRule()).isEqualTo(DstRule.BOTH_PASSES);
        assertThat(daily.with(DstRule.UNIX).withField(HOUR, "*").dstRule()).isEqualTo(DstRule.UNIX);
    }
}
