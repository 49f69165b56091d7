package dev.cronglot.convert;

import static java.time.DayOfWeek.FRIDAY;
import static java.time.DayOfWeek.MONDAY;
import static java.time.DayOfWeek.TUESDAY;
import static java.time.Month.DECEMBER;
import static java.time.Month.JUNE;
import static java.time.Month.MARCH;
import static java.time.Month.SEPTEMBER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.cronglot.Dialect;
import java.time.LocalTime;
import java.time.Year;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CronBuilderTest {
    private static final CronBuilder MORNING = CronBuilder.at(LocalTime.of(9, 30));

    static Stream<Arguments> schedules() {
        return Stream.of(
                arguments(
                        MORNING.onLast(FRIDAY).in(MARCH, JUNE, SEPTEMBER, DECEMBER),
                        Dialect.QUARTZ,
                        "0 30 9 ? 3,6,9,12 FRIL"),
                arguments(MORNING.onLast(FRIDAY), Dialect.UNIX, ""),
                arguments(MORNING.in(MARCH).in(JUNE), Dialect.UNIX, "30 9 * 3,6 *"),
                arguments(
                        MORNING.during(Year.of(2030), Year.of(2032)).during(Year.of(2040), Year.of(2040)),
                        Dialect.QUARTZ,
                        "0 30 9 * * ? 2030-2032,2040"),
                arguments(MORNING.on(MONDAY).onDay(1), Dialect.UNIX, "30 9 1 * MON"),
                arguments(MORNING.onDay(13, FRIDAY), Dialect.SPRING, "0 30 9 13 * FRI"),
                arguments(
                        MORNING.onNth(2, TUESDAY).during(Year.of(2030), Year.of(2032)),
                        Dialect.AWS,
                        "cron(30 9 ? * 3#2 2030-2032)"),
                arguments(MORNING.onLastDay().onDay(15), Dialect.QUARTZ, "0 30 9 15,L * ?"),
                arguments(MORNING.onLastWeekday().onWeekdayNearest(15), Dialect.SPRING, "0 30 9 LW,15W * *"),
                arguments(
                        CronBuilder.at(LocalTime.of(9, 0), LocalTime.of(17, 0), LocalTime.of(12, 30)),
                        Dialect.UNIX,
                        "0 9,17 * * * + 30 12 * * *"),
                arguments(
                        CronBuilder.everyMinutes(15).between(LocalTime.of(9, 0), LocalTime.of(17, 0)),
                        Dialect.UNIX,
                        "*/15 9-16 * * * + 0 17 * * *"),
                arguments(CronBuilder.everySeconds(10), Dialect.AZURE, "*/10 * * * * *"),
                arguments(CronBuilder.everyHours(6), Dialect.JENKINS, "0 */6 * * *"));
    }

    @ParameterizedTest
    @MethodSource("schedules")
    void printsInAnyDialect(CronBuilder builder, Dialect dialect, String expected) {
        assertThat(ConversionTest.texts(builder.to(dialect))).isEqualTo(expected);
    }

    @Test
    void refusesAStepThatWouldBeUneven() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> CronBuilder.everyMinutes(7))
                .withMessageContaining("must divide 60");
    }
}
