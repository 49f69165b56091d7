package dev.cronglot.internal.search;

import static dev.cronglot.internal.search.Months.DAY;
import static dev.cronglot.internal.search.Months.HOUR;
import static dev.cronglot.internal.search.Months.MINUTE;

import dev.cronglot.internal.pattern.MaskPattern;
import java.util.List;

/** Counts wall times a month at a time, without listing them. */
final class WallCount {
    private WallCount() {}

    /** How many times from {@code from} up to but not including {@code to} are in these disjoint patterns. */
    static long between(List<MaskPattern> patterns, long from, long to) {
        long start = Math.max(from, WallSearch.FIRST);
        long end = Math.min(to, WallSearch.LAST + 1);
        if (start >= end) {
            return 0;
        }
        int firstMonth = Months.containing(start);
        int lastMonth = Months.containing(end);
        long count = 0;
        for (MaskPattern pattern : patterns) {
            long days = 0;
            for (int month = firstMonth; month < lastMonth; month++) {
                days += Long.bitCount(days(pattern, month));
            }
            count +=
                    days * pattern.timesPerDay() + before(pattern, lastMonth, end) - before(pattern, firstMonth, start);
        }
        return count;
    }

    /** How many times of the month lie before this one. */
    private static long before(MaskPattern pattern, int month, long wall) {
        int elapsed = (int) (wall - Months.start(month));
        int day = elapsed / DAY + 1;
        int time = elapsed % DAY;
        long perMinute = Long.bitCount(pattern.secondMask());
        long inMinute = rank(pattern.secondMask(), time % MINUTE, 1, 0);
        long inHour = rank(pattern.minuteMask(), time / MINUTE % 60, perMinute, inMinute);
        long inDay = rank(pattern.hourMask(), time / HOUR, perMinute * Long.bitCount(pattern.minuteMask()), inHour);
        return rank(days(pattern, month), day, pattern.timesPerDay(), inDay);
    }

    /** A whole share for each value below this one, and the part if this value is in the mask. */
    private static long rank(long mask, int value, long whole, long part) {
        return Long.bitCount(mask & ((1L << value) - 1)) * whole + ((mask >>> value) & 1) * part;
    }

    /** The days of this month that fire: bit 1 is the 1st. */
    static long days(MaskPattern pattern, int month) {
        int entry = Months.entry(month);
        boolean included = ((pattern.monthMask() >> Months.monthOfYear(entry)) & 1) != 0
                && pattern.years().contains(Months.year(month));
        return included ? Integer.toUnsignedLong(pattern.days().mask(Months.shape(entry))) : 0;
    }
}
