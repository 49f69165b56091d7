package dev.cronglot.convert;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronglot.Cron;
import dev.cronglot.Dialect;
import dev.cronglot.Samples;
import dev.cronglot.Schedule;
import dev.cronglot.syntax.Notation;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A cover and its guard, run by the real shell, fire exactly when the source does. */
@DisabledOnOs(OS.WINDOWS)
class ShellGuardTest {
    private static final ZoneId PARIS = ZoneId.of("Europe/Paris");
    private static final Instant NOW = Instant.parse("2027-01-02T12:00:00Z");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            QUARTZ | 0 30 23 L * ?             | 2027-01-01 | 2028-04-01
            QUARTZ | 0 0 0 L 2 ?               | 2095-01-01 | 2105-01-01
            QUARTZ | 0 0 0 L 2 ?               | 2399-01-01 | 2402-01-01
            QUARTZ | 0 0 0 LW * ?              | 2027-01-01 | 2028-04-01
            QUARTZ | 0 0 0 31W * ?             | 2027-01-01 | 2029-01-01
            SPRING | 0 0 0 30W * *             | 2028-01-01 | 2029-01-01
            SPRING | 0 0 0 13 * FRI            | 2027-01-01 | 2029-01-01
            QUARTZ | 15 0 9 1 1 ? 2028-2090/4  | 2020-01-01 | 2100-01-01
            AWS    | at(2030-08-09T08:09:05)   | 2027-01-01 | 2033-01-01
            """)
    void keepsTheSourcesDays(Dialect from, String text, LocalDate first, LocalDate end) throws Exception {
        Schedule source = Cron.parse(text, from).in(PARIS);
        check(source, Conversion.of(source, Dialect.UNIX, NOW), Dialect.UNIX, PARIS, first, end);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            UNIX   | 0 9 * 3,11 0      | America/New_York    | UTC
            UNIX   | 30 2 * 3,11 0     | America/New_York    | UTC
            UNIX   | 30 1 * 3,11 0     | America/New_York    | UTC
            QUARTZ | 0 30 2 ? 3,10 SUN | Europe/Paris        | Asia/Kolkata
            SPRING | 0 30 2 * 3,10 SUN | Europe/Paris        | UTC
            UNIX   | 45 1 * 4,10 0     | Australia/Lord_Howe | UTC
            UNIX   | 0 12 * 3 0        | America/New_York    | Europe/Paris
            QUARTZ | 0 30 0 1 * ?      | Europe/London       | UTC
            QUARTZ | 0 0 23 28 * ?     | UTC                 | Asia/Tokyo
            QUARTZ | 0 0 3 1 * ?       | +09:00              | UTC
            """)
    void keepsTheSourcesInstantsInAnotherZone(Dialect from, String text, ZoneId zone, ZoneId machine) throws Exception {
        Schedule source = Cron.parse(text, from).in(zone);
        Conversion conversion = Conversion.of(source, Dialect.UNIX, machine, NOW);
        check(source, conversion, Dialect.UNIX, machine, LocalDate.of(2027, 2, 1), LocalDate.of(2028, 5, 1));
    }

    @Test
    void keepsTheTimesOfTooManyExpressions() throws Exception {
        LocalTime[] times = IntStream.range(1, 15)
                .mapToObj(hour -> LocalTime.of(hour + 5, hour * 4))
                .toArray(LocalTime[]::new);
        Cover cover = CronBuilder.at(times[0], times).to(Dialect.UNIX).cover().orElseThrow();
        Instant day = Instant.parse("2027-06-01T00:00:00Z");
        List<Instant> starts = Expressions.firings(cover.expressions(), PARIS, day, day.plusSeconds(86_400));
        assertThat(new Shell(folder).runs(cover.guard().orElseThrow(), starts, PARIS))
                .map(run -> LocalTime.ofInstant(run, PARIS))
                .containsExactly(times);
    }

    @Test
    void keepsTheDaysOfRandomRules() throws Exception {
        Random random = new Samples().random();
        for (int checked = 0; checked < 16; ) {
            Schedule source = randomRule(random).in(PARIS);
            Dialect target = random.nextBoolean() ? Dialect.UNIX : Dialect.KUBERNETES;
            Conversion conversion = Conversion.of(source, target, NOW);
            if (!conversion.isExact()) {
                checked++;
                // Each stretch holds a February, a change of year and both clock changes.
                LocalDate first = LocalDate.of(2027 + random.nextInt(6), 10, 1);
                check(source, conversion, target, PARIS, first, first.plusMonths(7));
            }
        }
    }

    private static Cron randomRule(Random random) {
        String time = "0 " + random.nextInt(60) + " " + List.of(0, 9, 23).get(random.nextInt(3)) + " ";
        int day = 1 + random.nextInt(31);
        if (random.nextInt(4) == 0) {
            String years = List.of("", " 2028/2", " 2029-2031").get(random.nextInt(3));
            return Cron.parse(time + "L-" + random.nextInt(1, 28) + "W * ?" + years, Dialect.QUARTZ);
        }
        String dates = some(random, List.of("L", "LW", "L-" + random.nextInt(1, 28), day + "W", "" + day));
        int weekday = 1 + random.nextInt(7);
        String weekdays = some(
                random, List.of(weekday + "L", weekday + "#" + random.nextInt(1, 6), "" + random.nextInt(1, 8), "1-5"));
        String days = List.of(dates + " * *", "* * " + weekdays, dates + " * " + weekdays)
                .get(random.nextInt(3));
        return Cron.parse(time + days, Dialect.SPRING);
    }

    private static String some(Random random, List<String> items) {
        return random.ints(1 + random.nextInt(2), 0, items.size())
                .distinct()
                .mapToObj(items::get)
                .collect(Collectors.joining(","));
    }

    private void check(
            Schedule source, Conversion conversion, Notation target, ZoneId machine, LocalDate first, LocalDate end)
            throws IOException, InterruptedException {
        String label = source + " to " + target + " (seed " + Samples.SEED + ")";
        assertThat(conversion.cover()).as(label).isPresent();
        Cover cover = conversion.cover().orElseThrow();
        String guard = cover.guard().orElseThrow();
        if (target == Dialect.UNIX) {
            // Cron takes the backslashes out, and would end the command at a percent sign that had none.
            assertThat(guard).doesNotContainPattern("(?<!\\\\)%");
            guard = guard.replace("\\%", "%");
        }
        Instant from = first.atTime(12, 34).toInstant(ZoneOffset.UTC);
        Instant to = end.atTime(12, 34).toInstant(ZoneOffset.UTC);
        assertThat(new Shell(folder).runs(guard, Expressions.firings(cover.expressions(), machine, from, to), machine))
                .as(label + ": " + cover.expressions() + " " + guard)
                .isEqualTo(source.after(from).takeWhile(to::isAfter).toList());
    }
}
