package dev.cronglot.convert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cronglot.AffectedRun;
import dev.cronglot.Cron;
import dev.cronglot.Dialect;
import dev.cronglot.Samples;
import dev.cronglot.Schedule;
import dev.cronglot.internal.pattern.MaskPattern;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The short cuts of a move give what the long way gives, whichever zones and present came before. */
class ZoneMoveTest {
    private static final Instant NOW = Instant.parse("2027-01-02T12:00:00Z");
    private static final ZoneId UTC = ZoneId.of("UTC");
    private static final List<ZoneId> ZONES = Stream.of(
                    "UTC", "Europe/Paris", "Europe/London", "America/Santiago", "Australia/Lord_Howe", "America/Nuuk")
            .map(ZoneId::of)
            .toList();

    private final Samples samples = new Samples();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 9 * * *      | true
            5 * * * 1      | true
            * * * 1-7 *    | true
            0 9 1 1,7 *    | true
            */5 * * * *    | false
            0 9 4 1 *      | false
            0 9 * 5-8 *    | false
            """)
    void seesAtAGlanceThatMostJobsCannotLeaveParis(String text, boolean fails) {
        assertThat(new ZoneMove(WallTimes.of(Cron.parse(text)), ZoneId.of("Europe/Paris"), UTC, NOW).failsAtAGlance())
                .isEqualTo(fails);
    }

    @Test
    void whatFailsAtAGlanceFailsTheProofToo() {
        int failed = 0;
        for (int round = 0; round < 1500; round++) {
            ZoneMove move = new ZoneMove(WallTimes.of(sample()), zone(), zone(), present());
            if (move.failsAtAGlance()) {
                failed++;
                assertThatThrownBy(move::patterns, "%s to %s", move.schedule, move.target)
                        .isInstanceOf(Loss.class);
            }
        }
        assertThat(failed).isGreaterThan(300);
    }

    @Test
    void aMovedJobHasANoteJustWhereItsRunsDifferNearAClockChange() {
        int noted = 0;
        for (int round = 0; round < 1500; round++) {
            Schedule source = sample().in(zone());
            ZoneId target = zone();
            Instant now = present();
            Conversion conversion = Conversion.of(source, Dialect.QUARTZ, target, now);
            if (conversion.isExact()) {
                boolean differs = Stream.concat(changes(source.zone(), now, 2), changes(target, now, 2))
                        .anyMatch(change -> differsNear(change, source, conversion.results(), target));
                assertThat(conversion.noteDetails(now.atZone(source.zone())).stream()
                                .anyMatch(note -> note.code() == NoteCode.CLOCK_CHANGE))
                        .as("%s to %s at %s", source, target, now)
                        .isEqualTo(differs);
                noted += differs ? 1 : 0;
            }
        }
        assertThat(noted).isGreaterThan(10);
    }

    @Test
    void aComingChangeMissesNoRun() {
        int met = 0;
        for (int round = 0; round < 500; round++) {
            Schedule schedule = sample().in(zone());
            MaskPattern pattern = MaskPattern.all(schedule.cron().patterns()).get(0);
            Instant now = present();
            ComingChange coming = ComingChange.after(schedule.zone(), now);
            for (ZoneOffsetTransition change : changes(schedule.zone(), now, 12).toList()) {
                assertThat(coming.transition).isEqualTo(change);
                AffectedRun run = schedule.firstRunAffectedBy(change).orElse(null);
                if (run != null) {
                    met++;
                    assertThat(coming.isInHours(pattern.hourMask())
                                    && coming.mayFallOnADayOf(new MaskPattern[] {pattern}))
                            .as("%s at %s", schedule, change)
                            .isTrue();
                }
                coming = coming.next();
            }
        }
        assertThat(met).isGreaterThan(100);
    }

    private static boolean differsNear(ZoneOffsetTransition change, Schedule source, List<Cron> results, ZoneId zone) {
        Instant from = change.getInstant().minus(Duration.ofHours(3));
        Instant to = change.getInstant().plus(Duration.ofHours(3));
        return !results.stream()
                .flatMap(result -> result.in(zone).after(from).takeWhile(to::isAfter))
                .distinct()
                .sorted()
                .toList()
                .equals(source.after(from).takeWhile(to::isAfter).toList());
    }

    private static Stream<ZoneOffsetTransition> changes(ZoneId zone, Instant after, int count) {
        return Stream.iterate(
                        zone.getRules().nextTransition(after),
                        change -> change != null,
                        change -> zone.getRules().nextTransition(change.getInstant()))
                .limit(count);
    }

    private Cron sample() {
        return samples.next(samples.random().nextBoolean() ? Dialect.UNIX : Dialect.AWS)
                .cron();
    }

    private ZoneId zone() {
        return ZONES.get(samples.random().nextInt(ZONES.size()));
    }

    /** One of a few, so that some calls find the last one's work and others do not. */
    private Instant present() {
        return NOW.plus(Duration.ofDays(100L * samples.random().nextInt(4)));
    }
}
