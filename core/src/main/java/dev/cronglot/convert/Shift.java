package dev.cronglot.convert;

import dev.cronglot.calendar.Years;
import dev.cronglot.internal.pattern.DayRule;
import dev.cronglot.internal.pattern.MaskPattern;
import java.time.DayOfWeek;
import java.time.Month;
import java.time.Year;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;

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
            for (MaskPattern times : times(pattern, seconds / 60)) {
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
                MaskPattern part = pattern.withTimes(pattern.secondMask(), byCarry[carry], hours);
                parts.addAll(part.isEmpty() ? List.of() : days == 0 ? List.of(part) : dates(part, days));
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
        if (inCommonYears.equals(dates(pattern, days, true))) {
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
        return parts;
    }

    /** Each month keeps its own days, moved, and takes those that spill over from its neighbour. */
    private static List<MaskPattern> dates(MaskPattern pattern, int days, boolean leap) {
        List<MaskPattern> parts = new ArrayList<>();
        for (Month month : Month.values()) {
            Month neighbour = month.minus(Integer.signum(days));
            int length = neighbour.length(leap);
            IntUnaryOperator kept =
                    shape -> days > 0 ? mask(pattern, month, shape) << days : mask(pattern, month, shape) >>> -days;
            IntUnaryOperator spilled = shape -> {
                DayOfWeek first = DayOfWeek.of(DayRule.weekday(shape, 1) + 1);
                int theirs = mask(
                        pattern,
                        neighbour,
                        DayRule.shape(length, days > 0 ? first.minus(length) : first.plus(DayRule.length(shape))));
                return days > 0 ? theirs >>> (length - days) : (int) ((long) theirs << (DayRule.length(shape) + days));
            };
            int bit = 1 << month.getValue();
            boolean newYear = Math.abs(month.ordinal() - neighbour.ordinal()) > 1
                    && !pattern.years().isAll();
            if (newYear) {
                BitSet years = new BitSet();
                pattern.years().stream().forEach(year -> years.set(year + Integer.signum(days)));
                Merge.into(parts, pattern.withDates(DayRule.tabulate(spilled), bit, Years.of(years)));
            }
            DayRule rule =
                    DayRule.tabulate(shape -> kept.applyAsInt(shape) | (newYear ? 0 : spilled.applyAsInt(shape)));
            Merge.into(parts, pattern.withDates(rule, bit, pattern.years()));
        }
        return parts;
    }

    private static int mask(MaskPattern pattern, Month month, int shape) {
        return ((pattern.monthMask() >> month.getValue()) & 1) == 0
                ? 0
                : pattern.days().mask(shape);
    }
}
