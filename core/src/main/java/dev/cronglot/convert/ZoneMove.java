package dev.cronglot.convert;

import dev.cronglot.Schedule;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.search.ClockChanges;
import dev.cronglot.internal.search.Patterns;
import dev.cronglot.text.Prose;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Puts a schedule on the clock of another zone, where one set of patterns can follow it from now on. */
final class ZoneMove {
    // Zone rules repeat with the calendar, at the latest.
    static final Duration HORIZON = Duration.ofDays(146_097);

    // Any 40 years in a row have a common year and a leap year that start on each weekday.
    private static final Duration ALL_KINDS_OF_YEAR = Duration.ofDays(41 * 366);

    private ZoneMove() {}

    static List<MaskPattern> move(Schedule schedule, ZoneId target, Instant now) throws Loss {
        ZoneId source = schedule.zone();
        List<MaskPattern> patterns = MaskPattern.all(schedule.cron().patterns());
        if (source.equals(target)) {
            return patterns;
        }
        int difference = difference(source, target, schedule.next(now).orElse(now));
        List<MaskPattern> moved = Shift.by(patterns, difference);
        // The zones may differ by other amounts too, which does no harm while the job is idle or keeps an hourly
        // rhythm.
        Map<Integer, List<MaskPattern>> mismatches = new HashMap<>(Map.of(difference, List.of()));
        Instant end = now.plus(HORIZON);
        Instant settled = patterns.stream().allMatch(pattern -> pattern.years().isAll())
                ? lastListedChange(source, lastListedChange(target, now)).plus(ALL_KINDS_OF_YEAR)
                : end;
        for (Instant from = now, to; from.isBefore(settled); from = to) {
            to = nextChange(source, from, nextChange(target, from, end));
            int then = difference(source, target, from);
            List<MaskPattern> wrong = mismatches.get(then);
            if (wrong == null) {
                List<MaskPattern> needed = Shift.by(patterns, then);
                wrong = new ArrayList<>(Patterns.minus(needed, moved));
                wrong.addAll(Patterns.minus(moved, needed));
                mismatches.put(then, wrong);
            }
            LocalDateTime last = LocalDateTime.ofInstant(to.minusSeconds(1), target);
            if (Patterns.next(wrong, LocalDateTime.ofInstant(from, target).minusSeconds(1))
                    .filter(time -> !time.isAfter(last))
                    .isPresent()) {
                throw new Loss("the offset between " + source + " and " + target + " changes, so the runs would be "
                        + Prose.count(Math.abs(then - difference) / 60, "minute")
                        + (then < difference ? " late" : " early") + " from " + LocalDate.ofInstant(from, source)
                        + (to.equals(end) ? " on" : " to " + LocalDate.ofInstant(to, source)));
            }
        }
        return moved;
    }

    static int difference(ZoneId source, ZoneId target, Instant instant) {
        return target.getRules().getOffset(instant).getTotalSeconds()
                - source.getRules().getOffset(instant).getTotalSeconds();
    }

    /** From then on a zone follows yearly rules, so that one year tells nothing that another of its kind has not. */
    private static Instant lastListedChange(ZoneId zone, Instant earliest) {
        List<ZoneOffsetTransition> listed = zone.getRules().getTransitions();
        Instant last =
                listed.isEmpty() ? earliest : listed.get(listed.size() - 1).getInstant();
        return last.isAfter(earliest) ? last : earliest;
    }

    private static Instant nextChange(ZoneId zone, Instant after, Instant latest) {
        ZoneOffsetTransition change = ClockChanges.next(zone, after);
        return change == null || change.getInstant().isAfter(latest) ? latest : change.getInstant();
    }
}
