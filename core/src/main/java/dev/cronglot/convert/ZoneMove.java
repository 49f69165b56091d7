package dev.cronglot.convert;

import dev.cronglot.Schedule;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.search.Direction;
import dev.cronglot.internal.search.Patterns;
import dev.cronglot.internal.search.WallSearch;
import dev.cronglot.text.Prose;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Puts a schedule on the clock of another zone, where one set of patterns can follow it from now on. */
final class ZoneMove {
    // Zone rules repeat with the calendar, at the latest.
    static final Duration HORIZON = Duration.ofDays(146_097);

    private static final int DAY = 86_400;

    // With the rest of the present one, they make up a year of a zone with daylight saving.
    private static final int PERIODS_AT_A_GLANCE = 3;

    /** The times of the target's clock that are wrong while the zones differ by some other amount, and their months. */
    private record Mismatch(List<MaskPattern> times, int months) {}

    final WallTimes times;
    final Schedule schedule;
    final ZoneId target;

    private final List<MaskPattern> patterns;
    private final OffsetPeriod first;

    /** How far the target's clock is ahead at the next run, and so how far the times move. */
    private final int difference;

    ZoneMove(WallTimes times, ZoneId zone, ZoneId target, Instant now) {
        this.times = times;
        this.schedule = times.in(zone);
        this.target = target;
        this.patterns = times.patterns();
        this.first = OffsetPeriod.first(schedule.zone(), target, now);
        Instant run = schedule.next(now).orElse(now);
        this.difference =
                run.getEpochSecond() < first.end ? first.difference() : difference(schedule.zone(), target, run);
    }

    static int difference(ZoneId source, ZoneId target, Instant instant) {
        return target.getRules().getOffset(instant).getTotalSeconds()
                - source.getRules().getOffset(instant).getTotalSeconds();
    }

    /** The patterns on the target's clock. */
    List<MaskPattern> patterns() throws Loss {
        List<MaskPattern> moved = Shift.by(patterns, difference);
        // The zones may differ by other amounts too, which does no harm while the job is idle or keeps an hourly
        // rhythm.
        Map<Integer, Mismatch> mismatches = new HashMap<>();
        boolean everyYear = Patterns.haveAllYears(patterns);
        for (OffsetPeriod period = first; period != null && !(everyYear && period.isRepeat()); period = period.next()) {
            if (period.difference() == difference) {
                continue;
            }
            Mismatch wrong = mismatches.get(period.difference());
            if (wrong == null) {
                wrong = mismatch(moved, Shift.by(patterns, period.difference()));
                mismatches.put(period.difference(), wrong);
            }
            if ((wrong.months() & period.months) != 0 && occursIn(period, wrong)) {
                throw loss(period);
            }
        }
        return moved;
    }

    /**
     * Whether one run of the coming year shows that {@link #patterns} must fail, as it does for most jobs. A job at 09:00 in
     * Paris is moved to 08:00 UTC in winter. In summer that is 10:00 in Paris, when it has no run.
     */
    boolean failsAtAGlance() {
        MaskPattern[] runs = patterns.toArray(new MaskPattern[0]);
        OffsetPeriod period = first;
        for (int seen = 0; period != null && seen < PERIODS_AT_A_GLANCE; seen++, period = period.next()) {
            int error = Math.abs(period.difference() - difference);
            // A day's first and last runs are the likeliest to lack a neighbour, so only whole days are searched.
            long from = Math.floorDiv(period.start + period.sourceOffset + error, DAY) * DAY + DAY;
            long to = Math.floorDiv(period.end + period.sourceOffset - error, DAY) * DAY - 1;
            if (error == 0 || from < WallSearch.FIRST || to + error > WallSearch.LAST) {
                continue;
            }
            long firstRun = WallSearch.seek(runs, from, Direction.FORWARD);
            if (firstRun != WallSearch.NONE
                    && firstRun <= to
                    && (!firesAt(runs, firstRun - error)
                            || !firesAt(runs, WallSearch.seek(runs, to, Direction.BACKWARD) + error))) {
                return true;
            }
        }
        return false;
    }

    private static boolean firesAt(MaskPattern[] runs, long wall) {
        return WallSearch.seek(runs, wall, Direction.FORWARD) == wall;
    }

    private static Mismatch mismatch(List<MaskPattern> moved, List<MaskPattern> needed) {
        List<MaskPattern> wrong = new ArrayList<>(Patterns.minus(needed, moved));
        wrong.addAll(Patterns.minus(moved, needed));
        int months = 0;
        for (MaskPattern pattern : wrong) {
            months |= pattern.monthMask();
        }
        return new Mismatch(wrong, months);
    }

    private static boolean occursIn(OffsetPeriod period, Mismatch wrong) {
        long found = Patterns.seek(wrong.times().toArray(new MaskPattern[0]), period.start + period.targetOffset);
        return found != WallSearch.NONE && found < period.end + period.targetOffset;
    }

    private Loss loss(OffsetPeriod period) {
        int error = period.difference() - difference;
        return new Loss("the offset between " + schedule.zone() + " and " + target + " changes, so the runs would be "
                + Prose.count(Math.abs(error) / 60, "minute") + (error < 0 ? " late" : " early") + " from "
                + date(period.start) + (period.isLast() ? " on" : " to " + date(period.end)));
    }

    private LocalDate date(long second) {
        return LocalDate.ofInstant(Instant.ofEpochSecond(second), schedule.zone());
    }
}
