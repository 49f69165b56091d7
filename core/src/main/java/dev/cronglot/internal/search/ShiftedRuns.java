package dev.cronglot.internal.search;

import static dev.cronglot.internal.search.WallSearch.NONE;

import dev.cronglot.calendar.DstRule;
import dev.cronglot.internal.pattern.MaskPattern;

/**
 * The search under {@link DstRule#AIRFLOW}, which moves a gap's first run on by the gap's length. Such a run lies among the
 * ordinary ones, so no window of wall times holds it. The usual walk is used to find the gap, as it has that run at the
 * gap's end, and the run is then put in its place.
 */
final class ShiftedRuns {
    private static final DstRule ORDINARY = DstRule.SECOND_PASS;

    private ShiftedRuns() {}

    /** The nearest firing, this second included, which lies in this span. */
    static long seek(MaskPattern[] patterns, Span span, long second, Direction direction) {
        return direction == Direction.FORWARD ? next(patterns, span, second) : previous(patterns, span, second);
    }

    private static long next(MaskPattern[] patterns, Span span, long second) {
        long found = ZoneSearch.walk(patterns, DstRule.AIRFLOW, span, second, Direction.FORWARD);
        long shifted = in(patterns, span);
        if ((shifted == NONE || shifted < second) && found != NONE) {
            shifted = in(patterns, Span.at(span.zone, found));
        }
        if (shifted == NONE || shifted < second) {
            return found;
        }
        long ordinary = ZoneSearch.walk(patterns, ORDINARY, span, second, Direction.FORWARD);
        return ordinary == NONE ? shifted : Math.min(ordinary, shifted);
    }

    private static long previous(MaskPattern[] patterns, Span span, long second) {
        long found = ZoneSearch.walk(patterns, DstRule.AIRFLOW, span, second, Direction.BACKWARD);
        if (found == NONE) {
            return NONE;
        }
        Span holder = Span.at(span.zone, found);
        long shifted = in(patterns, holder);
        if (shifted != NONE && shifted <= second) {
            return Math.max(found, shifted);
        }
        boolean onlyMarksTheGap = found == holder.start && !isOrdinary(patterns, holder, found);
        return onlyMarksTheGap ? previous(patterns, Span.at(span.zone, found - 1), found - 1) : found;
    }

    /** How many of them lie from {@code from} up to but not including {@code to}, and meet no ordinary run. */
    static long count(MaskPattern[] patterns, Span first, long from, long to) {
        long count = 0;
        for (Span span = first; ; span = Span.at(span.zone, span.end)) {
            long shifted = in(patterns, span);
            count += shifted != NONE && shifted >= from && shifted < to && !isOrdinary(patterns, span, shifted) ? 1 : 0;
            if (span.end >= to) {
                return count;
            }
        }
    }

    /** The run that the gap before this span moves into it, if there is one. */
    private static long in(MaskPattern[] patterns, Span span) {
        long gapEnd = span.start + span.offset;
        long wall = span.jump > 0 ? WallSearch.seek(patterns, gapEnd - span.jump, Direction.FORWARD) : NONE;
        return wall == NONE || wall >= gapEnd ? NONE : wall + span.jump - span.offset;
    }

    private static boolean isOrdinary(MaskPattern[] patterns, Span span, long second) {
        return WallSearch.seek(patterns, second + span.offset, Direction.FORWARD) == second + span.offset;
    }
}
