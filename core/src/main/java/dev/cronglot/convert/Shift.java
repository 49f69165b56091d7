package dev.cronglot.convert;

import dev.cronglot.calendar.Years;
import dev.cronglot.internal.pattern.DayRule;
import dev.cronglot.internal.pattern.MaskPattern;
import java.time.DayOfWeek;
import java.time.Month;
import java.time.Year;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Moves wall-clock times by a fixed amount. */
final class Shift {
    private final boolean exact;

    private Shift(boolean exact) {
        this.exact = exact;
    }

    static List<MaskPattern> by(List<MaskPattern> patterns, int seconds) throws Loss {
        return new Shift(true).move(patterns, seconds);
    }

    /** As {@link #by}, but where a day depends on the leap year, it gives both days. */
    static List<MaskPattern> covering(List<MaskPattern> patterns, int seconds) throws Loss {
        return new Shift(false).move(patterns, seconds);
    }

    private List<MaskPattern> move(List<MaskPattern> patterns, int seconds) throws Loss {
        if (seconds % 60 != 0) {
            throw new Loss("the zones do not differ by whole minutes");
        }
        if (seconds == 0) {
            return patterns;
        }
        List<MaskPattern> moved = new ArrayList<>();
        for (MaskPattern pattern : patterns) {
            for (MaskPattern times : pattern.isEmpty() ? List.<MaskPattern>of() : times(pattern, seconds / 60)) {
                Merge.into(moved, times);
            }
        }
        return moved;
    }

    /** The minutes that carry into the next hour, and the hours that carry into another day, each need a pattern. */
    private List<MaskPattern> times(MaskPattern pattern, int minutes) throws Loss {
        List<MaskPattern> parts = new ArrayList<>();
        int rest = Math.floorMod(minutes, 60);
        long[] byCarry = {pattern.minuteMask() << rest, pattern.minuteMask() >>> (60 - rest)};
        for (int carry = 0; carry < 2; carry++) {
            for (int days = -2; days <= 2; days++) {
                int by = Math.floorDiv(minutes, 60) + carry - days * 24;
                int hours = Math.abs(by) >= 24 ? 0 : by >= 0 ? pattern.hourMask() << by : pattern.hourMask() >>> -by;
                if ((hours & MaskPattern.ALL_HOURS) != 0 && (byCarry[carry] & MaskPattern.ALL_MINUTES) != 0) {
                    MaskPattern part = pattern.withTimes(pattern.secondMask(), byCarry[carry], hours);
                    parts.addAll(days == 0 ? List.of(part) : dates(part, days));
                }
            }
        }
        return parts;
    }

    private List<MaskPattern> dates(MaskPattern pattern, int days) throws Loss {
        // The days 1 to 7 of a month that starts on a Monday spell out the weekdays.
        int weekdays = (pattern.days().mask(DayRule.shape(28, DayOfWeek.MONDAY)) >> 1) & DayRule.ALL_WEEKDAYS;
        if (pattern.monthMask() == MaskPattern.ALL_MONTHS
                && pattern.years().isAll()
                && pattern.days().equals(DayRule.of(DayRule.ALL_DAYS, weekdays))) {
            int by = Math.floorMod(days, 7);
            DayRule rotated = DayRule.of(DayRule.ALL_DAYS, weekdays << by | weekdays >> (7 - by));
            return List.of(pattern.withDates(rotated, MaskPattern.ALL_MONTHS, Years.ALL));
        }
        List<MaskPattern> inCommonYears = dates(pattern, days, false);
        if (!dependsOnLeapYear(pattern, days) || inCommonYears.equals(dates(pattern, days, true))) {
            return inCommonYears;
        }
        if (!exact) {
            inCommonYears.addAll(dates(pattern, days, true));
            return inCommonYears;
        }
        if (pattern.years().isAll()) {
            throw new Loss(
                    "a run would move across the end of February, to a day that depends on whether the year is a leap year");
        }
        BitSet leap = new BitSet();
        pattern.years().stream().filter(Year::isLeap).forEach(leap::set);
        List<MaskPattern> parts = new ArrayList<>(
                dates(pattern.withDates(pattern.days(), pattern.monthMask(), Years.of(leap)), days, true));
        parts.addAll(dates(
                pattern.withDates(
                        pattern.days(), pattern.monthMask(), pattern.years().minus(Years.of(leap))),
                days,
                false));
        return List.copyOf(parts);
    }

    /** Only the month that takes days from February can tell its length. */
    private static boolean dependsOnLeapYear(MaskPattern pattern, int days) {
        return has(pattern, Month.FEBRUARY)
                && !spilled(pattern.days(), days, 28).equals(spilled(pattern.days(), days, 29));
    }

    /** Each month keeps its own days, moved, and takes those that spill over from its neighbour. */
    private static List<MaskPattern> dates(MaskPattern pattern, int days, boolean leap) {
        DayRule rule = pattern.days();
        DayRule kept = DayRule.tabulate(shape -> days > 0 ? rule.mask(shape) << days : rule.mask(shape) >>> -days);
        Map<Integer, DayRule> spilledByLength = new HashMap<>();
        List<MaskPattern> parts = new ArrayList<>();
        for (Month month : Month.values()) {
            Month neighbour = month.minus(Integer.signum(days));
            DayRule spilled = has(pattern, neighbour)
                    ? spilledByLength.computeIfAbsent(neighbour.length(leap), length -> spilled(rule, days, length))
                    : DayRule.NO_DAY;
            int bit = 1 << month.getValue();
            boolean newYear = Math.abs(month.ordinal() - neighbour.ordinal()) > 1
                    && !pattern.years().isAll();
            if (newYear) {
                BitSet years = new BitSet();
                pattern.years().stream().forEach(year -> years.set(year + Integer.signum(days)));
                Merge.into(parts, pattern.withDates(spilled, bit, Years.of(years)));
            }
            if (has(pattern, month) || has(pattern, neighbour)) {
                DayRule own = has(pattern, month) ? kept : DayRule.NO_DAY;
                Merge.into(parts, pattern.withDates(newYear ? own : own.or(spilled), bit, pattern.years()));
            }
        }
        return parts;
    }

    /** The days that a month takes from a neighbour of this length. */
    private static DayRule spilled(DayRule rule, int days, int length) {
        DayRule spilled = DayRule.tabulate(shape -> {
            int daysToTheirFirst = days > 0 ? -length : DayRule.length(shape);
            DayOfWeek first = DayOfWeek.of(Math.floorMod(DayRule.weekday(shape, 1) + daysToTheirFirst, 7) + 1);
            int theirs = rule.mask(DayRule.shape(length, first));
            return days > 0 ? theirs >>> (length - days) : (int) ((long) theirs << (DayRule.length(shape) + days));
        });
        // The union with the shared rule costs nothing.
        return spilled.equals(DayRule.NO_DAY) ? DayRule.NO_DAY : spilled;
    }

    private static boolean has(MaskPattern pattern, Month month) {
        return ((pattern.monthMask() >> month.getValue()) & 1) != 0;
    }
}
