package dev.cronglot.owndialects;

import static com.cronutils.model.CronType.QUARTZ;
import static com.cronutils.model.CronType.UNIX;
import static dev.cronglot.Samples.SEED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.cronutils.model.CronType;
import com.cronutils.model.definition.CronDefinitionBuilder;
import com.cronutils.model.time.ExecutionTime;
import com.cronutils.parser.CronParser;
import dev.cronglot.Cron;
import dev.cronglot.CronParseException;
import dev.cronglot.Schedule;
import dev.cronglot.calendar.DstRule;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The recipes of docs/migrating.md beside the real cron-utils, and each difference that the page lists. */
class CronUtilsTest {
    private static final int EXPRESSIONS = Integer.getInteger("expressions", 300);
    private static final ZonedDateTime NEW_YEAR = ZonedDateTime.parse("2027-01-01T00:00Z");
    private static final ZoneId NEW_YORK = ZoneId.of("America/New_York");

    private final Random random = new Random(SEED);

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            UNIX;     0 9 */2 * 1
            UNIX;     0 9 */1 * 1
            UNIX;     0 9 /1 * 1
            UNIX;     0 9 *,5 * 1
            UNIX;     0 9 1-31 * 1
            UNIX;     0 9 * * SAT-SUN
            UNIX;     0 9 * * MON-SUN
            UNIX;     0 9 * * MON-SUN/2
            UNIX;     5/20 /6 * jan/3 1/2
            QUARTZ;   0 0 9 ? * 2#1,6#3
            QUARTZ;   0 0 9 ? * 6L,2
            QUARTZ;   0 0 9 ? * MON/2
            QUARTZ;   0 0 9 ? * FRI-MON
            QUARTZ;   0 0 9 ? * 2-FRI
            QUARTZ;   0 0 9 ? * L
            QUARTZ;   0 0 9 1 JAN/3 ?
            QUARTZ;   0 0 9 L-3 * ?
            QUARTZ;   0 0 9 lw * ?
            QUARTZ;   0 0 9 1W * ?
            QUARTZ;   0 0 9 29 2 ? 2027-2040
            QUARTZ;   0 0 9 1 1 ? 2028/30
            SPRING53; 0 0 9 * * */2
            SPRING53; 0 0 9 * * SAT-SUN
            SPRING53; 0 0 9 * * SUN-TUE
            SPRING53; 0 0 9 * * FRI-MON
            SPRING53; 0 0 9 * * SUN/2
            SPRING53; 0 0 9 13 * FRI
            SPRING53; 0 0 9 ? * 0L,7#2
            SPRING53; 0 0 9 ? * L
            SPRING53; 0 0 9 l-2 * ?
            SPRING53; 0\t0 9 /5 * ?
            SPRING53; @weekly
            SPRING53; @hourly
            """)
    void storedTextKeepsItsTimes(CronType type, String text) {
        assertThat(runs(ours(type, text)::next, NEW_YEAR, 60))
                .isNotEmpty()
                .isEqualTo(runs(theirs(type, text)::nextExecution, NEW_YEAR, 60));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            SPRING53; 0 30 1 * * *
            SPRING53; 0 30 2 * * *
            SPRING53; 0 30 1,3 * * *
            SPRING53; 0 30 1,2 * * *
            SPRING53; 0 0,30 1 * * *
            QUARTZ;   0 0/30 * * * ?
            QUARTZ;   0 0 1/2 * * ?
            UNIX;     30 2 * * *
            UNIX;     0 * * * *
            """)
    void storedTextKeepsItsTimesWhenTheClocksChange(CronType type, String text) {
        for (String day : List.of("2027-03-13", "2027-11-06")) {
            ZonedDateTime start = ZonedDateTime.parse(day + "T12:00Z").withZoneSameInstant(NEW_YORK);
            assertThat(runs(ours(type, text)::next, start, 60))
                    .isEqualTo(runs(theirs(type, text)::nextExecution, start, 60));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"UNIX", "QUARTZ", "SPRING53"})
    void randomTextKeepsItsTimes(CronType type) {
        for (int index = 0; index < EXPRESSIONS; index++) {
            String text = time(type, field(0, 23)) + " " + date(type);
            Cron cron = ours(type, text);
            ZonedDateTime start = NEW_YEAR.plusSeconds(random.nextInt(100_000_000));
            // It looks for a run a month at a time, for 100 years, so only those that are near are asked for.
            List<ZonedDateTime> runs = runs(cron::next, start, 12).stream()
                    .filter(run -> run.getYear() < 2060)
                    .toList();
            assertThat(runs(theirs(type, text)::nextExecution, start, runs.size()))
                    .as("'%s' after %s (seed %d)", text, start, SEED)
                    .isEqualTo(runs);
            for (int later = 1; later < runs.size() && !skipsYears(cron); later++) {
                assertThat(theirs(type, text).lastExecution(runs.get(later)))
                        .as("'%s' before %s (seed %d)", text, runs.get(later), SEED)
                        .isEqualTo(cron.previous(runs.get(later)));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"UNIX", "QUARTZ", "SPRING53"})
    void randomTextKeepsItsTimesWhenTheClocksChange(CronType type) {
        String[] zones = {"America/New_York", "Europe/Paris", "Europe/London", "Australia/Sydney"};
        for (int index = 0; index < EXPRESSIONS; index++) {
            ZoneId zone = ZoneId.of(RandomDialect.pick(random, zones));
            ZoneOffsetTransition change = zone.getRules()
                    .nextTransition(NEW_YEAR.plusDays(random.nextInt(900)).toInstant());
            String text = time(type, field(0, random.nextBoolean() ? 4 : 23)) + (type == UNIX ? " * * *" : " * * ?");
            Cron cron = ours(type, text);
            ZonedDateTime start = change.getInstant().minusSeconds(3601).atZone(zone);
            if (!endsHourlyRunsIn(change, cron)) {
                assertThat(runs(cron::next, start, 130))
                        .as("'%s' at %s in %s (seed %d)", text, change, zone, SEED)
                        .isEqualTo(runs(theirs(type, text)::nextExecution, start, 130));
            }
        }
    }

    /** The one difference at a clock change, which {@link #aJobThatIsNotRareRunsInBothPasses} shows. */
    private static boolean endsHourlyRunsIn(ZoneOffsetTransition change, Cron cron) {
        ZonedDateTime repeated = change.getDateTimeAfter().atZone(ZoneId.of("UTC"));
        List<ZonedDateTime> runs = runs(cron::next, repeated.minusSeconds(1), 2);
        return change.isOverlap()
                && cron.dstRule() == DstRule.BOTH_PASSES
                && runs.get(0).isBefore(repeated.plusHours(1))
                && !runs.get(1).isBefore(runs.get(0).plusHours(2));
    }

    @Test
    void aJobThatIsNotRareRunsInBothPasses() {
        ZonedDateTime firstPass = ZonedDateTime.of(2027, 11, 7, 1, 30, 0, 0, NEW_YORK);
        assertThat(theirs(UNIX, "30 0,1 * * *").nextExecution(firstPass)).contains(firstPass.plusHours(24));
        assertThat(ours(UNIX, "30 0,1 * * *").next(firstPass)).contains(firstPass.plusHours(1));
    }

    @Test
    void aRareJobFiresOnceWhereverTheQuestionStarts() {
        ZonedDateTime firstPass = ZonedDateTime.of(2027, 11, 7, 1, 30, 0, 0, NEW_YORK);
        ZonedDateTime justAfter = firstPass.plusSeconds(1);
        assertThat(theirs(UNIX, "30 1 * * *").nextExecution(justAfter)).contains(firstPass.plusHours(1));
        assertThat(ours(UNIX, "30 1 * * *").next(justAfter)).contains(firstPass.plusDays(1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            QUARTZ;   0 0 9 2,L * ?;     2027-01-03; 2027-02-02; 2027-01-31
            QUARTZ;   0 0 9 2W,15W * ?;  2027-01-01; 2027-01-02; 2027-01-01
            QUARTZ;   0 0 9 28W * ?;     2027-02-01; 2027-02-28; 2027-02-26
            QUARTZ;   0 0 9 1 1 ?;       2099-06-01;           ; 2100-01-01
            SPRING53; 0 0 9 ? * ?;       2027-01-01;           ; 2027-01-01
            UNIX;     0 9 * * 0-SUN;     2027-01-01; 2027-01-01; 2027-01-03
            UNIX;     0 9 * * SUN-7;     2027-01-01; 2027-01-03; 2027-01-01
            UNIX;     0 9 * * 7/2;       2027-01-01; 2027-01-02; 2027-01-03
            """)
    void someTextHasOtherTimes(CronType type, String text, LocalDate from, @Nullable LocalDate theirs, LocalDate ours) {
        ZonedDateTime start = from.atStartOfDay(NEW_YEAR.getZone());
        assertThat(theirs(type, text).nextExecution(start).map(ZonedDateTime::toLocalDate))
                .isEqualTo(Optional.ofNullable(theirs));
        assertThat(ours(type, text).next(start).map(ZonedDateTime::toLocalDate)).contains(ours);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            QUARTZ;   0 0 22-2 * * ?
            SPRING53; 0 0 9 1 NOV-FEB ?
            QUARTZ;   0 0 9|10 * * ?
            QUARTZ;   0 0 9 * * ? || 0 0 10 * * ?
            UNIX;     0 9 * * +1
            QUARTZ;   0 0 9 5L * ?
            QUARTZ;   0 0 9 ? * L-1
            QUARTZ;   0 0 9 ? * ?,1
            QUARTZ;   0 0 9 ? * 2#6
            QUARTZ;   0 0 9 L-31 * ?
            """)
    void someTextIsRefused(CronType type, String text) {
        assertThat(theirs(type, text)).isNotNull();
        assertThatThrownBy(() -> ours(type, text)).isInstanceOf(CronParseException.class);
    }

    private static boolean skipsYears(Cron cron) {
        return !cron.pattern().years().isAll();
    }

    @Test
    void lastExecutionCanMissARunBeforeASkippedYear() {
        String text = "0 0 9 ? FEB/3 5#5 /4";
        ZonedDateTime time = ZonedDateTime.parse("2042-05-29T09:00Z");
        assertThat(theirs(QUARTZ, text).lastExecution(time)).contains(ZonedDateTime.parse("2034-08-31T09:00Z"));
        assertThat(ours(QUARTZ, text).previous(time)).contains(ZonedDateTime.parse("2034-11-30T09:00Z"));
    }

    @Test
    void itReadsAReversedRangeAsItsFirstValue() {
        assertThat(runs(theirs(QUARTZ, "0 0 22-2 * * ?")::nextExecution, NEW_YEAR, 9))
                .allMatch(run -> run.getHour() == 22);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            0 0 9 30W * ?
            0 0 9 ? * FRI-TUE/2
            """)
    void someTextMakesItThrow(String text) {
        assertThatThrownBy(() -> runs(theirs(QUARTZ, text)::nextExecution, NEW_YEAR, 3))
                .isInstanceOfAny(DateTimeException.class, IllegalArgumentException.class);
        assertThat(runs(ours(QUARTZ, text)::next, NEW_YEAR, 3)).hasSize(3);
    }

    @Test
    void isMatchTruncatesTheTime() {
        ZonedDateTime time = NEW_YEAR.plusSeconds(30);
        Schedule schedule = ours(UNIX, "0 0 * * *").in(time.getZone());
        assertThat(theirs(UNIX, "0 0 * * *").isMatch(time)).isTrue();
        assertThat(schedule.matches(time.toInstant())).isFalse();
        assertThat(schedule.matches(time.toInstant().truncatedTo(ChronoUnit.MINUTES)))
                .isTrue();
    }

    @Test
    void countExecutionsLeavesOutTheOtherEnd() {
        Schedule schedule = ours(UNIX, "0 0 * * *").in(NEW_YEAR.getZone());
        ZonedDateTime noon = NEW_YEAR.plusHours(12);
        assertThat(theirs(UNIX, "0 0 * * *").countExecutions(NEW_YEAR, noon)).isZero();
        assertThat(schedule.count(NEW_YEAR.toInstant(), noon.toInstant())).isOne();
        for (ZonedDateTime from : List.of(NEW_YEAR, noon)) {
            ZonedDateTime to = NEW_YEAR.plusDays(2);
            assertThat(schedule.count(
                            from.toInstant().plusNanos(1), to.toInstant().plusNanos(1)))
                    .isEqualTo(theirs(UNIX, "0 0 * * *").countExecutions(from, to));
        }
    }

    private static Cron ours(CronType type, String text) {
        return Cron.parse(
                text,
                type == UNIX
                        ? Recipes.CRON_UTILS_UNIX
                        : type == QUARTZ ? Recipes.CRON_UTILS_QUARTZ : Recipes.CRON_UTILS_SPRING53);
    }

    private static ExecutionTime theirs(CronType type, String text) {
        return ExecutionTime.forCron(new CronParser(CronDefinitionBuilder.instanceDefinitionFor(type)).parse(text));
    }

    private static List<ZonedDateTime> runs(
            Function<ZonedDateTime, Optional<ZonedDateTime>> next, ZonedDateTime start, int count) {
        return Stream.iterate(Optional.of(start), Optional::isPresent, last -> last.flatMap(next))
                .skip(1)
                .limit(count)
                .map(Optional::orElseThrow)
                .toList();
    }

    private String time(CronType type, String hours) {
        String second = type == UNIX ? "" : random.nextInt(4) == 0 ? field(0, 59) + " " : "0 ";
        return second + (random.nextBoolean() ? field(0, 59) : String.valueOf(random.nextInt(60))) + " " + hours;
    }

    private String date(CronType type) {
        String day = type != UNIX && random.nextInt(3) == 0
                ? oneOf("L", "LW", "L-" + random.nextInt(1, 28), random.nextInt(1, 28) + "W")
                : field(1, 31);
        String month = oneOf("*", field(1, 12), "FEB-NOV", "mar,Oct", "FEB/3");
        int first = type == QUARTZ ? 1 : 0;
        int number = random.nextInt(first, 8);
        String weekday = oneOf("*", field(first, first + 6), number + "-7", "MON-FRI", "sat,sun", "TUE/2", "THU-SUN");
        if (type == UNIX) {
            return day + " " + month + " " + weekday;
        }
        String special =
                oneOf("L", number + "L", number + "#" + random.nextInt(1, 6), number + "-" + random.nextInt(first, 8));
        weekday = oneOf(weekday, special, weekday + "," + special);
        String marked = oneOf("? " + month + " " + weekday, day + " " + month + " ?");
        return type == QUARTZ
                ? marked + oneOf("", " *", " " + field(2027, 2040))
                : oneOf(marked, day + " " + month + " " + weekday);
    }

    private String field(int lowest, int highest) {
        int from = random.nextInt(lowest, highest + 1);
        int to = random.nextInt(from, highest + 1);
        String step = "/" + random.nextInt(1, Math.min(highest - lowest, 20) + 1);
        String item = oneOf("*", "" + from, from + "-" + to, "*" + step, step, from + step, from + "-" + to + step);
        return random.nextInt(4) == 0 ? item + "," + field(lowest, highest) : item;
    }

    private String oneOf(String... choices) {
        return RandomDialect.pick(random, choices);
    }
}
