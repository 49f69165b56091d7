package dev.cronglot.search;

import dev.cronglot.calendar.DayRule;
import java.time.DayOfWeek;
import java.time.Month;
import java.time.Year;

/**
 * The Gregorian calendar as a table of its 400-year cycle. Months and days are counted from January of the year -399,
 * one cycle before year 1, so that no count is negative.
 */
final class Months {
    static final int CYCLE_MONTHS = 4800;
    static final int CYCLE_DAYS = 146_097;

    /** The day count of 1970-01-01. */
    static final int EPOCH_DAY = CYCLE_DAYS + 719_162;

    private static final int FIRST_YEAR = -399;
    private static final long MONTHS_PER_DAY = ((long) CYCLE_MONTHS << 32) / CYCLE_DAYS;

    // For each month of a cycle, and one more: its first day << 9 | its shape << 4 | its number in the year.
    private static final int[] TABLE = table();

    private Months() {}

    /**
     * The first of two adjacent months that hold this day and at least three weeks beyond it. No month starts more
     * than three days from where the mean length puts it, so the estimate needs no correction.
     */
    static int pairAround(int day, Direction direction) {
        return (int) (((day - (direction == Direction.FORWARD ? 3 : 25)) * MONTHS_PER_DAY) >>> 32);
    }

    static int containing(int day) {
        int month = pairAround(day, Direction.FORWARD);
        return day < firstDay(month + 1) ? month : month + 1;
    }

    /** What the table holds for the month {@code ahead} (0 or 1) of this one. */
    static int entry(int month, int ahead) {
        return TABLE[month % CYCLE_MONTHS + ahead];
    }

    static int firstDay(int month) {
        return month / CYCLE_MONTHS * CYCLE_DAYS + (entry(month, 0) >>> 9);
    }

    static int shape(int entry) {
        return (entry >> 4) & 31;
    }

    static int monthOfYear(int entry) {
        return entry & 15;
    }

    static int year(int month) {
        return month / 12 + FIRST_YEAR;
    }

    static int january(int year) {
        return (year - FIRST_YEAR) * 12;
    }

    private static int[] table() {
        // Every command runs this in the interpreter, so the calls are made for the 14 kinds of year, not for all 400.
        int[][] kinds = new int[14][12];
        for (int kind = 0; kind < 14; kind++) {
            for (int month = 0, day = 0; month < 12; month++) {
                int length = Month.of(month + 1).length(kind >= 7);
                kinds[kind][month] =
                        day << 9 | DayRule.shape(length, DayOfWeek.of((kind + day) % 7 + 1)) << 4 | (month + 1);
                day += length;
            }
        }
        int[] table = new int[CYCLE_MONTHS + 12];
        for (int year = 0, day = 0; year <= 400; year++) {
            boolean leap = Year.isLeap(year + 1L);
            int[] kind = kinds[day % 7 + (leap ? 7 : 0)];
            for (int month = 0; month < 12; month++) {
                table[year * 12 + month] = (day << 9) + kind[month];
            }
            day += leap ? 366 : 365;
        }
        return table;
    }
}
