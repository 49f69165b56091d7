package dev.cronglot.internal.search;

import static dev.cronglot.internal.search.Months.DAY;
import static dev.cronglot.internal.search.Months.HOUR;
import static dev.cronglot.internal.search.Months.MINUTE;

import dev.cronglot.internal.pattern.MaskPattern;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * Lists a pattern's firings by stepping on from the last one. For each field it keeps the values that are left, as a mask
 * whose lowest bit is the present one, so a step mostly clears one bit. Going backward, the masks are mirrored.
 *
 * <p>It gives up at a time that a clock change touches, and its caller then searches in full.
 */
public final class Stepper {
    private static final int TOP_BIT = Long.SIZE - 1;

    private final MaskPattern pattern;
    private final ZoneId zone;
    private final Direction direction;
    private final long allSeconds;
    private final long allMinutes;
    private final long allHours;
    private final int timesPerDay;

    private long seconds;
    private long minutes;
    private long hours;
    private long days;
    private int month;

    /** The wall time that the month's days and times are counted from. */
    private long origin;

    /** That of the last firing; null if a search must come first. */
    private @Nullable Span span;

    public Stepper(MaskPattern pattern, ZoneId zone, Direction direction) {
        this.pattern = pattern;
        this.zone = zone;
        this.direction = direction;
        this.allSeconds = inOrder(pattern.secondMask());
        this.allMinutes = inOrder(pattern.minuteMask());
        this.allHours = inOrder(pattern.hourMask());
        this.timesPerDay = pattern.timesPerDay();
    }

    /** Has the next step start from this firing. */
    public void moveTo(long firing) {
        Span holder = Span.at(zone, firing);
        span = holder.isCalmAt(firing) ? holder : null;
        long wall = firing + holder.offset;
        month = Months.containing(wall);
        enterMonth();
        int elapsed = (int) (wall - Months.start(month));
        days = from(WallCount.days(pattern, month), elapsed / DAY + 1);
        hours = from(pattern.hourMask(), elapsed / HOUR % 24);
        minutes = from(pattern.minuteMask(), elapsed / MINUTE % 60);
        seconds = from(pattern.secondMask(), elapsed % MINUTE);
    }

    /** Puts the following firings at the start of this array, and says how many: fewer than asked for if a search must come next. */
    public int fill(long[] firings, int count) {
        if (span == null) {
            return 0;
        }
        int filled = timesPerDay == 1 ? fillDays(firings, count) : fillTimes(firings, count);
        // In UTC, wall times are instants already.
        boolean calm = filled == count && span.offset == 0 && span.isCalmAt(firings[count - 1]);
        return calm ? count : place(firings, filled, count, span);
    }

    /** Most jobs run once a day or less, and have only the day to step. */
    private int fillDays(long[] walls, int count) {
        long time = timeOfDay(hours, minutes, seconds);
        for (int filled = 0; filled < count; filled++) {
            if (!stepDay()) {
                return filled;
            }
            walls[filled] = dayStart() + time;
        }
        return count;
    }

    private int fillTimes(long[] walls, int count) {
        // The fields are worked on as locals, which stay in registers.
        long second = seconds;
        long minute = minutes;
        long hour = hours;
        long dayStart = dayStart();
        for (int filled = 0; filled < count; filled++) {
            if ((second &= second - 1) == 0) {
                second = allSeconds;
                if ((minute &= minute - 1) == 0) {
                    minute = allMinutes;
                    if ((hour &= hour - 1) == 0) {
                        hour = allHours;
                        if (!stepDay()) {
                            return filled;
                        }
                        dayStart = dayStart();
                    }
                }
            }
            walls[filled] = dayStart + timeOfDay(hour, minute, second);
        }
        seconds = second;
        minutes = minute;
        hours = hour;
        return count;
    }

    /** Turns wall times into instants, up to the first that a clock change touches. One that is passed over owes no run. */
    private int place(long[] times, int filled, int asked, Span start) {
        Span calm = start;
        for (int index = 0; index < filled; index++) {
            if (!calm.isCalmAt(times[index] - calm.offset)) {
                calm = Span.at(zone, times[index] - calm.offset);
                if (!calm.isCalmAt(times[index] - calm.offset)) {
                    span = null;
                    return index;
                }
            }
            times[index] -= calm.offset;
        }
        span = filled < asked ? null : calm;
        return filled;
    }

    private long timeOfDay(long hour, long minute, long second) {
        return direction.signed(Long.numberOfTrailingZeros(hour) * HOUR
                + Long.numberOfTrailingZeros(minute) * MINUTE
                + Long.numberOfTrailingZeros(second));
    }

    private boolean stepDay() {
        return (days &= days - 1) != 0 || stepMonth();
    }

    private long dayStart() {
        return origin + direction.signed((long) Long.numberOfTrailingZeros(days) * DAY);
    }

    /** A mirrored field counts down from its top bit. */
    private void enterMonth() {
        origin = Months.start(month) - DAY + direction.either(0, TOP_BIT * (DAY + HOUR + MINUTE + 1));
    }

    /** False if no day comes within a year or so, where the search is quicker. */
    private boolean stepMonth() {
        for (int tried = 0; tried < Months.IN_YEAR && days == 0; tried++) {
            month += (int) direction.signed(1);
            days = inOrder(WallCount.days(pattern, month));
        }
        enterMonth();
        return days != 0;
    }

    private long inOrder(long mask) {
        return direction == Direction.FORWARD ? mask : Long.reverse(mask);
    }

    private long from(long mask, int value) {
        return inOrder(mask) & (-1L << (direction == Direction.FORWARD ? value : TOP_BIT - value));
    }
}
