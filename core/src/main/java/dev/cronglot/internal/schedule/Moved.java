package dev.cronglot.internal.schedule;

import static dev.cronglot.internal.search.Direction.FORWARD;

import dev.cronglot.AffectedRun;
import dev.cronglot.ClockEffect;
import dev.cronglot.internal.search.ClockChanges;
import dev.cronglot.internal.search.Direction;
import dev.cronglot.internal.search.WallClock;
import java.time.Instant;
import java.time.zone.ZoneOffsetTransition;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A schedule whose firings on some days go to the nearest open day, at the wall time at which they were due.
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
            WallRange times = direction == FORWARD
                    ? WallRange.of(Math.max(wall, day * DAY), day * DAY + DAY - 1)
                    : WallRange.of(day * DAY, Math.min(wall, day * DAY + DAY - 1));
            long moved = movedTo(day, farthest, times, direction);
            long found = moved == NONE ? own : direction.nearer(own, WallClock.instant(zone, moved));
            long exit = direction.farther(day, farthest);
            if (found != NONE || !direction.isBeyond(lastDay, exit)) {
                return found;
            }
            // Firings from beyond the stop may be moved back to before it, up to the next open day.
            long beyond = days.nearestOpen(lastDay + direction.signed(1), direction);
            long end = beyond != NONE ? entry(beyond, direction) : direction == FORWARD ? LATEST : EARLIEST;
            long next = nextDayWithARun(exit + direction.signed(1), end, direction);
            day = next == NONE ? NONE : days.nearestOpen(next, move);
        }
        return NONE;
    }

    /** The other end of this open day's group. */
    private long farthestInGroup(long day) {
        Direction away = move.reversed();
        long open = days.nearestOpen(day + away.signed(1), away);
        return open == NONE ? DaySet.lastDay(away) : open - away.signed(1);
    }

    /** From this day on, the nearest on which the inner schedule fires, or has a run that a gap skips. */
    private long nextDayWithARun(long first, long end, Direction direction) {
        long from = entry(first, direction);
        long firing = inner.seekWithin(from, end, direction);
        long nearest = firing == NONE ? NONE : WallClock.day(zone, firing);
        long until = firing == NONE ? end : firing;
        for (long change = WallClock.nextChange(zone, Math.min(from, until) - 1);
                change <= Math.max(from, until) + 1;
                change = WallClock.nextChange(zone, change)) {
            WallRange gap = WallRange.of(WallClock.firstFrom(zone, change), WallClock.reading(zone, change) - 1);
            boolean matters = gap.firstWall() <= gap.lastWall() && !direction.isBeyond(first, gap.day());
            if (matters && inner.dueWall(gap, FORWARD) != NONE) {
                nearest = direction.nearer(nearest, gap.day());
                until = direction == FORWARD ? Math.min(until, change) : until;
            }
        }
        return nearest;
    }

    /** The nearest of these wall times of an open day to which a run of its group is moved. */
    private long movedTo(long day, long farthest, WallRange times, Direction direction) {
        long nearest = NONE;
        for (long away = 1;
                away <= Math.abs(farthest - day)
                        && times.firstWall() <= times.lastWall()
                        && nearest != times.entry(direction);
                away++) {
            long shift = move.signed(away) * DAY;
            long due = toMove(WallRange.of(times.firstWall() - shift, times.lastWall() - shift), direction);
            nearest = due == NONE ? nearest : direction.nearer(nearest, due + shift);
        }
        return nearest;
    }

    /** A gap that ends at midnight, as Greenland's does, hands its runs to the next day, and they go with that day's. */
    private long toMove(WallRange times, Direction direction) {
        long day = times.day();
        if (WallClock.nextChange(zone, (day - 1) * DAY) > (day + 2) * DAY) {
            return inner.dueWall(times, direction);
        } else if (firstWallHandedTo(day) < day * DAY) {
            return inner.shownWall(zone, times, direction);
        }
        long last = Math.min(times.lastWall(), firstWallHandedTo(day + 1) - 1);
        return last < times.firstWall() ? NONE : inner.dueWall(WallRange.of(times.firstWall(), last), direction);
    }

    private long firstWallHandedTo(long day) {
        return WallClock.firstFrom(zone, WallClock.startOfDay(zone, day));
    }

    @Override
    long dueWall(WallRange range, Direction direction) {
        long day = range.day();
        return days.contains(day)
                ? NONE
                : direction.nearer(
                        inner.dueWall(range, direction),
                        movedTo(day, farthestInGroup(day), range.onTheClock(zone), direction));
    }

    @Override
    public Optional<AffectedRun> firstRunAffectedBy(ZoneOffsetTransition change) {
        long first = firstWallOf(change);
        long day = Math.floorDiv(first, DAY);
        WallRange times = WallRange.of(first, Math.min(first + ClockChanges.length(change), day * DAY + DAY) - 1);
        long moved = days.contains(day) ? NONE : movedTo(day, farthestInGroup(day), times, FORWARD);
        return Stream.concat(
                        super.firstRunAffectedBy(change).stream(),
                        affected(change, moved, change.isGap() ? ClockEffect.MOVED : ClockEffect.FIRST_PASS).stream())
                .min(Comparator.comparing(AffectedRun::time));
    }

    @Override
    public Optional<AffectedRun> clockChangeAt(Instant firing) {
        return inner.matches(firing) ? super.clockChangeAt(firing) : namedRunAt(firing);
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
