package dev.cronglot.convert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;

import dev.cronglot.ClockEffect;
import dev.cronglot.Cron;
import dev.cronglot.Dialect;
import dev.cronglot.Samples;
import dev.cronglot.Samples.Sample;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Optional;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparisonTest {
    private static final ZonedDateTime NOW = ZonedDateTime.parse("2027-01-02T12:00+01:00[Europe/Paris]");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SPRING  | 0 0 9 8-14 * WED     | QUARTZ  | 0 0 9 ? * 4#2      | SAME
            UNIX    | 0 0 30 2 *           | UNIX    | 5 5 31 4 *         | SAME
            QUARTZ  | 0 0 0 L 2 ? 2100     | QUARTZ  | 0 0 0 28 2 ? 2100  | SAME
            JENKINS | '0 1 * * *\n0 2 * * *' | UNIX  | 0 1,2 * * *        | SAME
            JENKINS | 0 5 13 * 5           | UNIX    | 0 5 13 * 5         | CONTAINED
            QUARTZ  | 0 0 0 1 1 ? 2030/2   | ALIBABA | 0 0 0 1 1 ? 2030/2 | CONTAINS
            QUARTZ  | 0 0 0 L 2 ?          | UNIX    | 0 0 28 2 *         | OVERLAPPING
            QUARTZ  | 0 15 10 ? * 6L       | ALIBABA | 0 15 10 ? * 6L     | DISJOINT
            """)
    void decidesTheRelation(Dialect one, String first, Dialect other, String second, Relation relation) {
        assertThat(Comparison.of(Cron.parse(first, one), Cron.parse(second, other))
                        .relation())
                .isEqualTo(relation);
    }

    @Test
    void showsWhereTheRulesForClockChangesPart() {
        assertThat(Comparison.of(Cron.parse("30 2 * * *"), Cron.parse("30 2 * * *", Dialect.KUBERNETES))
                        .clockChangeDifferences(NOW))
                .extracting(
                        difference -> difference.first().time().toString(),
                        difference -> difference.first().effect(),
                        difference -> difference.second().effect())
                .containsExactly(
                        tuple("2027-03-28T02:30", ClockEffect.MOVED, ClockEffect.SKIPPED),
                        tuple("2027-10-31T02:30", ClockEffect.FIRST_PASS, ClockEffect.REPEATED));
    }

    @Test
    void heedsTheZonesThatTheTextsName() {
        Cron tokyo = Cron.parse("0 0 9 * * ? Asia/Tokyo");
        Cron utc = Cron.parse("0 0 0 * * ? UTC");
        assertThatIllegalArgumentException().isThrownBy(() -> Comparison.of(tokyo, utc));
        assertThat(Comparison.of(tokyo.in(ZoneOffset.UTC), utc.in(ZoneOffset.UTC), NOW.toInstant())
                        .relation())
                .isEqualTo(Relation.SAME);
    }

    @Test
    void findsTheTimesThatAScanFinds() {
        Samples samples = new Samples();
        LocalDateTime start = NOW.toLocalDateTime();
        for (int round = 0; round < 400; round++) {
            Sample first = samples.next(Dialect.UNIX, round % 2 == 0);
            Sample second = samples.next(Dialect.AWS, round % 3 == 0);
            Comparison comparison = Comparison.of(first.cron(), second.cron());
            agree(comparison.nextShared(start), time -> first.matches(time) && second.matches(time));
            agree(comparison.nextOnlyFirst(start), time -> first.matches(time) && !second.matches(time));
            agree(comparison.nextOnlySecond(start), time -> !first.matches(time) && second.matches(time));
        }
    }

    private static void agree(Optional<LocalDateTime> found, Predicate<LocalDateTime> wanted) {
        found.ifPresent(time -> assertThat(time).matches(wanted));
        LocalDateTime end = NOW.toLocalDateTime().plusDays(9);
        LocalDateTime time = NOW.toLocalDateTime().plusMinutes(1);
        while (time.isBefore(end) && !wanted.test(time)) {
            time = time.plusMinutes(1);
        }
        assertThat(found.filter(end::isAfter).orElse(end)).isEqualTo(time);
    }
}
