package dev.cronglot.internal.schedule;

import static dev.cronglot.internal.search.Direction.FORWARD;

import dev.cronglot.internal.search.Direction;
import dev.cronglot.internal.search.WallClock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A schedule without its firings on some days. */
public final class Dropped extends Excepted {
    /** A schedule that fires once in decades may lose some runs in a row without being endless. */
    private static final int FEWEST_TRIES = 100;

    Dropped(AbstractSchedule inner, DaySet days) {
        super(inner, days);
    }

    @Override
    public @Nullable Direction move() {
        return null;
    }

    @Override
    long seek(long from, long stop, Direction direction) {
        long found = inner.seekWithin(from, stop, direction);
        long searchedFrom = NONE;
        for (int tries = 0; found != NONE; ) {
            long day = WallClock.day(zone, found);
            if (!days.contains(day)) {
                return found;
            }
            // Listed dates come to an end, so only the other exceptions count towards the limit.
            if (!days.isListed(day)) {
                searchedFrom = tries++ == 0 ? day : searchedFrom;
                if (tries > FEWEST_TRIES && Math.abs(day - searchedFrom) > DaySet.SEARCH_LIMIT) {
                    throw DaySet.limitReached(searchedFrom);
                }
            }
            long open = days.nearestOpen(day, Math.floorDiv(stop, DAY) + direction.signed(1), direction);
            found = open == NONE ? NONE : inner.seekWithin(entry(open, direction), stop, direction);
        }
        return NONE;
    }

    @Override
    long count(long from, long to) {
        long count = 0;
        for (long found = inner.seekWithin(from, to - 1, FORWARD); found != NONE; ) {
            long day = WallClock.day(zone, found);
            long end = Math.min(to, WallClock.startOfDay(zone, day + 1));
            count += days.contains(day) ? 0 : inner.count(found, end);
            found = inner.seekWithin(end, to - 1, FORWARD);
        }
        return count;
    }

    @Override
    long dueWall(WallRange range, Direction direction) {
        return days.contains(range.day()) ? NONE : inner.dueWall(range, direction);
    }

    @Override
    boolean describe(long from, long to, List<Long> description) {
        WallClock.describe(zone, from, to, description);
        for (long day = WallClock.day(zone, from); day <= WallClock.day(zone, to - 1); day++) {
            description.add(days.contains(day) ? 0L : 1L);
        }
        return inner.describe(from, to, description);
    }
}
