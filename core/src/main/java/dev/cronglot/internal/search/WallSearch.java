package dev.cronglot.internal.search;

import static dev.cronglot.internal.search.Direction.CARRY_SHIFT;
import static dev.cronglot.internal.search.Direction.STEPS;
import static dev.cronglot.internal.search.Months.DAY;
import static dev.cronglot.internal.search.Months.HOUR;
import static dev.cronglot.internal.search.Months.MARGIN;
import static dev.cronglot.internal.search.Months.MINUTE;
import static dev.cronglot.internal.search.Months.SIGN_BIT;

import dev.cronglot.calendar.Years;
import dev.cronglot.internal.pattern.DayRule;
import dev.cronglot.internal.pattern.MaskPattern;

/**
 * The search without a zone. A wall time is the epoch second that the same reading would have in UTC. The search has no
 * horizon but the end of the years.
 *
 * <p>It works like an odometer. From the seconds up, each field counts the <em>steps</em> to its nearest value. A field
 * with no value left takes no step and <em>carries</em>: the field above must then pass over its present value. When a
 * field moves, all below it go to their first values, and the seconds that this adds or takes away are the
 * <em>reset</em>. So each field proposes a distance, its steps in seconds plus the reset of the fields below. The highest
 * field that moves proposes the greatest, and that is the answer.
 *
 * <p>For example, {@code 15,45 9-17 * * MON-FRI}, forward from Friday 2027-01-08 at 17:50:20:
 *
 * <pre>
 * field   is   nearest        proposes                       reset, for the field above
 * second  20   none: carry    0                              0 - 20                   =    -20
 * minute  50   none: carry    0 - 20                         -20 + (15 - 50) * 60     =  -2120
 * hour    17   none past 17   0 - 2120                       -2120 + (9 - 17) * 3600  = -30920
 * day     8    11: 3 steps    3 * 86400 - 30920 = 228280
 * </pre>
 *
 * <p>228,280 seconds later it is Monday 2027-01-11 at 09:15:00. From 17:20:20 the minute would have taken 25 steps and
 * not carried, and its 25 * 60 - 20 = 1,480 seconds, to 17:45:00, would have been the greatest.
 */
public final class WallSearch {
    /** The answer when there is no time. */
    public static final long NONE = Long.MIN_VALUE;

    /** 0001-01-01T00:00:00. */
    public static final long FIRST = -62_135_596_800L;

    /** 9999-12-31T23:59:59. */
    public static final long LAST = 253_402_300_799L;

    private static final long CYCLE = (long) Months.CYCLE_DAYS * DAY;

    // x / d is (x * ceil(2^n / d)) >> n while x is small enough, which these are. The compiler divides in the same way,
    // but adds steps for negative and large numbers. Shifting out a divisor's factors of two first keeps x small.
    private static final int DAY_TWOS = 7;
    private static final int DAY_SHIFT = 41;
    private static final long PER_DAY = (1L << DAY_SHIFT) / (DAY >> DAY_TWOS) + 1;
    private static final int MINUTE_TWOS = 2;
    private static final int MINUTE_SHIFT = 19;
    private static final int PER_MINUTE = (1 << MINUTE_SHIFT) / (MINUTE >> MINUTE_TWOS) + 1;
    private static final int MINUTES_IN_HOUR = 60;
    private static final int HOUR_SHIFT = 16;
    private static final int PER_HOUR = (1 << HOUR_SHIFT) / MINUTES_IN_HOUR + 1;

    // Multiplying twelve bits of months by this repeats them for three years.
    private static final long THREE_YEARS = 1L | 1L << Months.IN_YEAR | 1L << (2 * Months.IN_YEAR);

    private WallSearch() {}

    /** The nearest time of any of the patterns, {@code from} included, or {@link #NONE}. */
    public static long seek(MaskPattern[] patterns, long from, Direction direction) {
        return patterns.length == 1 ? seek(patterns[0], from, direction) : nearest(patterns, from, direction);
    }

    private static long nearest(MaskPattern[] patterns, long from, Direction direction) {
        long nearest = NONE;
        for (MaskPattern pattern : patterns) {
            long found = seek(pattern, from, direction);
            if (nearest == NONE || (found != NONE && direction.signed(found - nearest) < 0)) {
                nearest = found;
            }
        }
        return nearest;
    }

    private static long seek(MaskPattern pattern, long from, Direction direction) {
        if (pattern.isEmpty()) {
            return NONE;
        }
        long found = inAnyYear(pattern, from, direction);
        return pattern.years().isAll() && found >= FIRST && found <= LAST ? found : inYears(pattern, found, direction);
    }

    /** Leaps to the nearest allowed year until the time that is found lies in one. */
    private static long inYears(MaskPattern pattern, long found, Direction direction) {
        Years years = pattern.years();
        while (true) {
            int year = Months.year(Months.containing(found));
            int allowed = direction == Direction.FORWARD ? years.ceiling(year) : years.floor(year);
            if (allowed == 0 || allowed == year) {
                return allowed == 0 ? NONE : found;
            }
            long entry = direction == Direction.FORWARD
                    ? Months.start(Months.january(allowed))
                    : Months.start(Months.january(allowed + 1)) - 1;
            found = inAnyYear(pattern, entry, direction);
        }
    }

    /** The odometer. Taking the greatest distance needs no branch, which start times would make unpredictable. */
    private static long inAnyYear(MaskPattern pattern, long from, Direction direction) {
        long moment = from - Months.ORIGIN;
        if (moment < MARGIN || moment >= CYCLE + MARGIN) {
            moment = Math.floorMod(moment - MARGIN, CYCLE) + MARGIN;
        }
        int day = (int) (((moment >> DAY_TWOS) * PER_DAY) >> DAY_SHIFT);
        int time = (int) moment - day * DAY;
        int minuteOfDay = ((time >> MINUTE_TWOS) * PER_MINUTE) >> MINUTE_SHIFT;
        int hour = (minuteOfDay * PER_HOUR) >> HOUR_SHIFT;

        int second = time - minuteOfDay * MINUTE;
        int moved = direction.distance(pattern.secondMask(), second, 0);
        int distance = moved & STEPS;
        int reset = direction.toFirst(pattern.secondMask(), second);

        int minute = minuteOfDay - hour * MINUTES_IN_HOUR;
        moved = direction.distance(pattern.minuteMask(), minute, moved >> CARRY_SHIFT);
        distance = Math.max(distance, (moved & STEPS) * MINUTE + reset);
        reset += direction.toFirst(pattern.minuteMask(), minute) * MINUTE;

        moved = direction.distance(pattern.hourMask(), hour, moved >> CARRY_SHIFT);
        distance = Math.max(distance, (moved & STEPS) * HOUR + reset);
        reset += direction.toFirst(pattern.hourMask(), hour) * HOUR;

        return from + direction.signed(withDays(pattern, day, moved >> CARRY_SHIFT, distance, reset, direction));
    }

    /** Adds the day's proposal. Two months of days fit in one mask, so most searches cross a month's end without a loop. */
    private static long withDays(
            MaskPattern pattern, int day, int carry, int distance, int reset, Direction direction) {
        int month = Months.pairAround(day, direction);
        int entry = Months.tabled(month);
        // Bit 0 says whether the first of the two months fires, and bit 1 whether the second does.
        int months = (pattern.monthMask() | pattern.monthMask() << Months.IN_YEAR) >> Months.monthOfYear(entry);
        DayRule rule = pattern.days();
        // Each of those bits is spread over a whole int, to keep or clear its month's days, of which the 1st is now bit
        // 0.
        int first = (rule.mask(Months.shape(entry)) >>> 1) & -(months & 1);
        int second = (rule.mask(Months.nextShape(entry)) >>> 1) & ((months << (SIGN_BIT - 1)) >> SIGN_BIT);
        long days = first | (long) second << DayRule.length(Months.shape(entry));
        int moved = direction.distance(days, day - Months.firstDayInCycle(entry), carry);
        return moved == Direction.NO_BIT
                ? direction.signed(dayPast(pattern, month + direction.either(1, 0), direction) - day) * DAY + reset
                : Math.max(distance, moved * DAY + reset);
    }

    /** The first day that fires in the months past this one. There is one, as the pattern is not empty. */
    private static int dayPast(MaskPattern pattern, int month, Direction direction) {
        long threeYears = (pattern.monthMask() >> 1) * THREE_YEARS;
        int entry = Months.entry(month);
        int days;
        do {
            // From the middle year, the nearest month lies within the mask in either direction.
            month += (int) direction.signed(
                    direction.distance(threeYears, Months.monthOfYear(entry) + (Months.IN_YEAR - 1), 1));
            entry = Months.entry(month);
            days = pattern.days().mask(Months.shape(entry)) >>> 1;
        } while (days == 0);
        return Months.firstDay(month) + (int) direction.signed(direction.toFirst(days, 0));
    }
}
