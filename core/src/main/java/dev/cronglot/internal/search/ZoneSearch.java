package dev.cronglot.internal.search;

import static dev.cronglot.internal.search.WallSearch.NONE;

import dev.cronglot.calendar.DstRule;
import dev.cronglot.internal.pattern.MaskPattern;
import java.time.ZoneId;
import java.util.List;

/**
 * The search in a zone, on epoch seconds. A DST rule gives each {@link Span} a window of wall times, and the firings are
 * the pattern's times in those windows: one fixed set, wherever a question starts.
 *
 * <p>Callers pass the rule that {@link DstRule#forJob} gives.
 */
public final class ZoneSearch {
    /** Stands for the offset of a zone that has more than one. */
    public static final int CHANGING = Integer.MIN_VALUE;

    // No two offsets differ by more.
    private static final int SLACK = 36 * Months.HOUR;

    private ZoneSearch() {}

    /** The nearest firing, {@code from} included, or {@link WallSearch#NONE}. */
    public static long seek(
            MaskPattern[] patterns, ZoneId zone, int key, DstRule rule, long from, Direction direction) {
        long second = clamp(from);
        Span span = Span.likely(key, second);
        return span != null && span.isCalmAt(second) && span.isOf(zone)
                ? fromCalm(patterns, rule, span, second, direction)
                : seek(patterns, rule, Span.at(zone, second), second, direction);
    }

    static long seek(MaskPattern[] patterns, DstRule rule, Span span, long second, Direction direction) {
        if (span.isCalmAt(second)) {
            return fromCalm(patterns, rule, span, second, direction);
        }
        return rule == DstRule.AIRFLOW
                ? ShiftedRuns.seek(patterns, span, second, direction)
                : walk(patterns, rule, span, second, direction);
    }

    /** The nearest firing if a run that is made up for after a gap is at the gap's end. */
    static long walk(MaskPattern[] patterns, DstRule rule, Span span, long second, Direction direction) {
        return fromSpan(patterns, rule, span, second, seekIn(patterns, rule, span, second, direction), direction);
    }

    private static long fromCalm(MaskPattern[] patterns, DstRule rule, Span span, long second, Direction direction) {
        long wall = WallSearch.seek(patterns, second + span.offset, direction);
        if (wall >= span.calmStart + span.offset && wall < span.calmEnd + span.offset) {
            return wall - span.offset;
        }
        return rule == DstRule.AIRFLOW
                ? ShiftedRuns.seek(patterns, span, second, direction)
                : fromSpan(patterns, rule, span, second, wall, direction);
    }

    /** The same for a zone that always has this offset. */
    public static long seek(MaskPattern[] patterns, int offset, long from, Direction direction) {
        long wall = WallSearch.seek(patterns, clamp(from) + offset, direction);
        return wall == NONE ? NONE : wall - offset;
    }

    /** Where the zone's spans are kept. Callers hold on to it, as it takes several loads to find. */
    public static int key(ZoneId zone) {
        return Span.key(zone);
    }

    /** The zone's offset in seconds, or {@link #CHANGING}. */
    public static int fixedOffset(ZoneId zone) {
        Span span = Span.at(zone, 0);
        return span.start == -Span.FAR && span.end == Span.FAR ? span.offset : CHANGING;
    }

    /** Walks from span to span, given the nearest wall time as the first one sees it. */
    private static long fromSpan(
            MaskPattern[] patterns, DstRule rule, Span span, long second, long wall, Direction direction) {
        while (wall < span.firstWall(rule) || wall > span.lastWall(rule)) {
            long exit = direction == Direction.FORWARD ? span.end : span.start - 1;
            // Close to a change, the clock may go back over wall times that the search has not looked at.
            boolean clear = direction.signed(exit - second) > SLACK;
            if (wall == NONE && clear) {
                return NONE;
            }
            long leap = wall - span.offset - direction.signed(SLACK);
            second = clear && direction.signed(leap - exit) > 0 ? leap : exit;
            span = Span.at(span.zone, second);
            // Most times lie well past the change, where the rule need not be asked.
            if (clear && span.isCalmAt(wall - span.offset)) {
                break;
            }
            // The same wall time is still the nearest, unless the change has skipped it.
            boolean ahead = direction == Direction.FORWARD ? wall >= span.firstWall(rule) : wall <= span.lastWall(rule);
            wall = clear && ahead ? wall : seekIn(patterns, rule, span, second, direction);
        }
        return Math.max(wall - span.offset, span.start);
    }

    private static long seekIn(MaskPattern[] patterns, DstRule rule, Span span, long second, Direction direction) {
        long wall = second + span.offset;
        if (direction == Direction.BACKWARD) {
            return WallSearch.seek(patterns, Math.min(wall, span.lastWall(rule)), direction);
        }
        long first = span.firstWall(rule);
        return WallSearch.seek(patterns, second == span.start ? first : Math.max(wall, first), direction);
    }

    /** Whether this epoch second is clear of every gap and overlap. */
    public static boolean isCalm(ZoneId zone, long second) {
        return Span.at(zone, clamp(second)).isCalmAt(second);
    }

    /** How many firings lie from {@code from} up to but not including {@code to}. */
    public static long count(MaskPattern[] patterns, ZoneId zone, DstRule rule, long from, long to) {
        if (rule == DstRule.AIRFLOW) {
            return count(patterns, zone, DstRule.SECOND_PASS, from, to)
                    + ShiftedRuns.count(patterns, Span.at(zone, clamp(from)), clamp(from), clamp(to));
        }
        List<MaskPattern> parts = Patterns.disjoint(List.of(patterns));
        long end = clamp(to);
        long count = 0;
        for (long second = clamp(from); second < end; ) {
            Span span = Span.at(zone, second);
            long first = span.firstWall(rule);
            long wall = second + span.offset;
            if (second == span.start) {
                // All the times of a gap, and the first time after it, fire as one.
                wall++;
                count += Math.min(1, WallCount.between(parts, first, wall));
            }
            count += WallCount.between(
                    parts, Math.max(wall, first), Math.min(end + span.offset, span.lastWall(rule) + 1));
            second = span.end;
        }
        return count;
    }

    static long clamp(long second) {
        long first = WallSearch.FIRST - SLACK;
        long last = WallSearch.LAST + SLACK;
        return second < first ? first : second > last ? last : second;
    }
}
