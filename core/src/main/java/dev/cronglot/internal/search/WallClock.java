package dev.cronglot.internal.search;

import static dev.cronglot.internal.search.Months.DAY;

import java.time.ZoneId;
import java.util.List;

/**
 * Goes between a zone's wall times and instants, both as epoch seconds. A wall time in a gap counts as the gap's end, and
 * one in an overlap as its first pass, so later wall times never give earlier instants.
 */
public final class WallClock {
    private WallClock() {}

    /** The instant at which the clock first shows this time or a later one. */
    public static long instant(ZoneId zone, long wall) {
        Span span = Span.at(zone, wall - DAY);
        while (wall >= span.end + span.offset) {
            span = Span.at(zone, span.end);
        }
        return Math.max(wall - span.offset, span.start);
    }

    /** What the clock shows at this instant. */
    public static long reading(ZoneId zone, long instant) {
        return instant + Span.at(zone, instant).offset;
    }

    /** The first wall time whose {@link #instant} is this one or later. */
    public static long firstFrom(ZoneId zone, long instant) {
        Span span = Span.at(zone, instant);
        long reachedBefore = span.start + span.offset - span.jump;
        return instant == span.start ? reachedBefore : Math.max(instant + span.offset, reachedBefore);
    }

    /** The last wall time whose {@link #instant} is this one or earlier. */
    public static long lastUpTo(ZoneId zone, long instant) {
        return firstFrom(zone, instant + 1) - 1;
    }

    /** The epoch day that holds this instant. */
    public static long day(ZoneId zone, long instant) {
        return Math.floorDiv(lastUpTo(zone, instant), DAY);
    }

    /** The instant at which this epoch day starts. */
    public static long startOfDay(ZoneId zone, long day) {
        return instant(zone, day * DAY);
    }

    /** The first clock change strictly after this instant, or a time beyond all years. */
    public static long nextChange(ZoneId zone, long instant) {
        return Span.at(zone, instant).end;
    }

    /** Adds numbers that are the same for two stretches of time only if the clock does the same in and around both. */
    public static void describe(ZoneId zone, long from, long to, List<Long> description) {
        for (long instant = from - DAY; instant < to + DAY; instant = nextChange(zone, instant)) {
            description.add(instant - from);
            description.add(reading(zone, instant) - Math.floorDiv(reading(zone, from), DAY) * DAY);
        }
        description.add(Long.MIN_VALUE);
    }
}
