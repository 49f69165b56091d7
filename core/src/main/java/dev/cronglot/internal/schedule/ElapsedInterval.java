package dev.cronglot.internal.schedule;

import dev.cronglot.internal.search.Direction;
import dev.cronglot.internal.search.WallClock;
import dev.cronglot.internal.search.WallSearch;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Firings that lie a fixed number of seconds apart, whatever the clocks do. */
public final class ElapsedInterval extends AbstractSchedule {
    /** The most seconds between two firings, some 31 years. */
    public static final long LONGEST = 999_999_999;

    /** The first firing. */
    public final long start;

    public final long seconds;

    /** The last instant of the year 9999. */
    private final long end;

    public ElapsedInterval(long start, long seconds, ZoneId zone) {
        super(zone);
        this.start = start;
        this.seconds = seconds;
        this.end = WallClock.instant(zone, WallSearch.LAST + 1) - 1;
    }

    @Override
    long seek(long from, long stop, Direction direction) {
        long index = direction == Direction.FORWARD ? countBefore(from) : countBefore(from + 1) - 1;
        long found = start + index * seconds;
        return index < 0 || found > end ? NONE : found;
    }

    @Override
    long count(long from, long to) {
        return countBefore(to) - countBefore(from);
    }

    private long countBefore(long instant) {
        return instant <= start || start > end ? 0 : (Math.min(instant - 1, end) - start) / seconds + 1;
    }

    @Override
    boolean describe(long from, long to, List<Long> description) {
        long first = seekWithin(from, to - 1, Direction.FORWARD);
        description.add(first == NONE ? -1 : first - from);
        return to <= end;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ElapsedInterval that
                && start == that.start
                && seconds == that.seconds
                && zone.equals(that.zone);
    }

    @Override
    public int hashCode() {
        return Objects.hash(start, seconds, zone);
    }
}
