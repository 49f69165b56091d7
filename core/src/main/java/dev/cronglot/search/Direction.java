package dev.cronglot.search;

/** The way a search runs. Searches work in distances, so that one piece of code serves both ways. */
public enum Direction {
    FORWARD,
    BACKWARD;

    /** What {@link #distance} gives when no bit lies that way. */
    static final int NO_BIT = 64;

    /** How far the nearest set bit is from this position, which counts too. */
    int distance(long mask, int position) {
        return this == FORWARD
                ? Long.numberOfTrailingZeros(mask >>> position)
                : Long.numberOfLeadingZeros(mask << ~position);
    }

    /** How far the nearest set bit is from this position, which does not count. */
    int distancePast(long mask, int position) {
        return distance(mask & ~(1L << position), position);
    }

    /** How far a position is from the end at which this direction enters the range from 0 to {@code last}. */
    int progress(int position, int last) {
        return this == FORWARD ? position : last - position;
    }

    /** How far the first set bit is from the end at which this direction enters the range from 0 to {@code last}. */
    int first(long mask, int last) {
        return distance(mask, progress(0, last));
    }

    /** A distance as a signed offset, or the reverse. */
    public long signed(long distance) {
        return this == FORWARD ? distance : -distance;
    }
}
