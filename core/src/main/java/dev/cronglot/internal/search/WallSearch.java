package dev.cronglot.internal.search;

import static dev.cronglot.internal.search.Months.DAY;

import dev.cronglot.calendar.Years;
import dev.cronglot.internal.pattern.DayRule;
import dev.cronglot.internal.pattern.MaskPattern;

/**
 * The search without a zone. A wall time is the epoch second that the same reading would have in UTC. The search has no
 * horizon but the end of the years.
 */
public final class WallSearch {
    /** The answer when there is no time. */
    public static final long NONE = Long.MIN_VALUE;

    /** 0001-01-01T00:00:00. */
    public static final long FIRST = -62_135_596_800L;

    /** 9999-12-31T23:59:59. */
    public static final long LAST = 253_402_300_799L;

    private static final long CYCLE = (long) Months.CYCLE_DAYS * DAY;

    // Leaves the table a month to look back into.
    private static final long MARGIN = 31L * DAY;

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

    /**
     * Like an odometer, each field moves to its nearest value, passing over its present one if the field below ran out.
     * A field that moves resets those below, and lands further than any of them would have: so the distance is the
     * greatest of four. That takes no branch, which start times would make unpredictable.
     */
    private static long inAnyYear(MaskPattern pattern, long from, Direction direction) {
        long moment = from - Months.ORIGIN;
        if (moment < MARGIN || moment >= CYCLE + MARGIN) {
            moment = Math.floorMod(moment - MARGIN, CYCLE) + MARGIN;
        }
        // These divide by 86,400, 60 and 60, exactly in their ranges and without the compiler's care for the sign.
        int day = (int) (((moment >> 7) * 3_257_812_231L) >> 41);
        int time = (int) moment - day * DAY;
        int minuteOfDay = ((time >> 2) * 34_953) >> 19;
        int hour = (minuteOfDay * 1093) >> 16;

        int second = time - minuteOfDay * 60;
        int moved = direction.distance(pattern.secondMask(), second, 0);
        int distance = moved & 63;
        int reset = direction.toFirst(pattern.secondMask(), second);

        int minute = minuteOfDay - hour * 60;
        moved = direction.distance(pattern.minuteMask(), minute, moved >> 6);
        distance = Math.max(distance, (moved & 63) * 60 + reset);
        reset += direction.toFirst(pattern.minuteMask(), minute) * 60;

        moved = direction.distance(pattern.hourMask(), hour, moved >> 6);
        distance = Math.max(distance, (moved & 63) * 3600 + reset);
        reset += direction.toFirst(pattern.hourMask(), hour) * 3600;

        return from + direction.signed(withDays(pattern, day, moved >> 6, distance, reset, direction));
    }

    private static long withDays(
            MaskPattern pattern, int day, int carry, int distance, int reset, Direction direction) {
        int month = Months.pairAround(day, direction);
        int entry = Months.tabled(month);
        int months = (pattern.monthMask() | pattern.monthMask() << 12) >> Months.monthOfYear(entry);
        DayRule rule = pattern.days();
        int first = (rule.mask(Months.shape(entry)) >>> 1) & -(months & 1);
        int second = (rule.mask(Months.nextShape(entry)) >>> 1) & ((months << 30) >> 31);
        long days = first | (long) second << DayRule.length(Months.shape(entry));
        int moved = direction.distance(days, day - Months.firstDayInCycle(entry), carry);
        return moved == Direction.NO_BIT
                ? direction.signed(dayPast(pattern, month + direction.either(1, 0), direction) - day) * DAY + reset
                : Math.max(distance, moved * DAY + reset);
    }

    /** The first day that fires in the months past this one. There is one, as the pattern is not empty. */
    private static int dayPast(MaskPattern pattern, int month, Direction direction) {
        long threeYears = (pattern.monthMask() >> 1) * (1L | 1L << 12 | 1L << 24);
        int entry = Months.entry(month);
        int days;
        do {
            month += (int) direction.signed(direction.distance(threeYears, Months.monthOfYear(entry) + 11, 1));
            entry = Months.entry(month);
            days = pattern.days().mask(Months.shape(entry)) >>> 1;
        } while (days == 0);
        return Months.firstDay(month) + (int) direction.signed(direction.toFirst(days, 0));
    }
}
