package dev.cronglot.internal.schedule;

import static dev.cronglot.internal.search.Direction.FORWARD;

import dev.cronglot.AffectedRun;
import dev.cronglot.ClockEffect;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.pattern.TimesOfDay;
import dev.cronglot.internal.search.Direction;
import dev.cronglot.internal.search.Patterns;
import dev.cronglot.internal.search.WallClock;
import dev.cronglot.internal.search.WallSearch;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The same times of day, every so many days, weeks, months or years. {@link WallClock} places them at a clock change. */
public final class CalendarInterval extends AbstractSchedule {
    public final DaySteps days;

    /** The wall time before which nothing fires. It is midnight, unless that would add a firing. */
    public final long start;

    private final MaskPattern[] times;
    private final long timesPerDay;

    /** @param times patterns of every day that share no time; with none, it fires at the start's time */
    public CalendarInterval(
            LocalDateTime start, int count, ChronoUnit unit, int weekdays, List<MaskPattern> times, ZoneId zone) {
        super(zone);
        int startTime = start.toLocalTime().toSecondOfDay();
        this.days = new DaySteps(start.toLocalDate(), count, unit, weekdays);
        this.times = (times.isEmpty() ? TimesOfDay.of(startTime) : times).toArray(new MaskPattern[0]);
        this.timesPerDay = timesBefore(DAY);
        long startDay = start.toLocalDate().toEpochDay();
        this.start = startDay * DAY + (days.contains(startDay) && timesBefore(startTime) > 0 ? startTime : 0);
    }

    /** Without a firing in the first pass of an overlap, if it was to start in the second. */
    AbstractSchedule notBefore(long instant) {
        return seekWithin(instant - DAY, instant - 1, FORWARD) != NONE ? Bounded.of(this, instant, LATEST) : this;
    }

    public List<MaskPattern> times() {
        return List.of(times);
    }

    @Override
    long seek(long from, long stop, Direction direction) {
        long wall = seekWall(
                direction == FORWARD ? WallClock.firstFrom(zone, from) : WallClock.lastUpTo(zone, from), direction);
        return wall == NONE ? NONE : WallClock.instant(zone, wall);
    }

    private long seekWall(long from, Direction direction) {
        long wall = direction == FORWARD ? Math.max(from, start) : Math.min(from, WallSearch.LAST);
        long today = Math.floorDiv(wall, DAY);
        long number = direction == FORWARD ? days.numberFrom(today) : days.numberFrom(today + 1) - 1;
        long day = days.day(number);
        long time = day == today ? WallSearch.seek(times, wall - today * DAY, direction) : -1;
        if (time < 0 || time >= DAY) {
            day = day == today ? days.day(number + direction.signed(1)) : day;
            time = WallSearch.seek(times, direction == FORWARD ? 0 : DAY - 1, direction);
        }
        long found = day * DAY + time;
        return found < start || found > WallSearch.LAST ? NONE : found;
    }

    @Override
    long count(long from, long to) {
        long count = wallsBefore(WallClock.firstFrom(zone, to)) - wallsBefore(WallClock.firstFrom(zone, from));
        // All the times in a gap, and the one at its end, fire as one.
        for (long change = WallClock.nextChange(zone, Math.max(from, start - DAY) - 1);
                change < to;
                change = WallClock.nextChange(zone, change)) {
            long together =
                    wallsBefore(WallClock.firstFrom(zone, change + 1)) - wallsBefore(WallClock.firstFrom(zone, change));
            count -= Math.max(0, together - 1);
        }
        return count;
    }

    /** How many of its wall times lie before this one, plus some number that is always the same. */
    private long wallsBefore(long wall) {
        long within = Math.max(start, Math.min(wall, WallSearch.LAST + 1));
        long day = Math.floorDiv(within, DAY);
        return days.numberFrom(day) * timesPerDay + (days.contains(day) ? timesBefore(within - day * DAY) : 0);
    }

    private long timesBefore(long secondOfDay) {
        return Patterns.count(times(), 0, secondOfDay);
    }

    @Override
    long dueWall(WallRange range, Direction direction) {
        WallRange walls = range.onTheClock(zone);
        return walls.keep(seekWall(walls.entry(direction), direction));
    }

    @Override
    boolean describe(long from, long to, List<Long> description) {
        WallClock.describe(zone, from, to, description);
        for (long day = WallClock.day(zone, from) - 1; day <= WallClock.day(zone, to - 1); day++) {
            description.add(days.contains(day) && day * DAY + DAY > start ? 1L : 0L);
        }
        return Math.abs(from - start) > 3 * DAY && to < WallSearch.LAST - DAY;
    }

    @Override
    public Optional<AffectedRun> firstRunAffectedBy(ZoneOffsetTransition change) {
        return affected(
                change,
                seekWall(firstWallOf(change), FORWARD),
                change.isGap() ? ClockEffect.MOVED : ClockEffect.FIRST_PASS);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CalendarInterval that
                && days.equals(that.days)
                && start == that.start
                && zone.equals(that.zone)
                && Patterns.same(times(), that.times());
    }

    @Override
    public int hashCode() {
        return Objects.hash(start, days.count(), zone, Patterns.hashOfTimes(times));
    }
}
