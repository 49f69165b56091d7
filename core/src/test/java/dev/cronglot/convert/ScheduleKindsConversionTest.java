package dev.cronglot.convert;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronglot.Dialect;
import dev.cronglot.RandomSchedules;
import dev.cronglot.Samples;
import dev.cronglot.Schedule;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** Conversions and comparisons of the kinds that are no expressions, against their firings. */
class ScheduleKindsConversionTest {
    private static List<Instant> firings(Schedule schedule, Instant from, Instant to) {
        return schedule.until(to).after(from).toList();
    }

    @Test
    void anExactConversionHasTheSchedulesFirings() {
        Random random = new Random(Samples.SEED);
        int exact = 0;
        for (int round = 0; round < 600; round++) {
            RandomSchedules window = new RandomSchedules(random);
            Schedule schedule = window.next(round % 3).schedule();
            Conversion conversion = Conversion.of(schedule, Dialect.SYSTEMD, window.from);
            Instant end = window.to.plus(Duration.ofDays(800));
            // The platforms part at a clock change, which a note says.
            Predicate<Instant> isCalm = time -> schedule.zone()
                    .getRules()
                    .getOffset(time.minus(Duration.ofDays(4)))
                    .equals(schedule.zone().getRules().getOffset(time.plus(Duration.ofDays(4))));
            Schedule results = conversion.results().stream()
                    .map(result -> result.in(schedule.zone()))
                    .reduce(Schedule::or)
                    .orElse(null);
            if (results != null) {
                exact++;
                assertThat(firings(results, window.from, end).stream()
                                .filter(isCalm)
                                .toList())
                        .as("%s from %s as %s", schedule, window.from, conversion.texts())
                        .isEqualTo(firings(schedule, window.from, end).stream()
                                .filter(isCalm)
                                .toList());
            }
            assertThat(conversion.loss().isPresent()).isEqualTo(results == null);
            assertThat(conversion.notes(window.from.atZone(schedule.zone()))).doesNotContainNull();
        }
        assertThat(exact).isGreaterThan(150);
    }

    @Test
    void aComparisonAgreesWithTheFirings() {
        Random random = new Random(Samples.SEED);
        for (int round = 0; round < 400; round++) {
            RandomSchedules window = new RandomSchedules(random);
            Schedule part = window.next(round % 3).schedule();
            Schedule other = round % 2 == 0
                    ? part.or(window.next(0).schedule())
                    : window.next(1).schedule();
            // An interval in each has them compared by their instants.
            Schedule once = Schedule.every(
                    Duration.ofSeconds(999_999_999), window.from.plusSeconds(7).atZone(part.zone()));
            Instant end = window.to.plus(Duration.ofDays(400));
            Schedule first = part.or(once).from(window.from).until(end);
            Schedule second =
                    (round % 3 == 0 ? other : other.or(once)).from(window.from).until(end);
            Set<Instant> ours = Set.copyOf(firings(first, Instant.MIN, end));
            Set<Instant> theirs = Set.copyOf(firings(second, Instant.MIN, end));
            Relation expected = theirs.containsAll(ours)
                    ? ours.containsAll(theirs) ? Relation.SAME : Relation.CONTAINED
                    : ours.containsAll(theirs)
                            ? Relation.CONTAINS
                            : Collections.disjoint(ours, theirs) ? Relation.DISJOINT : Relation.OVERLAPPING;
            Comparison comparison = Comparison.of(first, second, window.instant());

            assertThat(comparison.relation()).as("%s beside %s", first, second).isEqualTo(expected);
            assertThat(comparison.nextOnlyFirst(LocalDateTime.of(2000, 1, 1, 0, 0)))
                    .isEqualTo(ours.stream()
                            .filter(time -> !theirs.contains(time))
                            .min(Comparator.naturalOrder())
                            .map(time -> LocalDateTime.ofInstant(time, first.zone())));
        }
    }
}
