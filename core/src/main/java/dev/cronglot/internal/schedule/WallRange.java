package dev.cronglot.internal.schedule;

import dev.cronglot.internal.search.Direction;
import dev.cronglot.internal.search.WallClock;
import java.time.ZoneId;

/**
 * Some wall times of one day, among the runs that are due between two instants. All four ends are included.
 */
record WallRange(long firstWall, long lastWall, long firstInstant, long lastInstant) {
    /** With no bound on the instants. */
    static WallRange of(long firstWall, long lastWall) {
        return new WallRange(firstWall, lastWall, AbstractSchedule.EARLIEST, AbstractSchedule.LATEST);
    }

    long day() {
        return Math.floorDiv(firstWall, AbstractSchedule.DAY);
    }

    WallRange between(long first, long last) {
        return new WallRange(firstWall, lastWall, Math.max(first, firstInstant), Math.min(last, lastInstant));
    }

    /** For runs that are known by their wall times: the same range, with its instants put as those. */
    WallRange onTheClock(ZoneId zone) {
        return of(
                firstInstant == AbstractSchedule.EARLIEST
                        ? firstWall
                        : Math.max(firstWall, WallClock.firstFrom(zone, firstInstant)),
                lastInstant == AbstractSchedule.LATEST
                        ? lastWall
                        : Math.min(lastWall, WallClock.lastUpTo(zone, lastInstant)));
    }

    long entry(Direction direction) {
        return direction == Direction.FORWARD ? firstWall : lastWall;
    }

    /** This wall time if it is in the range, and otherwise {@link AbstractSchedule#NONE}. */
    long keep(long wall) {
        return wall >= firstWall && wall <= lastWall ? wall : AbstractSchedule.NONE;
    }
}
