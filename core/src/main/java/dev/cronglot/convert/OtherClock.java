package dev.cronglot.convert;

import dev.cronglot.AffectedRun;
import dev.cronglot.ClockEffect;
import dev.cronglot.Cron;
import dev.cronglot.Schedule;
import dev.cronglot.calendar.Years;
import dev.cronglot.internal.pattern.DayRule;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.search.ClockChanges;
import dev.cronglot.internal.search.Patterns;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.time.zone.ZoneOffsetTransition;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A schedule as it looks on the clock of a zone whose offset from its own changes. A cover fires for each of the offsets,
 * and the guard reads the source's clock: 09:00 in New York is covered by 13:00 and 14:00 UTC.
 *
 * <p>The source's clock is not enough at its own changes. A run may be made up for when a gap ends, at a time that the
 * source does not name, or be due in only one pass of an overlap. The guard tells those runs by the target's clock.
 */
final class OtherClock {
    // Two changes a year, through the 28 years after which the calendar repeats.
    private static final int CHANGES = 56;
    private static final Duration NEAR = Duration.ofHours(3);
    private static final long DAY = 86_400;

    private final Schedule schedule;
    private final List<MaskPattern> patterns;
    private final ZoneId zone;
    private final Instant now;
    private final Instant end;
    private final List<ZoneOffsetTransition> sourceChanges;
    private final List<ZoneOffsetTransition> targetChanges;
    private final Set<Integer> differences = new LinkedHashSet<>();
    private final List<MaskPattern> madeUp;
    private final List<MaskPattern> wrongPass;

    /** The patterns are the schedule's, at the seconds at which the target can start a job. */
    OtherClock(Schedule schedule, List<MaskPattern> patterns, ZoneId zone, Instant now) throws Loss {
        this.schedule = schedule;
        this.patterns = patterns;
        this.zone = zone;
        this.now = now;
        // To a job that runs in all years, one year is like any other of its kind.
        this.end = Patterns.haveAllYears(patterns)
                ? Instant.ofEpochSecond(OffsetPeriod.first(schedule.zone(), zone, now).repeatsFrom)
                : now.plus(ZoneMove.HORIZON);
        this.sourceChanges = changes(schedule.zone());
        this.targetChanges = changes(zone);
        differences.add(ZoneMove.difference(schedule.zone(), zone, now));
        Stream.concat(sourceChanges.stream(), targetChanges.stream())
                .forEach(change -> differences.add(ZoneMove.difference(schedule.zone(), zone, change.getInstant())));
        List<Instant> added = new ArrayList<>();
        List<Instant> dropped = new ArrayList<>();
        sourceChanges.forEach(change -> collect(change, added, dropped));
        this.madeUp = yearly(added);
        this.wrongPass = yearly(dropped);
    }

    /** The target's wall-clock times at which the source may be due. */
    List<MaskPattern> wanted() throws Loss {
        List<MaskPattern> wanted = new ArrayList<>();
        for (int difference : differences) {
            wanted.addAll(Shift.covering(patterns, difference));
        }
        wanted.addAll(madeUp);
        return wanted;
    }

    /** The shell's test for a job that is started at these times of the target's clock. */
    String test(List<MaskPattern> started) throws Loss {
        List<MaskPattern> onSourceClock = new ArrayList<>();
        for (int difference : differences) {
            onSourceClock.addAll(Shift.covering(started, -difference));
        }
        return ShellGuard.test(patterns, onSourceClock, schedule.zone())
                + (wrongPass.isEmpty() ? "" : " && ! " + ShellGuard.test(wrongPass, started, zone))
                + (madeUp.isEmpty() ? "" : " || " + ShellGuard.test(madeUp, started, zone));
    }

    /** Whether the cover, with the test and then a wait, fires just as the source does near both zones' changes. */
    boolean isExactNearChanges(List<Cron> cover, int waitSeconds) {
        List<MaskPattern> onTargetClock = new ArrayList<>(Expressions.patterns(cover));
        onTargetClock.addAll(madeUp);
        onTargetClock.addAll(wrongPass);
        Set<List<Long>> seen = new HashSet<>();
        return Stream.concat(
                        sourceChanges.stream().limit(CHANGES),
                        targetChanges.stream().limit(CHANGES))
                .filter(change -> seen.add(situation(change.getInstant(), onTargetClock)))
                .allMatch(change -> {
                    Instant from = change.getInstant().minus(NEAR).minusSeconds(1);
                    Instant to = change.getInstant().plus(NEAR);
                    return Expressions.firings(cover, zone, from, to).stream()
                            .filter(this::passes)
                            .map(start -> start.plusSeconds(waitSeconds))
                            .toList()
                            .equals(Expressions.firings(schedule, from, to));
                });
    }

    /** All that the runs near a change depend on. A daily job meets the same two situations year after year. */
    private List<Long> situation(Instant change, List<MaskPattern> onTargetClock) {
        List<Long> facts = new ArrayList<>();
        addSituation(change, schedule.zone(), patterns, facts);
        addSituation(change, zone, onTargetClock, facts);
        return facts;
    }

    /** What one clock does from a day before this instant to a day after, and on which of those days each pattern fires. */
    private static void addSituation(Instant instant, ZoneId clock, List<MaskPattern> patterns, List<Long> facts) {
        long second = instant.getEpochSecond();
        Instant dayBefore = instant.minusSeconds(DAY);
        long wall = second + clock.getRules().getOffset(dayBefore).getTotalSeconds();
        facts.add(Math.floorMod(wall, DAY));
        ZoneOffsetTransition change = ClockChanges.next(clock, dayBefore);
        boolean near = change != null && change.toEpochSecond() < second + DAY;
        facts.add(change != null && near ? change.toEpochSecond() - second : DAY);
        facts.add(change != null && near ? change.getDuration().toSeconds() : 0);
        long today = Math.floorDiv(wall, DAY) * DAY;
        for (MaskPattern pattern : patterns) {
            MaskPattern[] alone = {pattern};
            long days = 0;
            for (long day = today - DAY; day <= today + DAY; day += DAY) {
                long run = Patterns.seek(alone, day);
                days = days << 1 | (run >= day && run < day + DAY ? 1 : 0);
            }
            facts.add(days);
        }
    }

    private boolean passes(Instant start) {
        return (holds(patterns, start, schedule.zone()) && !holds(wrongPass, start, zone))
                || holds(madeUp, start, zone);
    }

    private static boolean holds(List<MaskPattern> patterns, Instant instant, ZoneId zone) {
        if (patterns.isEmpty()) {
            return false;
        }
        long wall =
                instant.getEpochSecond() + zone.getRules().getOffset(instant).getTotalSeconds();
        return Patterns.seek(patterns.toArray(new MaskPattern[0]), wall) == wall;
    }

    private List<ZoneOffsetTransition> changes(ZoneId of) {
        List<ZoneOffsetTransition> changes = new ArrayList<>();
        for (ComingChange change = ComingChange.after(of, now);
                change != null && change.transition.toEpochSecond() < end.getEpochSecond();
                change = change.next()) {
            changes.add(change.transition);
        }
        return changes;
    }

    private void collect(ZoneOffsetTransition change, List<Instant> added, List<Instant> dropped) {
        Optional<AffectedRun> run = schedule.firstRunAffectedBy(change);
        run.flatMap(AffectedRun::movedTo)
                .map(moved -> moved.truncatedTo(ChronoUnit.MINUTES))
                .filter(moved -> !holds(patterns, moved, schedule.zone()))
                .ifPresent(added::add);
        ClockEffect effect = run.map(AffectedRun::effect).orElse(ClockEffect.SKIPPED);
        if (effect == ClockEffect.FIRST_PASS || effect == ClockEffect.SECOND_PASS) {
            long length = ClockChanges.length(change);
            Instant start = change.getInstant().minusSeconds(effect == ClockEffect.FIRST_PASS ? 0 : length);
            for (long second = 0; second < length; second += 60) {
                dropped.add(start.plusSeconds(second));
            }
        }
    }

    /** These minutes as patterns, which they are if the zone's changes follow a rule such as "the last Sunday". */
    private List<MaskPattern> yearly(List<Instant> instants) throws Loss {
        // For each month, hour and minute, the days in each shape of month.
        Map<LocalDateTime, int[]> days = new TreeMap<>();
        for (Instant instant : instants) {
            LocalDateTime time = LocalDateTime.ofInstant(instant, zone);
            int shape = DayRule.shape(
                    time.toLocalDate().lengthOfMonth(), time.withDayOfMonth(1).getDayOfWeek());
            days.computeIfAbsent(time.withDayOfMonth(1).withYear(1), key -> new int[DayRule.SHAPES])[shape] |=
                    1 << time.getDayOfMonth();
        }
        Years years = patterns.stream().map(MaskPattern::years).reduce(Years.NONE, Years::or);
        List<MaskPattern> found = new ArrayList<>();
        days.forEach((time, masks) -> Merge.into(
                found,
                MaskPattern.of(
                        1,
                        1L << time.getMinute(),
                        1 << time.getHour(),
                        DayRule.tabulate(shape -> masks[shape]),
                        1 << time.getMonthValue(),
                        years)));
        requireNoOthers(found, instants);
        return found;
    }

    private void requireNoOthers(List<MaskPattern> found, List<Instant> instants) throws Loss {
        LocalDateTime before = LocalDateTime.ofInstant(now, zone);
        for (Instant instant : instants) {
            LocalDateTime time = LocalDateTime.ofInstant(instant, zone);
            if (Patterns.next(found, before).filter(time::isAfter).isPresent()) {
                throw new Loss("the clock changes of " + schedule.zone() + " follow no yearly rule");
            }
            before = time;
        }
        if (Patterns.next(found, before)
                .filter(LocalDateTime.ofInstant(end.minus(NEAR), zone)::isAfter)
                .isPresent()) {
            throw new Loss("the clock changes of " + schedule.zone() + " come to an end");
        }
    }
}
