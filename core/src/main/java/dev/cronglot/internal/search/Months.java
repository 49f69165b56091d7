package dev.cronglot.internal.search;

import dev.cronglot.internal.pattern.DayRule;
import java.time.DayOfWeek;
import java.time.Month;
import java.time.Year;

/**
 * The Gregorian calendar as a table of its 400-year cycle. Months and days are counted from January 1801, so that the
 * times that people ask about lie in the table and need no division by the cycle.
 */
final class Months {
    static final int DAY = 86_400;
    static final int CYCLE_MONTHS = 4800;
    static final int CYCLE_DAYS = 146_097;

    /** 1801-01-01T00:00, a Thursday, as a wall time. */
    static final long ORIGIN = -61_726L * DAY;

    private static final int FIRST_YEAR = 1801;
    private static final long MONTHS_PER_DAY = ((long) CYCLE_MONTHS << 32) / CYCLE_DAYS;

    // For each month of a cycle, and a year more: first day << 14 | next month's shape << 9 | shape << 4 | month of
    // year.
    private static final int[] TABLE = table();

    private Months() {}

    /**
     * The first of two adjacent months that hold this day of the table and at least three weeks beyond it. No month
     * starts more than three days from where the mean length puts it, so the estimate needs no correction.
     */
    static int pairAround(int day, Direction direction) {
        return (int) (((day - (direction == Direction.FORWARD ? 3 : 25)) * MONTHS_PER_DAY) >> 32);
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
        return Math.floorDiv(month, CYCLE_MONTHS) * CYCLE_DAYS + firstDayInCycle(entry(month));
    }

    /** The wall time at which a month starts. */
    static long start(int month) {
        return ORIGIN + (long) firstDay(month) * DAY;
    }

    static int firstDayInCycle(int entry) {
        return entry >>> 14;
    }

    static int shape(int entry) {
        return (entry >> 4) & 31;
    }

    static int nextShape(int entry) {
        return (entry >> 9) & 31;
    }

    static int monthOfYear(int entry) {
        return entry & 15;
    }

    /** The cycles that are added keep the division from rounding a negative count upwards. */
    static int year(int month) {
        return (month + 10 * CYCLE_MONTHS) / 12 + FIRST_YEAR - 4000;
    }

    static int january(int year) {
        return (year - FIRST_YEAR) * 12;
    }

    private static int[] table() {
        // Every command runs this in the interpreter, so the calls are made for the 14 kinds of year, not for all 400.
        int[][] kinds = new int[14][12];
        for (int kind = 0; kind < 14; kind++) {
            for (int month = 1, day = 0; month <= 12; month++) {
                int length = Month.of(month).length(kind >= 7);
                int shape = DayRule.shape(length, DayOfWeek.THURSDAY.plus(kind + day));
                int next = DayRule.shape(
                        Month.of(month).plus(1).length(kind >= 7), DayOfWeek.THURSDAY.plus(kind + day + length));
                kinds[kind][month - 1] = day << 14 | next << 9 | shape << 4 | month;
                day += length;
            }
        }
        int[] table = new int[CYCLE_MONTHS + 12];
        for (int year = 0, day = 0; year <= 400; year++) {
            boolean leap = Year.isLeap((long) FIRST_YEAR + year);
            int[] kind = kinds[day % 7 + (leap ? 7 : 0)];
            for (int month = 0; month < 12; month++) {
                table[year * 12 + month] = (day << 14) + kind[month];
            }
            day += leap ? 366 : 365;
        }
        return table;
    }
}
