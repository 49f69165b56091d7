package dev.cronglot;

import static java.time.ZoneOffset.UTC;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cronglot.Samples.Sample;
import dev.cronglot.calendar.DstRule;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SearchPropertiesTest {
    private final Samples samples = new Samples();
    private final Random random = samples.random();

    @Test
    void findsWhatAScanOfTheCalendarFinds() {
        for (int round = 0; round < 1500; round++) {
            Sample sample = samples.next();
            int year = random.nextInt(4) == 0 ? 50 + random.nextInt(9900) : 2015 + random.nextInt(30);
            LocalDateTime start = LocalDate.of(year, 1, 1).atStartOfDay().plusSeconds(random.nextInt(366 * 86_400));
            int[] times = IntStream.range(0, 86_400).filter(sample.times()).toArray();
            Schedule schedule = sample.cron().in(UTC);
            for (int way : List.of(1, -1)) {
                Instant from = start.toInstant(UTC);
                Optional<Instant> found = (way > 0 ? schedule.next(from) : schedule.previous(from))
                        .filter(time -> Math.abs(time.atZone(UTC).toLocalDate().toEpochDay()
                                        - start.toLocalDate().toEpochDay())
                                < 15_000);
                assertThat(found)
                        .as("%s from %s, way %d", sample, start, way)
                        .isEqualTo(scan(sample, times, start, way));
            }
            LocalDate first = start.toLocalDate();
            LocalDate end = first.plusDays(random.nextInt(900));
            assertThat(schedule.count(
                            first.atStartOfDay().toInstant(UTC),
                            end.atStartOfDay().toInstant(UTC)))
                    .as("%s from %s to %s", sample, first, end)
                    .isEqualTo(first.datesUntil(end).filter(sample.dates()).count() * times.length);
        }
    }

    private static Optional<Instant> scan(Sample sample, int[] times, LocalDateTime start, int way) {
        for (int days = 0; days < 15_000; days++) {
            LocalDate date = start.toLocalDate().plusDays((long) days * way);
            for (int i = sample.dates().test(date) ? 0 : times.length; i < times.length; i++) {
                LocalDateTime time = date.atStartOfDay().plusSeconds(times[way > 0 ? i : times.length - 1 - i]);
                if (way > 0 ? time.isAfter(start) : time.isBefore(start)) {
                    return Optional.of(time.toInstant(UTC));
                }
            }
        }
        return Optional.empty();
    }

    @Test
    void walksEveryDayOfTheCycleBothWays() {
        Schedule schedule = Cron.parse("0 0 1,31 * *").in(UTC);
        LocalDate previous = LocalDate.of(1799, 12, 31);
        for (LocalDate date = LocalDate.of(1800, 1, 1); date.getYear() < 2203; date = date.plusDays(1)) {
            previous = date.getDayOfMonth() % 30 == 1 ? date : previous;
            LocalDate next = date.getDayOfMonth() < 31 && date.lengthOfMonth() == 31
                    ? date.withDayOfMonth(31)
                    : date.withDayOfMonth(1).plusMonths(1);
            Instant noon = date.atTime(12, 0).toInstant(UTC);
            assertThat(schedule.next(noon)).contains(next.atStartOfDay().toInstant(UTC));
            assertThat(schedule.cron().previous(noon.atZone(UTC))).contains(previous.atStartOfDay(UTC));
            assertThat(schedule.cron().next(noon.atZone(UTC))).contains(next.atStartOfDay(UTC));
            assertThat(schedule.previous(noon)).contains(previous.atStartOfDay().toInstant(UTC));
        }
    }

    @Test
    void followsEachRuleAroundEveryKindOfTransitionInEveryZone() {
        for (String id : new TreeSet<>(ZoneId.getAvailableZoneIds())) {
            ZoneId zone = ZoneId.of(id);
            Set<List<Object>> kinds = new HashSet<>();
            ZoneOffsetTransition change = zone.getRules().nextTransition(Instant.parse("1800-01-01T00:00:00Z"));
            for (;
                    change != null && change.getDateTimeBefore().getYear() < 2040;
                    change = zone.getRules().nextTransition(change.getInstant())) {
                if (kinds.add(
                        List.of(change.getDuration(), change.getDateTimeBefore().toLocalTime()))) {
                    compareAround(zone, change.getInstant(), samples.next(samples.dialect(), random.nextInt(4) > 0));
                }
            }
        }
    }

    private void compareAround(ZoneId zone, Instant change, Sample sample) {
        DstRule rule =
                random.nextInt(3) == 0 ? DstRule.UNIX : DstRule.values()[random.nextInt(DstRule.values().length)];
        Schedule schedule = sample.cron().in(zone, rule);
        Instant from = change.minus(Duration.ofHours(26));
        Instant to = change.plus(Duration.ofHours(26));
        TreeSet<Instant> expected = new TreeSet<>();
        LocalDateTime midnight = LocalDate.ofInstant(change, zone).minusDays(3).atStartOfDay();
        List<Integer> seconds = sample.cron().pattern().seconds();
        if (seconds.size() > 3) {
            return;
        }
        boolean everyHour = sample.cron().pattern().hours().size() == 24;
        DstRule inForce = rule == DstRule.AIRFLOW && everyHour ? DstRule.BOTH_PASSES : rule;
        Set<ZoneOffsetTransition> usedGaps = new HashSet<>();
        for (int minute = 0; minute < 6 * 1440; minute++) {
            for (int second : seconds) {
                if (sample.times().test(minute % 1440 * 60 + second)) {
                    LocalDateTime wall = midnight.plusSeconds(minute * 60L + second);
                    expected.addAll(
                            sample.matches(wall)
                                    ? instants(wall, zone, inForce, sample.fixedTime(), usedGaps)
                                    : List.of());
                }
            }
        }
        expected.removeIf(time -> time.isBefore(from) || time.isAfter(to));
        String label = sample + " in " + zone + " under " + rule + " around " + change;
        assertThat(schedule.after(from.minusNanos(1))
                        .takeWhile(time -> !time.isAfter(to))
                        .toList())
                .as(label)
                .isEqualTo(List.copyOf(expected));
        assertThat(schedule.before(to.plusNanos(1))
                        .takeWhile(time -> !time.isBefore(from))
                        .toList())
                .as(label)
                .isEqualTo(List.copyOf(expected.descendingSet()));
        for (int probe = 0; probe < 8; probe++) {
            Instant at = change.plusSeconds(probe < 3 ? probe - 1 : random.nextInt(-7200, 7200));
            assertThat(schedule.cron().next(at.atZone(zone)).map(Object::toString))
                    .as(label)
                    .isEqualTo(schedule.next(at).map(time -> time.atZone(zone).toString()));
            assertThat(schedule.matches(at)).as(label).isEqualTo(expected.contains(at));
            assertThat(schedule.next(at).filter(time -> !time.isAfter(to)).orElse(null))
                    .as(label)
                    .isEqualTo(expected.higher(at));
            assertThat(schedule.previous(at)
                            .filter(time -> !time.isBefore(from))
                            .orElse(null))
                    .as(label)
                    .isEqualTo(expected.lower(at));
            assertThat(schedule.count(from, at))
                    .as(label)
                    .isEqualTo(expected.headSet(at).size());
            assertThat(schedule.count(at, to))
                    .as(label)
                    .isEqualTo(expected.subSet(at, to).size());
        }
    }

    private static List<Instant> instants(
            LocalDateTime wall, ZoneId zone, DstRule rule, boolean fixedTime, Set<ZoneOffsetTransition> usedGaps) {
        ZoneOffsetTransition change = zone.getRules().getTransition(wall);
        if (change == null) {
            return List.of(wall.atZone(zone).toInstant());
        }
        boolean unix = rule == DstRule.UNIX && fixedTime;
        long length = change.getDuration().abs().toSeconds();
        if (rule == DstRule.AIRFLOW) {
            // java.time moves a time in a gap on by the gap's length, as Airflow does.
            boolean lost = change.isGap() && !usedGaps.add(change);
            return lost
                    ? List.of()
                    : List.of(wall.atZone(zone).withLaterOffsetAtOverlap().toInstant());
        } else if (change.isGap()) {
            return unix && length < 10_800 ? List.of(change.getInstant()) : List.of();
        }
        List<Instant> passes = new ArrayList<>(
                List.of(wall.toInstant(change.getOffsetBefore()), wall.toInstant(change.getOffsetAfter())));
        if (rule == DstRule.SECOND_PASS || rule == DstRule.FIRST_PASS || (unix && length <= 10_800)) {
            passes.remove(rule == DstRule.SECOND_PASS ? 0 : 1);
        }
        return List.copyOf(passes);
    }

    @Test
    void countsWhatItListsOverManyClockChanges() {
        for (int round = 0; round < 300; round++) {
            String text = random.nextInt(60) + " " + random.nextInt(4) + " " + (1 + random.nextInt(31)) + " * *\n"
                    + random.nextInt(60) + " 1-2 * 3,10 0";
            Schedule schedule = Cron.parse(text, Dialect.JENKINS)
                    .in(ZoneId.of("Europe/Berlin"), DstRule.values()[round % DstRule.values().length]);
            Instant from = Instant.ofEpochSecond(random.nextInt(2_000_000_000));
            Instant to = from.plus(Duration.ofDays(3000));
            List<Instant> forward =
                    schedule.after(from.minusNanos(1)).takeWhile(to::isAfter).toList();
            assertThat(schedule.count(from, to)).as(text).isEqualTo(forward.size());
            assertThat(schedule.before(to).limit(forward.size()).sorted().toList())
                    .as(text)
                    .isEqualTo(forward);
        }
    }

    @Test
    void printsTextThatParsesBackToAnEqualValue() {
        for (int round = 0; round < 5000; round++) {
            Sample sample = samples.next();
            Cron printed = Cron.parse(sample.cron().toString(), sample.dialect());
            assertThat(printed).as("%s", sample).isEqualTo(sample.cron()).hasSameHashCodeAs(sample.cron());
            assertThat(printed.toString()).isEqualTo(sample.cron().toString());
        }
    }
}
