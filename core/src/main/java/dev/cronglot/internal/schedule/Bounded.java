package dev.cronglot.internal.schedule;

import dev.cronglot.AffectedRun;
import dev.cronglot.internal.search.Direction;
import dev.cronglot.internal.search.WallClock;
import dev.cronglot.internal.search.WallSearch;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A schedule's firings from one instant to another, both included. */
public final class Bounded extends AbstractSchedule {
    public final AbstractSchedule inner;

    /** {@link #EARLIEST} if there is no lower bound. */
    public final long first;

    /** {@link #LATEST} if there is no upper bound. */
    public final long last;

    private Bounded(AbstractSchedule inner, long first, long last) {
        super(inner.zone);
        this.inner = inner;
        this.first = first;
        this.last = last;
    }

    /**
     * Bounds on bounds become one pair, and one outside the years 1 to 9999 is none.
     *
     * @throws IllegalArgumentException if they leave no time at all
     */
    public static AbstractSchedule of(AbstractSchedule schedule, long first, long last) {
        if (schedule instanceof Bounded bounded) {
            return of(bounded.inner, Math.max(first, bounded.first), Math.min(last, bounded.last));
        }
        long earliest = WallClock.instant(schedule.zone, WallSearch.FIRST);
        long latest = WallClock.instant(schedule.zone, WallSearch.LAST);
        if (Math.max(first, earliest) > Math.min(last, latest)) {
            throw new IllegalArgumentException(
                    first > last
                            ? "the schedule would end before it starts"
                            : "the bounds leave no time in the years 1 to 9999");
        }
        return first < earliest && last > latest
                ? schedule
                : new Bounded(schedule, first < earliest ? EARLIEST : first, last > latest ? LATEST : last);
    }

    @Override
    long seek(long from, long stop, Direction direction) {
        return direction == Direction.FORWARD
                ? inner.seekWithin(Math.max(from, first), Math.min(stop, last), direction)
                : inner.seekWithin(Math.min(from, last), Math.max(stop, first), direction);
    }

    @Override
    long count(long from, long to) {
        long start = Math.max(from, first);
        long end = Math.min(to, last + 1);
        return start < end ? inner.count(start, end) : 0;
    }

    @Override
    long dueWall(WallRange range, Direction direction) {
        return inner.dueWall(range.between(first, last), direction);
    }

    @Override
    boolean describe(long from, long to, List<Long> description) {
        boolean outside = to <= first || from > last;
        description.add(outside ? 0L : 1L);
        return outside || (from >= first && to - 1 <= last && inner.describe(from, to, description));
    }

    @Override
    public Optional<AffectedRun> firstRunAffectedBy(ZoneOffsetTransition change) {
        return inner.firstRunAffectedBy(change).filter(run -> {
            long due = WallClock.instant(zone, run.time().toEpochSecond(ZoneOffset.UTC));
            return due >= first && due <= last;
        });
    }

    @Override
    public Optional<AffectedRun> clockChangeAt(Instant firing) {
        return inner.clockChangeAt(firing).filter(run -> matches(firing));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bounded that && first == that.first && last == that.last && inner.equals(that.inner);
    }

    @Override
    public int hashCode() {
        return Objects.hash(inner, first, last);
    }
}
