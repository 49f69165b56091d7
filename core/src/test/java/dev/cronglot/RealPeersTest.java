package dev.cronglot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronglot.Samples.Sample;
import java.text.ParseException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.zone.ZoneOffsetTransition;
import java.util.Date;
import java.util.List;
import java.util.Optional;
import java.util.TimeZone;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.scheduling.support.CronExpression;

/** Compares with the real Quartz and Spring jars. Where they contradict their manuals, the bug is named and pinned. */
@SuppressWarnings("JavaUtilDate")
class RealPeersTest {
    private static final List<ZoneId> ZONES = List.of(
            ZoneId.of("UTC"), ZoneId.of("America/New_York"), ZoneId.of("Europe/Berlin"), ZoneId.of("Asia/Kathmandu"));

    private final Samples samples = new Samples();

    @Test
    void agreesWithQuartzOutsideItsKnownBugs() throws ParseException {
        for (int round = 0; round < 6000; round++) {
            Sample sample = samples.next(Dialect.QUARTZ, round % 4 == 0);
            ZonedDateTime start = start();
            // Quartz keeps the asker's time of day on its way to a W day, so it is asked at midnight on the eve of a
            // month.
            if (sample.text().matches(".*[\\dL]W .*")) {
                start = start.toLocalDate()
                        .withDayOfMonth(1)
                        .atStartOfDay(start.getZone())
                        .minusSeconds(1);
            }
            if (!isInFirstPass(start.plusSeconds(1))) {
                assertThat(next(sample.cron(), start))
                        .as("%s after %s", sample, start)
                        .isEqualTo(quartz(sample.text(), start));
            }
        }
    }

    @Test
    void agreesWithSpringOutsideItsKnownBugs() {
        for (int round = 0; round < 6000; round++) {
            Sample sample = samples.next(Dialect.SPRING, round % 4 == 0);
            ZonedDateTime start = start();
            // Spring's two W bugs need it to look from Sunday the 2nd, or from a Friday that ends a month.
            boolean weekdayBug = sample.text().matches(".* (1|29|30|31)W .*");
            Optional<Instant> ours = next(sample.cron(), start);
            Optional<Instant> theirs = spring(sample.text(), start);
            boolean gaveUp = theirs.isEmpty()
                    && ours.isPresent()
                    && ours.get().isAfter(start.plusYears(10).toInstant());
            if (!weekdayBug && !gaveUp) {
                assertThat(ours).as("%s after %s", sample, start).isEqualTo(theirs);
            }
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            Quartz, asked in a first pass, loses the second | 0 45 1 * * ?      | 2024-11-03T01:50-04:00[America/New_York] | 2024-11-03T06:45:00Z | 2024-11-04T06:45:00Z
            Quartz keeps the time of day on its way to W    | 0 0 9,17 15W * ?  | 2024-01-10T12:00Z                        | 2024-01-15T09:00:00Z | 2024-01-15T17:00:00Z
            Quartz loses a W day that moved to Monday       | 0 0 9 15W * ?     | 2024-09-16T08:00Z                        | 2024-09-16T09:00:00Z | 2024-10-15T09:00:00Z
            Quartz lets one W item hide another             | 0 0 9 15W,20W * ? | 2024-06-14T09:00Z                        | 2024-06-20T09:00:00Z | 2024-07-15T09:00:00Z
            Quartz loses L-n beside a plain day             | 0 0 0 L-3,26 * ?  | 2010-02-01T00:00Z                        | 2010-02-25T00:00:00Z | 2010-02-26T00:00:00Z
            Spring spills L-28 into the month before        | 0 0 0 L-28 * *    | 2023-01-04T00:00Z                        | 2023-03-03T00:00:00Z | 2023-01-31T00:00:00Z
            Spring loses the first pass at midnight         | 0 0 0 * * *       | 2023-11-04T08:00-04:00[America/Havana]   | 2023-11-05T04:00:00Z | 2023-11-05T05:00:00Z
            Spring loses 1W from Sunday the 2nd             | 0 0 9 1W * *      | 2024-06-02T08:00Z                        | 2024-06-03T09:00:00Z | 2024-07-01T09:00:00Z
            Spring fires 31W in a month of 30 days          | 0 0 9 31W * *     | 2021-04-30T08:00Z                        | 2021-05-31T09:00:00Z | 2021-04-30T09:00:00Z
            """)
    void followsTheManualWhereThePeerDoesNot(String bug, String text, ZonedDateTime start, Instant ours, Instant theirs)
            throws ParseException {
        boolean isQuartz = bug.startsWith("Quartz");
        assertThat(next(Cron.parse(text, isQuartz ? Dialect.QUARTZ : Dialect.SPRING), start))
                .contains(ours);
        assertThat(isQuartz ? quartz(text, start) : spring(text, start)).contains(theirs);
    }

    /** Half of the starts lie in the hours around a clock change. */
    private ZonedDateTime start() {
        ZoneId zone = ZONES.get(samples.random().nextInt(ZONES.size()));
        Instant start = Instant.ofEpochSecond(samples.random().nextLong(1_500_000_000L, 2_000_000_000L));
        ZoneOffsetTransition change = zone.getRules().nextTransition(start);
        boolean near = change != null && samples.random().nextBoolean();
        return (near ? change.getInstant().plusSeconds(samples.random().nextInt(-20_000, 7200)) : start).atZone(zone);
    }

    private static boolean isInFirstPass(ZonedDateTime time) {
        return !time.equals(time.withLaterOffsetAtOverlap());
    }

    private static Optional<Instant> next(Cron cron, ZonedDateTime start) {
        return cron.next(start).map(ZonedDateTime::toInstant);
    }

    private static Optional<Instant> quartz(String text, ZonedDateTime start) throws ParseException {
        var quartz = new org.quartz.CronExpression(text);
        quartz.setTimeZone(TimeZone.getTimeZone(start.getZone()));
        return Optional.ofNullable(quartz.getNextValidTimeAfter(Date.from(start.toInstant())))
                .map(Date::toInstant);
    }

    private static Optional<Instant> spring(String text, ZonedDateTime start) {
        return Optional.ofNullable(CronExpression.parse(text).next(start)).map(ZonedDateTime::toInstant);
    }
}
