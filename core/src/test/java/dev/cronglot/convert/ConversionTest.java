package dev.cronglot.convert;

import static java.time.ZoneOffset.UTC;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cronglot.Cron;
import dev.cronglot.Dialect;
import dev.cronglot.Samples;
import dev.cronglot.Samples.Sample;
import dev.cronglot.Schedule;
import dev.cronglot.calendar.DstRule;
import dev.cronglot.lint.Finding;
import dev.cronglot.lint.Linter;
import dev.cronglot.lint.Severity;
import dev.cronglot.lint.Trap;
import java.text.ParseException;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.scheduling.support.CronExpression;

class ConversionTest {
    private static final ZonedDateTime NOW = ZonedDateTime.parse("2027-01-02T12:00Z");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            UNIX       | 0 9 * * 1,4-5             | QUARTZ     | 0 0 9 ? * MON,THU-FRI
            UNIX       | 0 9 * * */3               | QUARTZ     | 0 0 9 ? * WED,SAT,SUN
            UNIX       | 15 */6 * * *              | QUARTZ     | 0 15 */6 * * ?
            UNIX       | 0 10 * * 5-7              | KUBERNETES | 0 10 * * FRI,SAT,SUN
            UNIX       | 0 10 * JAN-MAR MON-FRI    | JENKINS    | 0 10 * 1-3 1-5
            UNIX       | */90 * * * *              | QUARTZ     | 0 0 * * * ?
            UNIX       | @weekly                   | AWS        | cron(0 0 ? * SUN *)
            UNIX       | 0 4 9 * 0-6               | UNIX       | 0 4 9 * 0-6
            UNIX       | 0 4 9 * 0-6               | SPRING     | 0 0 4 * * *
            UNIX       | 0 4,12,20 * * *           | UNIX       | 0 4,12,20 * * *
            UNIX       | */20 * * * *              | UNIX       | */20 * * * *
            UNIX       | 0 5 13 * 5                | QUARTZ     | 0 0 5 13 * ? + 0 0 5 ? * FRI
            UNIX       | 0 5 13 * 5                | AZURE      | 0 0 5 13 * SUN-THU,SAT + 0 0 5 * * FRI
            UNIX       | 0 5 1-21 * 5              | ALIBABA    | 0 0 5 1-21 * ? + 0 0 5 ? * FRI#4,FRI#5
            UNIX       | 0 0 30 2 *                | QUARTZ     | 0 0 0 30 2 ?
            KUBERNETES | 0 0 */2 * 1               | UNIX       | 0 0 1-31/2 * MON
            KUBERNETES | 0 0 */2 * 1               | GITHUB     | 0 0 1-31/2 * MON
            QUARTZ     | 0 0 9 31W * ?             | SPRING     | 0 0 9 LW 1,3,5,7,8,10,12 *
            SPRING     | 0 0 0 */2 * 1             | UNIX       | 0 0 */31,1-31/2 * MON
            SPRING     | 0 0 9 8-14 * WED          | QUARTZ     | 0 0 9 ? * WED#2
            SPRING     | 0 0 9 ? * 2#3             | QUARTZ     | 0 0 9 ? * TUE#3
            SPRING     | 0 0 7 * * 4#3             | SPRING     | 0 0 7 * * 4#3
            SPRING     | 0 0 9 15W,20W * *         | QUARTZ     | 0 0 9 15W * ? + 0 0 9 20W * ?
            SPRING     | 0 0 9 * * SAT-SUN         | ALIBABA    | 0 0 9 ? * SAT,SUN
            SPRING     | 0 0 9 * JAN/3 *           | QUARTZ     | 0 0 9 * 1/3 ?
            QUARTZ     | 0 15 10 ? * 6L            | ALIBABA    | 0 15 10 ? * FRIL
            QUARTZ     | 0 15 10 ? * FRIL          | AWS        | cron(15 10 ? * 6L *)
            SPRING     | 0 15 10 * * 5#3           | AWS        | cron(15 10 ? * 6#3 *)
            QUARTZ     | 0 0/30 9-17 * * ?         | UNIX       | */30 9-17 * * *
            QUARTZ     | 0 5/10 22-2 * * ?         | UNIX       | 5-59/10 0-2,22,23 * * *
            QUARTZ     | 0 0 22-2 * * ?            | AWS        | cron(0 22-2 * * ? *)
            QUARTZ     | 0 0 0 L 4 ?               | UNIX       | 0 0 30 4 *
            QUARTZ     | 0 0 0 L 3-6 ?             | GITHUB     | 0 0 31 3,5 * + 0 0 30 4,6 *
            QUARTZ     | 0 0 9 ? * FRI#3           | JENKINS    | 0 9 15-21 * 5
            QUARTZ     | 0 0 9 ? * MON#1           | UNIX       | 0 9 */31,1-7 * MON
            QUARTZ     | 0 0 9 15W * ?             | AZURE      | 0 0 9 15,16 * MON + 0 0 9 15 * TUE-THU + 0 0 9 14,15 * FRI
            QUARTZ     | 0 0 9 1 1 ? 2030/2        | ALIBABA    | 0 0 9 1 1 ? 2030/2
            QUARTZ     | 5 30 8 15 6 ? 2030        | AWS        | at(2030-06-15T08:30:05)
            ALIBABA    | 0 0 9 1 1 ? 2030/2        | QUARTZ     | 0 0 9 1 1 ? 2030-2098/2
            ALIBABA    | 0 0 9 * * ? Asia/Tokyo    | JENKINS    | 'TZ=Asia/Tokyo\n0 9 * * *'
            AWS        | at(2030-06-15T08:30:00)   | ALIBABA    | 0 30 8 15 6 ? 2030
            AZURE      | 0 0 21-3 * September Mon  | UNIX       | 0 3-21 * SEP MON
            JENKINS    | '0 1,2 * * *\n0 2,3 * * *' | UNIX       | 0 1,2 * * * + 0 3 * * *
            UNIX       | */15 9-17 * * 1-5         | SYSTEMD    | Mon..Fri *-*-* 09..17:00/15:00
            UNIX       | */7 */6 * * *             | SYSTEMD    | *-*-* 00..18/6:00..56/7:00
            UNIX       | 0 5 13 * 5                | SYSTEMD    | *-*-13 05:00:00 + Fri *-*-* 05:00:00
            QUARTZ     | 0 15 10 ? * 6L            | SYSTEMD    | Fri *-*~01..07 10:15:00
            SPRING     | 0 0 9 L,L-25 * *          | SYSTEMD    | *-*~01 09:00:00 + *-*~26 09:00:00
            ALIBABA    | 0 0 9 * * ? Asia/Tokyo    | SYSTEMD    | *-*-* 09:00:00 Asia/Tokyo
            SYSTEMD    | Mon *-05~7/1              | QUARTZ     | 0 0 0 ? 5 MONL
            UNIX       | 0,15 9 * * *              | SYSTEMD    | *-*-* 09:00,15
            SYSTEMD    | weekly                    | UNIX       | 0 0 * * MON
            SYSTEMD    | *:0/15                    | UNIX       | */15 * * * *
            SPRING     | 0 0 12 * * *              | SUPERCRONIC | 0 12 * * *
            SPRING     | 30 0 12 * * *             | SUPERCRONIC | 30 0 12 * * * *
            SPRING     | 30 0 12 * * *             | AIRFLOW    | 0 12 * * * 30
            QUARTZ     | 0 0 9 LW * ?              | AIRFLOW    | 0 9 31W * *
            QUARTZ     | 0 0 9 ? * FRIL            | AIRFLOW    | 0 9 * * L5
            GITLAB     | 0 9 1-20 * 1#4            | AIRFLOW    | 0 9 1-20 * * + 0 9 * * MON#4
            AIRFLOW    | 0 9 30W * *               | QUARTZ     | 0 0 9 30W 1,3-12 ? + 0 0 9 LW 2 ?
            SPRING     | 0 0 9 13 * FRI            | GITLAB     | 0 9 13 * FRI&
            QUARTZ     | 0 0 9 L-3 * ?             | GITLAB     | 0 9 -4 * *
            SYSTEMD    | *-*~1..7                  | GITLAB     | 0 0 -7-L * *
            GITLAB     | 0 22-24 * * 5#-2          | SYSTEMD    | Fri *-*~08..14 00,22,23:00:00
            UNIX       | 0 5 13 * 5                | CRON4J     | '0 5 13 * *|0 5 * * FRI'
            UNIX       | 0 9 * * 1-5               | CLOUDFLARE | 0 9 * * MON-FRI
            QUARTZ     | 0 0 22-2 * * ?            | CLOUDFLARE | 0 0-2,22,23 * * *
            CLOUDFLARE | 0 9 * * 1-5               | VERCEL     | 0 9 * * 0-4
            UNIX       | 0 5 13 * 5                | VERCEL     | 0 5 13 * * + 0 5 * * 5
            QUARTZ     | 0 5/10 * * * ?            | GOOGLE     | 5-59/10 * * * *
            JENKINS    | H/15 H * * *              | UNIX       | 1,16,31,46 16 * * *
            """)
    void writesWhatAPersonWould(Dialect from, String text, Dialect to, String expected) {
        assertThat(texts(Conversion.of(Cron.parse(text, from).forJob("job"), to)))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            QUARTZ | */10 * * * * ?      | UNIX    | unix has no seconds field, so the seconds (*/10) would be lost
            QUARTZ | 0 0 0 * * ? 2030    | SPRING  | spring has no year field, so the years (2030) would be lost
            QUARTZ | 0 0 0 L * ?         | UNIX    | unix has no way to name the days of 'L', which depend on the month's length or weekdays
            QUARTZ | 0 0 0 * * ? 2150    | ALIBABA | alibaba can name only the years 1970-2099, in none of which it fires
            SPRING | 0 0 0 31W * *       | QUARTZ  | quartz reads W otherwise in a month that ends on that day, when it is a Sunday
            GITLAB | 0 9 L * 1#2         | UNIX    | unix has no way to name the days of 'L' and '1#2', which depend on the month's length or weekdays
            UNIX   | 0 0 30 2 *          | GITLAB  | it never fires, and gitlab refuses a date that does not exist
            SPRING | 0 0 0 13 * FRI      | QUARTZ  | quartz cannot require both this day of month and this day of week, so one of them would be lost
            """)
    void saysWhatWouldBeLost(Dialect from, String text, Dialect to, String loss) {
        Conversion conversion = Conversion.of(Cron.parse(text, from), to);
        assertThat(conversion.isExact()).isFalse();
        assertThat(conversion.results()).isEmpty();
        assertThat(conversion.notes(NOW)).startsWith(loss);
        assertThat(conversion.noteDetails(NOW))
                .filteredOn(note -> note.code() != NoteCode.NO_COVER)
                .containsExactly(new Note(NoteCode.NOT_EXACT, Severity.ERROR, loss));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            UNIX    | 0 5 13 * 5             | QUARTZ  | UTC          | next at 05:00 on Friday 2027-08-13
            UNIX    | 30 2 * * *             | SPRING  | Europe/Paris | 02:30 on Sunday 2027-03-28 does not exist in Europe/Paris: unix runs it when the gap ends, but spring skips the run
            UNIX    | 30 2 * * *             | QUARTZ  | UTC          | in a zone with daylight saving, when a clock change repeats
            SUPERCRONIC | 0 9 * * 0-7        | UNIX    | UTC          | runs on Sundays only
            AIRFLOW | 0 9 1-7 * 1#1          | UNIX    | UTC          | not this bug
            UNIX    | * * * * *              | GITHUB  | UTC          | once in 5 minutes at most
            SPRING  | */5 * * * * *          | ALIBABA | UTC          | refuses runs less than 10 seconds apart
            QUARTZ  | 0 0 9 1 1 ? 2030/2     | ALIBABA | UTC          | also fires outside them
            ALIBABA | 0 0 9 * * ? Asia/Tokyo | UNIX    | UTC          | the times are those of Asia/Tokyo
            """)
    void notesWhatStillDiffers(Dialect from, String text, Dialect to, ZoneId zone, String note) {
        assertThat(Conversion.of(Cron.parse(text, from), to).notes(NOW.withZoneSameInstant(zone)))
                .anyMatch(found -> found.contains(note));
    }

    @Test
    void keepsTheTrapOfAPlatformsFinding() {
        assertThat(Conversion.of(Cron.parse("*/5 * * * * *", Dialect.SPRING), Dialect.ALIBABA)
                        .noteDetails(NOW))
                .anyMatch(note -> note.code() == Trap.TOO_FREQUENT && note.severity() == Severity.ERROR);
    }

    @Test
    void keepsAChosenRuleWithinADialect() {
        Cron cron = Cron.parse("30 2 * * *").with(DstRule.SECOND_PASS);
        assertThat(Conversion.of(cron, Dialect.UNIX).results())
                .extracting(Cron::dstRule)
                .containsExactly(DstRule.SECOND_PASS);
    }

    @Test
    void hasNoNoteForAPlainCase() {
        Schedule nightly = Cron.parse("30 2 * * *").in(ZoneId.of("Asia/Tokyo"));
        assertThat(Conversion.of(nightly, Dialect.QUARTZ, NOW.toInstant()).notes(NOW))
                .isEmpty();
        Schedule quarters = Cron.parse("*/15 * * * *").in(ZoneId.of("Asia/Tokyo"));
        assertThat(Conversion.of(quarters, Dialect.GITHUB, NOW.toInstant()).notes(NOW))
                .isEmpty();
        assertThat(Conversion.of(Cron.parse("0 9 * * 1-5"), Dialect.QUARTZ).notes(NOW))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 0/10 13-16 * * ?  | UTC              | Asia/Tokyo    | QUARTZ | 0 0/10 0,1,22,23 * * ?
            0 0 8 ? * MON-FRI   | Asia/Tokyo       | UTC           | GITHUB | 0 23 * * SUN-THU
            0 0 3 1 * ?         | Asia/Tokyo       | UTC           | AWS    | cron(0 18 L * ? *)
            0 0,45 9 * * ?      | Asia/Kolkata     | UTC           | UNIX   | 30 3 * * * + 15 4 * * *
            0 0 9 * * ?         | Europe/Paris     | Europe/London | UNIX   | 0 8 * * *
            0 */5 * * * ?       | America/New_York | UTC           | UNIX   | */5 * * * *
            0 0 9 * 7 ?         | America/New_York | UTC           | UNIX   | 0 13 * 7 *
            0 0 23 31 12 ? 2030 | UTC              | Asia/Tokyo    | QUARTZ | 0 0 8 1 1 ? 2031
            0 0 23 28 2 ? 2032  | UTC              | Asia/Tokyo    | QUARTZ | 0 0 8 29 2 ? 2032
            0 1 0 * 2 ?         | Asia/Tokyo       | UTC           | AWS    | cron(1 15 31 1 ? *) + cron(1 15 1-27 2 ? *) + cron(1 15 L-1 2 ? *)
            0 0 9 * * ?         | America/New_York | UTC           | UNIX   | the offset between America/New_York and UTC changes, so the runs would be 60 minutes late from 2027-03-14 to 2027-11-07
            0 0 3 1 * ?         | Asia/Tokyo       | UTC           | GITHUB | in UTC it falls on other days, which github cannot name
            0 0 23 28 * ?       | UTC              | Asia/Tokyo    | QUARTZ | a run would move across the end of February, to a day that depends on whether the year is a leap year
            """)
    void movesToAnotherZoneOrSaysWhyNot(String text, ZoneId from, ZoneId to, Dialect dialect, String expected) {
        Conversion conversion = Conversion.of(Cron.parse(text, Dialect.QUARTZ).in(from), dialect, to, NOW.toInstant());
        assertThat(conversion.loss().orElse(texts(conversion))).isEqualTo(expected);
    }

    @Test
    void everyResultFiresAsItsSourceDoesAndSuitsTheRealPlatform() throws ParseException {
        Samples samples = new Samples();
        Linter linter = Linter.using(Clock.fixed(NOW.toInstant(), UTC));
        int exact = 0;
        Dialect[] dialects = Dialect.values();
        int pairs = dialects.length * dialects.length;
        for (int round = 0; round < pairs * 30; round++) {
            Sample sample = samples.next(dialects[round % dialects.length]);
            Dialect target = dialects[round / dialects.length % dialects.length];
            Conversion conversion = Conversion.of(sample.cron(), target);
            String label = sample + " to " + target + ": " + conversion.results() + conversion.notes(NOW);
            assertThat(conversion.loss().orElse("")).as(label).doesNotContain("no text that");
            for (Cron result : conversion.results()) {
                assertThat(linter.check(result))
                        .as(label)
                        .noneMatch(Finding::isRefusedSpelling)
                        .noneMatch(finding -> target != sample.dialect()
                                && (finding.kind() == Trap.DAY_JOIN_BUG || finding.kind() == Trap.DAY_LIST_BUG));
                acceptOnThePlatform(result);
            }
            if (conversion.isExact()) {
                exact++;
                List<Schedule> results = conversion.results().stream()
                        .map(result -> result.in(UTC))
                        .toList();
                int time = sample.cron()
                        .in(UTC)
                        .next(Instant.EPOCH)
                        .map(first -> (int) (first.getEpochSecond() % 86_400))
                        .orElse(0);
                for (int probe = 0; probe < 300; probe++) {
                    var wall = LocalDate.of(2020, 1, 1)
                            .plusDays(samples.random().nextInt(9000))
                            .atStartOfDay()
                            .plusSeconds(probe % 3 > 0 ? time : samples.random().nextInt(1440) * 60L);
                    assertThat(results.stream().anyMatch(result -> result.matches(wall.toInstant(UTC))))
                            .as(() -> label + " at " + wall)
                            .isEqualTo(sample.matches(wall));
                }
            }
        }
        assertThat(exact).isGreaterThan(pairs * 20);
    }

    private static void acceptOnThePlatform(Cron result) throws ParseException {
        if (result.dialect() == Dialect.QUARTZ) {
            org.quartz.CronExpression.validateExpression(result.text());
        } else if (result.dialect() == Dialect.SPRING) {
            CronExpression.parse(result.text());
        }
    }

    @Test
    void everyMoveFiresAtTheSameInstants() {
        Samples samples = new Samples();
        List<ZoneId> zones = List.of(
                UTC, ZoneId.of("Asia/Kathmandu"), ZoneId.of("Pacific/Kiritimati"), ZoneId.of("Pacific/Pago_Pago"));
        int exact = 0;
        for (int round = 0; round < 800; round++) {
            Sample sample = samples.next();
            Schedule source = sample.cron().in(zones.get(round % 4));
            ZoneId zone = zones.get(round / 4 % 4);
            Conversion conversion = Conversion.of(source, samples.dialect(), zone, NOW.toInstant());
            assertThat(conversion.loss().orElse(""))
                    .as("%s to %s", source, zone)
                    .doesNotContain("no text that");
            for (int probe = 0; probe < 20 && conversion.isExact(); probe++) {
                Instant after = NOW.toInstant().plusSeconds(samples.random().nextInt(300_000_000));
                assertThat(conversion.results().stream()
                                .flatMap(result -> result.in(zone).next(after).stream())
                                .min(Instant::compareTo))
                        .as("%s to %s: %s", source, zone, conversion.results())
                        .isEqualTo(source.next(after));
            }
            exact += conversion.isExact() ? 1 : 0;
        }
        assertThat(exact).isGreaterThan(300);
    }

    static String texts(Conversion conversion) {
        return conversion.results().stream().map(Cron::toString).collect(Collectors.joining(" + "));
    }
}
