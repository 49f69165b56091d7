package dev.cronglot.internal.search;

/** The way a search runs. Searches work in distances, so that one piece of code serves both ways. */
public enum Direction {
    FORWARD,
    BACKWARD;

    /** What {@link #distance} gives when no bit lies that way. */
    static final int NO_BIT = Long.SIZE;

    /** Masks a {@link #distance} to its steps, of which {@link #NO_BIT} has none. */
    static final int STEPS = NO_BIT - 1;

    /** Shifts a {@link #distance} to its carry: 1 for {@link #NO_BIT}, and otherwise 0. */
    static final int CARRY_SHIFT = 6;

    private static final int TOP_BIT = Long.SIZE - 1;

    /** How far the nearest set bit is from this position, which counts unless {@code skip} is 1. */
    int distance(long mask, int position, int skip) {
        // A shift uses the low six bits of its count, so ~position is TOP_BIT - position.
        return this == FORWARD
                ? Long.numberOfTrailingZeros((mask >>> position) & ~(long) skip)
                : Long.numberOfLeadingZeros((mask << ~position) & (-1L >>> skip));
    }

    /** How far ahead of this position the first of all set bits is; negative if it lies behind. */
    int toFirst(long mask, int position) {
        return this == FORWARD
                ? Long.numberOfTrailingZeros(mask) - position
                : position - TOP_BIT + Long.numberOfLeadingZeros(mask);
    }

    int either(int forward, int backward) {
        return this == FORWARD ? forward : backward;
    }

    /** A distance as a signed offset, or the reverse. */
    public long signed(long distance) {
        return this == FORWARD ? distance : -distance;
    }

    public Direction reversed() {
        return this == FORWARD ? BACKWARD : FORWARD;
    }

    /** Whether a search comes to this value only after the limit. */
    public boolean isBeyond(long value, long limit) {
        return this == FORWARD ? value > limit : value < limit;
    }

    /** The one that a search comes to last. */
    public long farther(long one, long other) {
        return isBeyond(one, other) ? one : other;
    }

    /** The one that a search comes to first, where either may be {@link WallSearch#NONE}. */
    public long nearer(long one, long other) {
        return one == WallSearch.NONE || (other != WallSearch.NONE && isBeyond(one, other)) ? other : one;
    }
}
