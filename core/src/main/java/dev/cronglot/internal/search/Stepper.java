package dev.cronglot.internal.search;

import static dev.cronglot.internal.search.Direction.NO_BIT;
import static dev.cronglot.internal.search.Months.DAY;
import static dev.cronglot.internal.search.Months.HOUR;
import static dev.cronglot.internal.search.Months.MINUTE;
import static dev.cronglot.internal.search.WallSearch.NONE;

import dev.cronglot.internal.pattern.MaskPattern;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * Lists a pattern's firings by stepping on from the last one. It remembers that one's fields, so a step is mostly one
 * look at one mask. Near a clock change it gives up, and its caller searches in full.
 */
public final class Stepper {
    private final MaskPattern pattern;
    private final ZoneId zone;
    private final Direction direction;
    private final int firstSecond;
    private final int firstMinute;
    private final int firstHour;

    private int second;
    private int minute;
    private int hour;
    private int day;
    private int month;
    private long days;

    /** The instant of the midnight before the month's day 0, if the offset stays as it is. */
    private long origin;

    private @Nullable Span span;

    public Stepper(MaskPattern pattern, ZoneId zone, Direction direction) {
        this.pattern = pattern;
        this.zone = zone;
        this.direction = direction;
        this.firstSecond = first(pattern.secondMask());
        this.firstMinute = first(pattern.minuteMask());
        this.firstHour = first(pattern.hourMask());
    }

    /** Has the next step start from this firing. */
    public void moveTo(long firing) {
        Span holder = Span.at(zone, firing);
        span = holder.isCalmAt(firing) ? holder : null;
        long wall = firing + holder.offset;
        enter(Months.containing(wall), holder);
        int elapsed = (int) (firing - origin);
        day = elapsed / DAY;
        hour = elapsed / HOUR % 24;
        minute = elapsed / MINUTE % 60;
        second = elapsed % MINUTE;
    }

    /** The following firing, or {@link WallSearch#NONE} if that takes a search and a {@link #moveTo}. */
    public long step() {
        Span calm = span;
        if (calm == null || !(stepTime() || stepDay(calm))) {
            return NONE;
        }
        long firing = origin + (day * DAY + hour * HOUR + minute * MINUTE + second);
        return calm.isCalmAt(firing) ? firing : NONE;
    }

    /** False if the day has no time left, and the fields are back at its first. */
    private boolean stepTime() {
        int steps = direction.distance(pattern.secondMask(), second, 1);
        second = steps == NO_BIT ? firstSecond : second + (int) direction.signed(steps);
        if (steps == NO_BIT) {
            steps = direction.distance(pattern.minuteMask(), minute, 1);
            minute = steps == NO_BIT ? firstMinute : minute + (int) direction.signed(steps);
        }
        if (steps == NO_BIT) {
            steps = direction.distance(pattern.hourMask(), hour, 1);
            hour = steps == NO_BIT ? firstHour : hour + (int) direction.signed(steps);
        }
        return steps != NO_BIT;
    }

    /** False if no day comes within a year, where the search is quicker. */
    private boolean stepDay(Span calm) {
        int steps = direction.distance(days, day, 1);
        if (steps != NO_BIT) {
            day += (int) direction.signed(steps);
            return true;
        }
        for (int tried = 0; tried < Months.IN_YEAR; tried++) {
            enter(month + (int) direction.signed(1), calm);
            if (days != 0) {
                day = first(days);
                return true;
            }
        }
        return false;
    }

    private void enter(int newMonth, Span holder) {
        month = newMonth;
        days = WallCount.days(pattern, month);
        origin = Months.start(month) - DAY - holder.offset;
    }

    private int first(long mask) {
        return (int) direction.signed(direction.toFirst(mask, 0));
    }
}
