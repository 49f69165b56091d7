package dev.cronglot.internal.schedule;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;

/**
 * The days of a calendar interval, as epoch days. They are numbered from 0, and each is computed from its number, so the
 * 31st comes back after a shorter month.
 *
 * @param unit days, weeks, months or years
 * @param weekdays for weeks, those that fire, with bit 0 for Monday; and otherwise 0
 */
public record DaySteps(LocalDate start, int count, ChronoUnit unit, int weekdays) {
    /** The most units in a step. */
    public static final int LARGEST = 99_999;

    /** With no weekdays named, weeks fire on that of their start. */
    public DaySteps {
        weekdays = unit == ChronoUnit.WEEKS && weekdays == 0
                ? 1 << start.getDayOfWeek().ordinal()
                : weekdays;
    }

    /** The day of this number. */
    long day(long number) {
        if (unit == ChronoUnit.DAYS) {
            return start.toEpochDay() + number * count;
        } else if (unit != ChronoUnit.WEEKS) {
            return start.plusMonths(number * months()).toEpochDay();
        }
        int perWeek = Integer.bitCount(weekdays);
        int left = weekdays;
        for (int skipped = Math.floorMod(number, perWeek); skipped > 0; skipped--) {
            left &= left - 1;
        }
        return monday() + Math.floorDiv(number, perWeek) * 7 * count + Integer.numberOfTrailingZeros(left);
    }

    /** The number of the first of them that is this day or later. */
    long numberFrom(long day) {
        if (unit == ChronoUnit.DAYS) {
            return Math.floorDiv(day - start.toEpochDay() - 1, count) + 1;
        } else if (unit == ChronoUnit.WEEKS) {
            int intoCycle = Math.min(7, Math.floorMod(day - monday(), 7 * count));
            return Math.floorDiv(day - monday(), 7 * count) * Integer.bitCount(weekdays)
                    + Integer.bitCount(weekdays & ((1 << intoCycle) - 1));
        }
        LocalDate date = LocalDate.ofEpochDay(day);
        int elapsed = (date.getYear() - start.getYear()) * 12 + date.getMonthValue() - start.getMonthValue();
        long number = Math.floorDiv(elapsed, months());
        boolean passed = Math.floorMod(elapsed, months()) != 0 || start.getDayOfMonth() < date.getDayOfMonth();
        return passed ? number + 1 : number;
    }

    boolean contains(long day) {
        return day(numberFrom(day)) == day;
    }

    /** The months in a step of months or years. */
    public int months() {
        return unit == ChronoUnit.YEARS ? 12 * count : count;
    }

    private long monday() {
        return start.toEpochDay() - start.getDayOfWeek().ordinal();
    }
}
