package dev.cronglot;

import static java.time.ZoneOffset.UTC;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.cronglot.calendar.DstRule;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.zone.ZoneOffsetTransition;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScheduleTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            UNIX   | 30 9 * * 3         | UTC              | 2025-09-02T00:00:00Z     | 2025-08-27T09:30:00Z | 2025-08-20T09:30:00Z
            QUARTZ | 0 0 0 1 6 ? 2010/3 | UTC              | 2024-02-01T00:00:00Z     | 2022-06-01T00:00:00Z | 2019-06-01T00:00:00Z
            QUARTZ | 0 0 9 ? * FRI-SUN  | UTC              | 2025-06-11T00:00:00Z     | 2025-06-08T09:00:00Z | 2025-06-07T09:00:00Z
            UNIX   | 10 * * * *         | UTC              | 2025-06-11T08:40:00.321Z | 2025-06-11T08:10:00Z | 2025-06-11T07:10:00Z
            UNIX   | 0 7 * * *          | America/Santiago | 2024-09-08T06:00:00Z     | 2024-09-07T11:00:00Z | 2024-09-06T11:00:00Z
            UNIX   | 0 5 29 * *         | UTC              | 2028-03-10T00:00:00Z     | 2028-02-29T05:00:00Z | 2028-01-29T05:00:00Z
            UNIX   | 0 20 29 2 *        | UTC              | 2028-02-29T08:00:00Z     | 2024-02-29T20:00:00Z | 2020-02-29T20:00:00Z
            UNIX   | 0 4 12,30 * *      | UTC              | 2025-03-12T04:00:00Z     | 2025-02-12T04:00:00Z | 2025-01-30T04:00:00Z
            UNIX   | 0 15 * * *         | UTC              | 2025-06-11T15:00:00.250Z | 2025-06-11T15:00:00Z | 2025-06-10T15:00:00Z
            UNIX   | 35 2 * * *         | America/Chicago  | 2025-03-09T08:05:00Z     | 2025-03-09T08:00:00Z | 2025-03-08T08:35:00Z
            """)
    void looksBack(Dialect dialect, String text, ZoneId zone, Instant before, Instant last, Instant earlier) {
        Cron cron = Cron.parse(text, dialect);
        assertThat(cron.in(zone).before(before).limit(2)).containsExactly(last, earlier);
        assertThat(cron.previous(before.atZone(zone))).contains(last.atZone(zone));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            gap: moved to its end    | UNIX        | 30 2 * * *   | Europe/Paris        | 2027-03-27T12:00Z | 03-28T03:00+02:00 03-29T02:30+02:00
            gap: skipped             | BOTH_PASSES | 30 2 * * *   | Europe/Paris        | 2027-03-27T12:00Z | 03-29T02:30+02:00 03-30T02:30+02:00
            gap: wildcard skipped    | UNIX        | */30 2 * * * | Europe/Paris        | 2027-03-27T12:00Z | 03-29T02:00+02:00 03-29T02:30+02:00
            overlap: once            | UNIX        | 30 2 * * *   | Europe/Paris        | 2027-10-30T12:00Z | 10-31T02:30+02:00 11-01T02:30+01:00
            overlap: first           | FIRST_PASS  | 30 2 * * *   | Europe/Paris        | 2027-10-30T12:00Z | 10-31T02:30+02:00 11-01T02:30+01:00
            overlap: second          | SECOND_PASS | 30 2 * * *   | Europe/Paris        | 2027-10-30T12:00Z | 10-31T02:30+01:00 11-01T02:30+01:00
            overlap: both            | BOTH_PASSES | 30 2 * * *   | Europe/Paris        | 2027-10-30T12:00Z | 10-31T02:30+02:00 10-31T02:30+01:00
            half an hour             | UNIX        | 15 2 * * *   | Australia/Lord_Howe | 2023-09-30T00:00Z | 10-01T02:30+11:00 10-02T02:15+11:00
            at midnight              | UNIX        | 0 0 * * *    | America/Sao_Paulo   | 2018-11-03T12:00Z | 11-04T01:00-02:00 11-05T00:00-02:00
            a whole day is not owed  | UNIX        | 0 12 * * *   | Pacific/Apia        | 2011-12-29T12:00Z | 12-29T12:00-10:00 12-31T12:00+14:00
            """)
    void followsItsRuleWhenTheClocksChange(
            String name, DstRule rule, String text, ZoneId zone, ZonedDateTime after, String expected) {
        assertThat(Cron.parse(text)
                        .in(zone, rule)
                        .after(after.toInstant())
                        .limit(2)
                        .map(time ->
                                time.atZone(zone).toOffsetDateTime().toString().substring(5))
                        .collect(Collectors.joining(" ")))
                .isEqualTo(expected);
    }

    @Test
    void waitsFortyYearsAcross2100() {
        assertThat(Cron.parse("0 0 29 2 */7")
                        .in(ZoneId.of("America/New_York"))
                        .next(Instant.parse("2088-03-01T00:00:00Z")))
                .contains(Instant.parse("2128-02-29T05:00:00Z"));
    }

    @ParameterizedTest
    @CsvSource({"UTC", "+18:00", "-18:00", "America/New_York", "Pacific/Kiritimati"})
    void spansTheYears1To9999AndNoMore(ZoneId zone) {
        Schedule schedule = Cron.parse("* * * * * *").in(zone);
        Instant first = ZonedDateTime.of(1, 1, 1, 0, 0, 0, 0, zone).toInstant();
        Instant last = ZonedDateTime.of(9999, 12, 31, 23, 59, 59, 0, zone).toInstant();
        assertThat(schedule.next(Instant.MIN)).contains(first);
        assertThat(schedule.previous(Instant.MAX)).contains(last);
        assertThat(schedule.previous(first)).isEmpty();
        assertThat(schedule.previous(Instant.MIN)).isEmpty();
        assertThat(schedule.next(last)).isEmpty();
        assertThat(schedule.next(Instant.MAX)).isEmpty();
        assertThat(schedule.matches(Instant.MIN)).isFalse();
        assertThat(schedule.count(Instant.MIN, Instant.MAX))
                .isEqualTo(last.getEpochSecond() - first.getEpochSecond() + 1);
        assertThat(schedule.count(last, first)).isZero();
    }

    @Test
    void firesOnWholeSecondsOnly() {
        Schedule schedule = Cron.parse("* * * * *").in(UTC);
        Instant firing = Instant.parse("2027-01-01T00:00:00Z");
        assertThat(schedule.matches(firing)).isTrue();
        assertThat(schedule.matches(firing.plusNanos(1))).isFalse();
        assertThat(schedule.next(firing.minusNanos(1))).contains(firing);
        assertThat(schedule.count(firing, firing.plusNanos(1))).isOne();
        assertThat(schedule.count(firing.plusNanos(1), firing.plusSeconds(60))).isZero();
    }

    @Test
    void anotherKindAnswersAsAPatternWithTheSameFirings() {
        Schedule pattern = Cron.parse("0,1,30 0 0 1 1 ? 2027", Dialect.QUARTZ).in(UTC);
        Schedule listed = new ListedSchedule(pattern.after(Instant.MIN).toList());
        List<Instant> probes = new ArrayList<>(List.of(Instant.MIN, Instant.MAX));
        pattern.after(Instant.MIN).forEach(at -> probes.addAll(List.of(at.minusNanos(1), at, at.plusNanos(1))));
        assertThat(probes).hasSize(11);
        for (Instant from : probes) {
            assertThat(listed.matches(from)).as("at %s", from).isEqualTo(pattern.matches(from));
            assertThat(listed.before(from).toList())
                    .isEqualTo(pattern.before(from).toList());
            for (Instant to : probes) {
                assertThat(listed.count(from, to)).as("%s to %s", from, to).isEqualTo(pattern.count(from, to));
            }
        }
    }

    @Test
    void onlyAPatternHasAnExpressionAndWallClockTimes() {
        Cron cron = Cron.parse("30 2 * * *");
        ZoneId paris = ZoneId.of("Europe/Paris");
        Instant moved = Instant.parse("2027-03-28T01:00:00Z");
        assertThat(cron.in(paris).asCron()).containsSame(cron);
        assertThat(cron.in(paris).clockChangeAt(moved)).isPresent();

        Schedule listed = new ListedSchedule(List.of(moved));
        assertThat(listed.asCron()).isEmpty();
        assertThatIllegalStateException()
                .isThrownBy(listed::cron)
                .withMessage("this schedule is not a cron expression: " + listed);
        assertThat(listed.clockChangeAt(moved)).isEmpty();
        assertThat(listed.firstRunAffectedBy(paris.getRules().nextTransition(moved.minusSeconds(1))))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            UNIX        | 30 2 * * *   | MOVED   | FIRST_PASS
            UNIX        | */60 2 * * * | SKIPPED | REPEATED
            BOTH_PASSES | 30 2 * * *   | SKIPPED | REPEATED
            BOTH_PASSES | */60 2 * * * | SKIPPED | REPEATED
            FIRST_PASS  | 30 2 * * *   | SKIPPED | FIRST_PASS
            FIRST_PASS  | */60 2 * * * | SKIPPED | FIRST_PASS
            SECOND_PASS | 30 2 * * *   | SKIPPED | SECOND_PASS
            SECOND_PASS | */60 2 * * * | SKIPPED | SECOND_PASS
            """)
    void namesWhatEachRuleDoes(DstRule rule, String text, ClockEffect inGap, ClockEffect inOverlap) {
        Cron cron = Cron.parse(text);
        assertThat(ClockEffect.inGap(rule, cron.isFixedTime())).isEqualTo(inGap);
        assertThat(ClockEffect.inOverlap(rule, cron.isFixedTime())).isEqualTo(inOverlap);
    }

    /** These zones have changes of half an hour, one, two, three and more hours, and a day, in both directions. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Europe/Paris",
                "Australia/Lord_Howe",
                "Antarctica/Troll",
                "Antarctica/Casey",
                "Pacific/Kwajalein"
            })
    void reportsTheEffectThatItsFiringsShow(ZoneId zone) {
        for (ZoneOffsetTransition change : zone.getRules().getTransitions()) {
            LocalDateTime time = (change.isGap() ? change.getDateTimeBefore() : change.getDateTimeAfter())
                    .plusMinutes(1)
                    .withSecond(0);
            String date = " " + time.getHour() + " " + time.getDayOfMonth() + " * *";
            for (DstRule rule : DstRule.values()) {
                Schedule schedule = Cron.parse(time.getMinute() + date).in(zone, rule);
                boolean first = schedule.matches(time.toInstant(change.getOffsetBefore()));
                boolean second = schedule.matches(time.toInstant(change.getOffsetAfter()));
                ClockEffect inGap = schedule.matches(change.getInstant())
                        ? ClockEffect.MOVED
                        : first ? ClockEffect.SHIFTED : ClockEffect.SKIPPED;
                ClockEffect inOverlap =
                        !first ? ClockEffect.SECOND_PASS : second ? ClockEffect.REPEATED : ClockEffect.FIRST_PASS;
                assertThat(schedule.firstRunAffectedBy(change))
                        .as("%s at %s", rule, change)
                        .contains(new AffectedRun(change, time, change.isGap() ? inGap : inOverlap));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"2027-01-08T17:50:20Z, 228280, 2027-01-11T09:15:00Z", "2027-01-08T17:20:20Z, 1480, 2027-01-08T17:45:00Z"
    })
    void agreesWithTheWorkedExampleOfTheSearch(Instant from, long distance, Instant next) {
        assertThat(Cron.parse("15,45 9-17 * * MON-FRI").in(UTC).next(from))
                .contains(next)
                .contains(from.plusSeconds(distance));
    }
}
