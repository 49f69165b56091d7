package dev.cronglot.internal.pattern;

import dev.cronglot.calendar.Years;
import java.time.DayOfWeek;
import java.time.Month;
import java.time.Year;

/** The {@linkplain DayRule shapes} that months take in certain years. A year is one of 14 kinds, by its first weekday and its length. */
final class YearShapes {
    private static final int KINDS = 14;

    /** By kind of year and month, the bit of that month's shape. */
    private static final int[][] SHAPES = new int[KINDS][13];

    static {
        for (int kind = 0; kind < KINDS; kind++) {
            DayOfWeek firstDay = DayOfWeek.MONDAY.plus(kind);
            for (Month month : Month.values()) {
                int length = month.length(kind >= 7);
                SHAPES[kind][month.getValue()] = 1 << DayRule.shape(length, firstDay);
                firstDay = firstDay.plus(length);
            }
        }
    }

    private YearShapes() {}

    /** @param possible the shapes of these months in all years, at which the search can stop */
    static int of(Years years, int months, int possible) {
        int shapes = 0;
        for (int year = years.ceiling(Years.MIN); year != 0 && shapes != possible; year = years.ceiling(year + 1)) {
            int before = year - 1;
            int firstDay = (before + before / 4 - before / 100 + before / 400) % 7;
            int[] ofKind = SHAPES[Year.isLeap(year) ? firstDay + 7 : firstDay];
            for (int left = months; left != 0; left &= left - 1) {
                shapes |= ofKind[Integer.numberOfTrailingZeros(left)];
            }
        }
        return shapes;
    }
}
