package dev.cronglot.internal.schedule;

import static dev.cronglot.internal.search.Direction.BACKWARD;
import static dev.cronglot.internal.search.Direction.FORWARD;

import dev.cronglot.internal.search.Direction;
import dev.cronglot.internal.search.WallClock;
import java.util.List;

/**
 * A schedule whose firings on some days go to the nearest open day, at the same wall time.
 *
 * <p>Each open day has a <em>group</em>: itself, and the excepted days whose firings it takes. With weekends moved
 * earlier, Friday's group is Friday to Sunday. The search goes from group to group.
 */
public final class Moved extends Excepted {
    /** A longer group is rare, and costs more to describe than to walk. */
    private static final int LONGEST_DESCRIBED = 16;

    private final Direction move;

    Moved(AbstractSchedule inner, DaySet days, Direction move) {
        super(inner, days);
        this.move = move;
    }

    @Override
    public Direction move() {
        return move;
    }

    @Override
    long seek(long from, long stop, Direction direction) {
        long wall = direction == FORWARD ? WallClock.firstFrom(zone, from) : WallClock.lastUpTo(zone, from);
        long lastDay = Math.floorDiv(stop, DAY) + direction.signed(1);
        long day = days.nearestOpen(Math.min(Math.floorDiv(wall, DAY), WallClock.day(zone, from)), lastDay, direction);
        while (day != NONE && !direction.isBeyond(day, lastDay)) {
            long farthest = farthestInGroup(day);
            long own = inner.seekWithin(
                    direction.farther(from, entry(day, direction)), entry(day, direction.reversed()), direction);
            long found = farthest == day ? own : direction.nearer(own, movedTo(day, farthest, wall, direction));
            long exit = direction.farther(day, farthest);
            if (found != NONE || !direction.isBeyond(lastDay, exit)) {
                return found;
            }
            // Firings from beyond the stop may be moved back to before it, up to the next open day.
            long beyond = days.nearestOpen(lastDay + direction.signed(1), direction);
            long end = beyond != NONE ? entry(beyond, direction) : direction == FORWARD ? LATEST : EARLIEST;
            long next = inner.seekWithin(entry(exit + direction.signed(1), direction), end, direction);
            day = next == NONE ? NONE : days.nearestOpen(WallClock.day(zone, next), move);
        }
        return NONE;
    }

    /** The other end of this open day's group. */
    private long farthestInGroup(long day) {
        Direction away = move.reversed();
        long open = days.nearestOpen(day + away.signed(1), away);
        return open == NONE ? DaySet.lastDay(away) : open - away.signed(1);
    }

    /** The nearest firing that is moved to this day, from this wall time on. */
    private long movedTo(long day, long farthest, long wall, Direction direction) {
        long firstTime = direction == FORWARD ? Math.max(0, wall - day * DAY) : 0;
        long lastTime = direction == FORWARD ? DAY - 1 : Math.min(DAY - 1, wall - day * DAY);
        long end = WallClock.startOfDay(zone, move == FORWARD ? day : farthest + 1) - 1;
        long nearest = NONE;
        long found = inner.seekWithin(WallClock.startOfDay(zone, move == FORWARD ? farthest : day + 1), end, FORWARD);
        while (found != NONE) {
            long source = WallClock.day(zone, found);
            long time = nearestWall(source * DAY + firstTime, source * DAY + lastTime, direction);
            nearest = time == NONE ? nearest : direction.nearer(nearest, time - source * DAY);
            found = inner.seekWithin(WallClock.startOfDay(zone, source + 1), end, FORWARD);
        }
        return nearest == NONE ? NONE : WallClock.instant(zone, day * DAY + nearest);
    }

    /** The nearest wall time in this range at which the inner schedule fires. An overlap has one in each pass. */
    private long nearestWall(long firstWall, long lastWall, Direction direction) {
        long nearest = NONE;
        for (long start = firstWall - DAY, end; start < lastWall + DAY; start = end) {
            end = WallClock.nextChange(zone, start);
            long offset = WallClock.reading(zone, start) - start;
            long first = Math.max(start, firstWall - offset);
            long last = Math.min(end - 1, lastWall - offset);
            long found = direction == FORWARD
                    ? inner.seekWithin(first, last, FORWARD)
                    : inner.seekWithin(last, first, BACKWARD);
            nearest = found == NONE ? nearest : direction.nearer(nearest, found + offset);
        }
        return nearest;
    }

    @Override
    boolean describe(long from, long to, List<Long> description) {
        WallClock.describe(zone, from, to, description);
        long firstDay = Math.floorDiv(WallClock.firstFrom(zone, from), DAY);
        for (long day = Math.min(firstDay, WallClock.day(zone, from)); day <= WallClock.day(zone, to - 1); day++) {
            long size = days.contains(day) ? 0 : Math.abs(farthestInGroup(day) - day) + 1;
            description.add(size);
            for (int away = 0; away < size; away++) {
                long start = WallClock.startOfDay(zone, day - move.signed(away));
                long end = WallClock.startOfDay(zone, day - move.signed(away) + 1);
                WallClock.describe(zone, start, end, description);
                if (size > LONGEST_DESCRIBED || start == end || !inner.describe(start, end, description)) {
                    return false;
                }
            }
        }
        return true;
    }
}
