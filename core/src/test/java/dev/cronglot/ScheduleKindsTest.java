package dev.cronglot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cronglot.calendar.DstRule;
import dev.cronglot.convert.CronBuilder;
import dev.cronglot.explain.Explainer;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Period;
import java.time.Year;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScheduleKindsTest {
    private static final ZoneId PARIS = ZoneId.of("Europe/Paris");
    private static final ZonedDateTime START = ZonedDateTime.parse("2027-01-04T08:00+01:00[Europe/Paris]");

    private static void forRandomSchedules(int rounds, BiConsumer<RandomSchedules, RandomSchedules.Case> check) {
        Random random = new Random(Samples.SEED);
        for (int round = 0; round < rounds; round++) {
            RandomSchedules schedules = new RandomSchedules(random);
            check.accept(schedules, schedules.next(round % 4));
        }
    }

    @Test
    void everyQuestionAgreesWithABruteForceScan() {
        forRandomSchedules(1500, (window, sample) -> {
            // The bounds keep a search from going on, beyond what the scan knows, into its limit.
            Schedule schedule = sample.schedule()
                    .or(Schedule.every(
                            Duration.between(window.from, window.to),
                            window.from.atZone(sample.schedule().zone())));
            NavigableSet<Instant> firings = new TreeSet<>(sample.firings().subSet(window.from, true, window.to, true));
            firings.addAll(List.of(window.from, window.to));
            String name = sample.schedule().toString();

            assertThat(schedule.after(window.from.minusNanos(1)).limit(firings.size()))
                    .as(name)
                    .containsExactlyElementsOf(firings);
            assertThat(schedule.before(window.to.plusNanos(1)).limit(firings.size()))
                    .as(name)
                    .containsExactlyElementsOf(firings.descendingSet());
            for (int question = 0; question < 10; question++) {
                Instant time = window.instant();
                Instant other = window.instant();
                if (time.isAfter(window.from) && time.isBefore(other) && other.isBefore(window.to)) {
                    assertThat(schedule.next(time))
                            .as("%s after %s", name, time)
                            .contains(firings.higher(time));
                    assertThat(schedule.previous(time))
                            .as("%s before %s", name, time)
                            .contains(firings.lower(time));
                    assertThat(sample.schedule().matches(time))
                            .as("%s at %s", name, time)
                            .isEqualTo(firings.contains(time));
                    assertCountAndGaps(sample.schedule(), time, other, List.copyOf(firings.subSet(time, other)));
                }
            }
        });
    }

    private static void assertCountAndGaps(Schedule schedule, Instant from, Instant to, List<Instant> firings) {
        List<Duration> gaps = IntStream.range(1, firings.size())
                .mapToObj(i -> Duration.between(firings.get(i - 1), firings.get(i)))
                .toList();
        assertThat(List.of(schedule.count(from, to), schedule.shortestGap(from, to), schedule.longestGap(from, to)))
                .as("%s from %s to %s", schedule, from, to)
                .containsExactly(
                        (long) firings.size(),
                        gaps.stream().min(Comparator.naturalOrder()),
                        gaps.stream().max(Comparator.naturalOrder()));
    }

    /** Over years, most days are known by their descriptions and not visited. */
    @Test
    void countsAndGapsOverYearsAgreeWithTheListedFirings() {
        forRandomSchedules(150, (window, sample) -> {
            Instant from = window.from.minus(Duration.ofDays(400));
            Instant to = window.to.plus(Duration.ofDays(400));
            assertCountAndGaps(
                    sample.schedule(),
                    from,
                    to,
                    sample.schedule()
                            .until(to.minusSeconds(1))
                            .after(from.minusSeconds(1))
                            .toList());
        });
    }

    @Test
    void everyKindIsEqualToItsTextParsed() {
        forRandomSchedules(2000, (window, sample) -> {
            String text = sample.schedule().toString();
            assertThat(text).hasLineCount(1);
            assertThat(Schedule.parse(text))
                    .as(text)
                    .isEqualTo(sample.schedule())
                    .hasSameHashCodeAs(sample.schedule());
        });
    }

    /** A sentence has wall-clock times and no rule for clock changes, so it is compared where there are none. */
    @Test
    void theSentenceOfEveryKindParsesBack() {
        forRandomSchedules(1000, (window, sample) -> {
            String sentence = Explainer.in(Locale.ENGLISH).explain(sample.schedule());
            Schedule read = Schedule.parse(sentence);
            if (read.zone().getId().equals("UTC")
                    || !sample.schedule().toString().matches(".*(\\w\\(| rule).*")) {
                assertThat(read.until(window.to.plus(Duration.ofDays(1)))
                                .after(window.from)
                                .takeWhile(window.to::isAfter))
                        .as(sentence)
                        .containsExactlyElementsOf(sample.firings().subSet(window.from, false, window.to, false));
            }
        });
    }

    @Test
    void theScheduleOfAnyExpressionIsEqualToItsTextParsed() {
        Samples samples = new Samples();
        for (int round = 0; round < 4000; round++) {
            Cron cron = samples.next().cron();
            Cron ruled = round % 3 == 0 ? cron.with(DstRule.values()[round / 3 % DstRule.values().length]) : cron;
            // A user's dialect is written by its meaning.
            Cron own = Cron.parse(cron.text(), cron.notation().derive("mine").build())
                    .with(ruled.dstRule());
            for (Schedule schedule : List.of(
                    ruled.in(PARIS), own.in(PARIS), ruled.forJob("a\n\"b\" (\\").in(ZoneOffset.ofHours(-3)))) {
                assertThat(Schedule.parse(schedule.toString()))
                        .as(schedule.toString())
                        .isEqualTo(schedule)
                        .hasSameHashCodeAs(schedule);
            }
        }
    }

    @Test
    void aPatternsStreamsStepToWhatItsSearchFinds() {
        Samples samples = new Samples();
        for (int round = 0; round < 1500; round++) {
            RandomSchedules window = new RandomSchedules(samples.random());
            Schedule schedule =
                    samples.next().cron().in(window.next(0).schedule().zone());
            Instant start = window.instant();
            assertThat(schedule.after(start).limit(300))
                    .as("%s after %s", schedule, start)
                    .containsExactlyElementsOf(searched(start, schedule::next));
            assertThat(schedule.before(start).limit(300))
                    .as("%s before %s", schedule, start)
                    .containsExactlyElementsOf(searched(start, schedule::previous));
        }
    }

    private static List<Instant> searched(Instant start, Function<Instant, Optional<Instant>> search) {
        return Stream.iterate(search.apply(start), Optional::isPresent, last -> last.flatMap(search))
                .limit(300)
                .map(Optional::get)
                .toList();
    }

    @Test
    void whatIsBuiltIsEqualToWhatIsWritten() {
        Map<String, Schedule> built = Map.of(
                "every 90 minutes starting 2027-01-04T08:00",
                Schedule.every(Duration.ofMinutes(90), START.plusNanos(5)),
                "every 3 months starting 2027-01-04T08:00",
                Schedule.every(Period.ofMonths(3), START),
                "every other week at 8 starting 2027-01-04",
                Schedule.every(Period.ofWeeks(2), START),
                "every 2 weeks on Mon and Thu starting 2027-01-04T08:00",
                Schedule.everyWeeks(2, Set.of(DayOfWeek.THURSDAY, DayOfWeek.MONDAY), START),
                "every 15 minutes",
                CronBuilder.everyMinutes(15).toSchedule(PARIS),
                "every 15 minutes from 9am to 5pm",
                CronBuilder.everyMinutes(15)
                        .between(LocalTime.of(9, 0), LocalTime.of(17, 0))
                        .toSchedule(PARIS),
                "at 18:00 on the last day of every month except weekends moved earlier",
                CronBuilder.at(LocalTime.of(18, 0))
                        .onLastDay()
                        .toSchedule(PARIS)
                        .movedEarlierFrom(DaysOff.weekends()),
                "unix(@daily) or unix(0 9 * * 1) from 2027-03-01 until 2027-06-30",
                Cron.parse("0 9 * * 1")
                        .in(PARIS)
                        .or(Cron.parse("@daily").in(PARIS))
                        .until(LocalDate.of(2027, 6, 30))
                        .from(LocalDate.of(2027, 3, 1)));
        built.forEach((text, schedule) -> assertThat(schedule).isEqualTo(Schedule.parse(text, PARIS)));
        assertThat(Set.copyOf(built.values())).hasSameSizeAs(built.values());
    }

    @Test
    void refusesValuesThatMakeNoSchedule() {
        Schedule daily = Schedule.parse("daily", PARIS);
        assertThatIllegalArgumentException().isThrownBy(() -> Schedule.every(Duration.ofMillis(1500), START));
        assertThatIllegalArgumentException().isThrownBy(() -> Schedule.every(Period.ZERO, START));
        assertThatIllegalArgumentException().isThrownBy(() -> Schedule.every(Period.of(0, 1, 1), START));
        assertThatIllegalArgumentException().isThrownBy(() -> Schedule.everyWeeks(2, Set.of(), START));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> daily.from(START.toInstant()).until(LocalDate.of(2026, 1, 1)));
        assertThatThrownBy(() -> Schedule.parse("daily at 9")).hasMessageContaining("names no zone");
        assertThat(Schedule.parse("aws(0 9 * * ? *) except weekends").zone()).isEqualTo(ZoneId.of("UTC"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            every 7 seconds starting 0001-01-01                       | 9999-12-31T23:59:58Z | 45076842515
            every 7 months at 9 starting 0001-01-31                   | 9999-12-31T09:00:00Z | 17142
            every 99999 years starting 9999-12-31                     | 9999-12-31T00:00:00Z | 1
            yearly on Dec 31 except 2027-01-01 to 9998-12-31          | 9999-12-31T00:00:00Z | 2027
            yearly on Dec 31 except 9999-12-31 moved later            | 9998-12-31T00:00:00Z | 9998
            every Saturday except weekends until 0002-01-01           |                      | 0
            """)
    void worksToTheEndsOfTheYears(String text, Instant last, long count) {
        Schedule schedule = Schedule.parse(text, ZoneOffset.UTC);
        assertThat(schedule.previous(Instant.MAX)).isEqualTo(Optional.ofNullable(last));
        assertThat(schedule.count(Instant.MIN, Instant.MAX)).isEqualTo(count);
        assertThat(schedule.next(Instant.MAX)).isEmpty();
        assertThat(schedule.previous(Instant.MIN)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            every Saturday except weekends
            every second except weekdays and weekends
            daily except weekdays and weekends moved later
            every 7 days starting 2027-01-02 except weekends
            """)
    void aSearchThatCouldBeEndlessSaysThatItReachedItsLimit(String text) {
        Schedule schedule = Schedule.parse(text, PARIS);
        assertThatThrownBy(() -> schedule.next(START.toInstant()))
                .isInstanceOf(SearchLimitException.class)
                .hasMessageContaining("100 years");
        assertThat(schedule.matches(START.toInstant())).isFalse();
    }

    @Test
    void takesAUsersOwnHolidaysAndKinds() {
        Holidays founding = new Holidays() {
            @Override
            public String region() {
                return "ACME";
            }

            @Override
            public Set<LocalDate> datesIn(Year year) {
                return Set.of(year.atDay(5));
            }
        };
        Instant fifth = Instant.parse("2027-01-05T09:00:00Z");
        Schedule schedule = new ListedSchedule(List.of(fifth)).movedLaterFrom(DaysOff.of(founding));

        assertThat(schedule.after(START.toInstant())).containsExactly(fifth.plus(Duration.ofDays(1)));
        assertThat(schedule.toString()).contains("except holidays of ACME moved later");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            at 2:30 except weekends moved later                   | 2027-03-26T01:30:00Z 2027-03-29T00:30:00Z 2027-03-30T00:30:00Z
            at 2:30 except weekends moved earlier                 | 2027-03-26T01:30:00Z 2027-03-29T00:30:00Z 2027-03-30T00:30:00Z
            quartz(0 30 2 ? * SUN) except weekends moved later    | 2027-03-29T00:30:00Z 2027-04-05T00:30:00Z 2027-04-12T00:30:00Z
            Saturday at 23:30 except 2027-03-27 moved later in America/Nuuk | 2027-03-28T01:00:00Z 2027-04-04T00:30:00Z 2027-04-11T00:30:00Z
            Saturday at 23:30 except Sundays moved later in America/Nuuk    | 2027-03-29T01:00:00Z 2027-04-04T00:30:00Z 2027-04-11T00:30:00Z
            every 3 days starting 2027-10-31T02:30+01:00          | 2027-11-03T01:30:00Z 2027-11-06T01:30:00Z 2027-11-09T01:30:00Z
            """)
    void aClockChangeNeitherDoublesNorLosesAMovedRunNorBringsOneBeforeItsStart(String text, String firings) {
        assertThat(Schedule.parse(text, PARIS)
                        .after(Instant.parse("2027-03-26T00:00:00Z"))
                        .limit(3)
                        .map(Instant::toString))
                .containsExactly(firings.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            daily except Friday, December 24, 2027                 | daily except 2027-12-24
            daily except Sundays and Fri, 24 December 2027         | daily except Sundays and (December 24, 2027)
            daily except weekends, December 25 and January 1       | daily except weekends and December 25 and January 1
            daily except weekends, December 25 and 2027-03-01      | daily except weekends and December 25 and 2027-03-01
            daily except July, August, Sundays                     | daily except Sundays and July and August
            daily except August and December 25                    | daily except December 25 and August
            every 2 weeks starting Monday, March 1, 2027           | every 2 weeks starting 2027-03-01
            daily from Mon 2027-03-01 until Friday, March 5, 2027  | daily from 2027-03-01 until 2027-03-05
            """)
    void tellsADateWithItsWeekdayFromAListOfDays(String text, String plain) {
        assertThat(Schedule.parse(text, PARIS)).isEqualTo(Schedule.parse(plain, PARIS));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            every Saturday at 2:30 except Saturdays moved later  | 2027-03-28T01:00:00Z | 2027-03-28T02:30 | MOVED
            every Monday at 2:30 except Mondays moved earlier    | 2027-10-31T00:30:00Z | 2027-10-31T02:30 | FIRST_PASS
            at 2:30 except Saturdays moved later                 | 2027-03-28T01:00:00Z | 2027-03-28T02:30 | MOVED
            """)
    void tellsOfARunThatIsMovedIntoAClockChange(String text, Instant firing, LocalDateTime time, ClockEffect effect) {
        Schedule schedule = Schedule.parse(text, PARIS);
        AffectedRun run = schedule.clockChangeAt(firing).orElseThrow();

        assertThat(run.time()).isEqualTo(time);
        assertThat(run.effect()).isEqualTo(effect);
        assertThat(schedule.firstRunAffectedBy(run.change())).contains(run);
    }

    @Test
    void refusesToBuildWhatItsTextCouldNotHold() {
        Schedule daily = Schedule.parse("daily", PARIS);
        List<LocalDate> dates = Stream.iterate(LocalDate.of(2027, 1, 1), date -> date.plusDays(2))
                .limit(5000)
                .toList();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> daily.except(DaysOff.of(dates)))
                .withMessageContaining("characters");
        assertThatThrownBy(() -> Schedule.parse(
                        "daily except "
                                + dates.stream().map(LocalDate::toString).collect(Collectors.joining(", ")),
                        PARIS))
                .isInstanceOf(CronParseException.class);
        for (UnaryOperator<Schedule> close :
                List.<UnaryOperator<Schedule>>of(wide -> wide, deep -> deep.until(LocalDate.of(2030, 1, 1)))) {
            Schedule[] last = {daily};
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> IntStream.rangeClosed(1, 2000)
                            .forEach(gap ->
                                    last[0] = close.apply(last[0].or(Schedule.every(Duration.ofSeconds(gap), START)))));
            assertThat(Schedule.parse(last[0].toString())).isEqualTo(last[0]);
        }
    }
}
