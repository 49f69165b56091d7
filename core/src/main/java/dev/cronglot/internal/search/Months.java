package dev.cronglot.internal.search;

import dev.cronglot.internal.pattern.DayRule;
import java.time.DayOfWeek;
import java.time.Month;
import java.time.chrono.IsoChronology;

/**
 * The Gregorian calendar as a table of its 400-year cycle. Months and days are counted from January 1801, so that the
 * times that people ask about lie in the table and need no division by the cycle.
 */
final class Months {
    // In seconds.
    static final int MINUTE = 60;
    static final int HOUR = 60 * MINUTE;
    static final int DAY = 24 * HOUR;

    static final int IN_YEAR = 12;
    static final int CYCLE_YEARS = 400;
    static final int CYCLE_MONTHS = CYCLE_YEARS * IN_YEAR;
    static final int CYCLE_DAYS = 146_097;

    /** 1801-01-01T00:00, a Thursday, as a wall time. */
    static final long ORIGIN = -61_726L * DAY;

    /** A search starts at least this far from the origin, which leaves the table a month to look back into. */
    static final long MARGIN = 31L * DAY;

    static final int SIGN_BIT = Integer.SIZE - 1;

    private static final int FIRST_YEAR = 1801;

    // A fraction, with this many bits behind the point.
    private static final int FRACTION_BITS = 32;
    private static final long MONTHS_PER_DAY = ((long) CYCLE_MONTHS << FRACTION_BITS) / CYCLE_DAYS;

    // No month starts more than this many days from where the mean length puts it.
    private static final int DRIFT = 3;
    private static final int LOOK_BACK = 28 - DRIFT;

    // An entry packs, from its low bits up: the month of the year, its shape, the next month's shape, and its first
    // day.
    private static final int SHAPE_SHIFT = 4;
    private static final int SHAPE_BITS = 5;
    private static final int NEXT_SHAPE_SHIFT = SHAPE_SHIFT + SHAPE_BITS;
    private static final int FIRST_DAY_SHIFT = NEXT_SHAPE_SHIFT + SHAPE_BITS;
    private static final int MONTH_MASK = (1 << SHAPE_SHIFT) - 1;
    private static final int SHAPE_MASK = (1 << SHAPE_BITS) - 1;

    // A common year can start on any of seven weekdays, and so can a leap year.
    private static final int KINDS_OF_YEAR = 14;

    // Enough cycles to make the number of any month from the year 1 positive.
    private static final int BIAS_CYCLES = 10;

    // The entry of each month of a cycle, and of a year more.
    private static final int[] TABLE = table();

    private Months() {}

    /**
     * The first of two adjacent months that hold this day of the table and at least three weeks beyond it. It is
     * estimated from the mean length of a month, and allows for the drift, so it needs no correction.
     */
    static int pairAround(int day, Direction direction) {
        return (int) (((day - (direction == Direction.FORWARD ? DRIFT : LOOK_BACK)) * MONTHS_PER_DAY) >> FRACTION_BITS);
    }

    /** The entry of a month that lies in the table. */
    static int tabled(int month) {
        return TABLE[month];
    }

    static int entry(int month) {
        return TABLE[month >= 0 && month < CYCLE_MONTHS ? month : Math.floorMod(month, CYCLE_MONTHS)];
    }

    static int containing(long wall) {
        int day = (int) Math.floorDiv(wall - ORIGIN, DAY);
        int month = pairAround(day, Direction.FORWARD);
        return day < firstDay(month + 1) ? month : month + 1;
    }

    static int firstDay(int month) {
        return month >= 0 && month < CYCLE_MONTHS
                ? firstDayInCycle(TABLE[month])
                : Math.floorDiv(month, CYCLE_MONTHS) * CYCLE_DAYS + firstDayInCycle(entry(month));
    }

    /** The wall time at which a month starts. */
    static long start(int month) {
        return ORIGIN + (long) firstDay(month) * DAY;
    }

    static int firstDayInCycle(int entry) {
        return entry >>> FIRST_DAY_SHIFT;
    }

    static int shape(int entry) {
        return (entry >> SHAPE_SHIFT) & SHAPE_MASK;
    }

    static int nextShape(int entry) {
        return (entry >> NEXT_SHAPE_SHIFT) & SHAPE_MASK;
    }

    static int monthOfYear(int entry) {
        return entry & MONTH_MASK;
    }

    /** The cycles that are added keep the division from rounding a negative count upwards. */
    static int year(int month) {
        return (month + BIAS_CYCLES * CYCLE_MONTHS) / IN_YEAR + FIRST_YEAR - BIAS_CYCLES * CYCLE_YEARS;
    }

    static int january(int year) {
        return (year - FIRST_YEAR) * IN_YEAR;
    }

    private static int[] table() {
        // Every command runs this in the interpreter, so the calls are made for the 14 kinds of year, not for all 400.
        int[][] kinds = new int[KINDS_OF_YEAR][IN_YEAR];
        for (int kind = 0; kind < KINDS_OF_YEAR; kind++) {
            for (int month = 1, day = 0; month <= IN_YEAR; month++) {
                int length = Month.of(month).length(kind >= 7);
                int shape = DayRule.shape(length, DayOfWeek.THURSDAY.plus(kind + day));
                int next = DayRule.shape(
                        Month.of(month).plus(1).length(kind >= 7), DayOfWeek.THURSDAY.plus(kind + day + length));
                kinds[kind][month - 1] =
                        day << FIRST_DAY_SHIFT | next << NEXT_SHAPE_SHIFT | shape << SHAPE_SHIFT | month;
                day += length;
            }
        }
        int[] table = new int[CYCLE_MONTHS + IN_YEAR];
        for (int year = 0, day = 0; year <= CYCLE_YEARS; year++) {
            // Year.isLeap would load the date formatters, which takes milliseconds of every start.
            boolean leap = IsoChronology.INSTANCE.isLeapYear((long) FIRST_YEAR + year);
            int[] kind = kinds[day % 7 + (leap ? 7 : 0)];
            for (int month = 0; month < IN_YEAR; month++) {
                table[year * IN_YEAR + month] = (day << FIRST_DAY_SHIFT) + kind[month];
            }
            day += leap ? 366 : 365;
        }
        return table;
    }
}
