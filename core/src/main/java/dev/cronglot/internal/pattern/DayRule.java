package dev.cronglot.internal.pattern;

import java.time.DayOfWeek;
import java.time.YearMonth;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Which days of a month fire.
 *
 * <p>Every day rule of every dialect depends only on the month's <em>shape</em>: its length and the weekday of its
 * first day. So a rule is a table of 28 masks, in which bit {@code n} stands for day {@code n}.
 */
public final class DayRule {
    /** How many shapes a month can have: four lengths by seven weekdays. */
    public static final int SHAPES = 28;

    /** The days 1 to 31 as a mask: every bit but bit 0. */
    public static final int ALL_DAYS = ~1;

    /** Monday to Sunday as a mask. */
    public static final int ALL_WEEKDAYS = (1 << 7) - 1;

    /** The shape of a month of 31 days that starts on a Monday. */
    static final int LONG_FROM_MONDAY = 3;

    /** The seven shapes of 28 days, as a mask of shapes. Each shift to the left makes them a day longer. */
    public static final int SHORTEST_SHAPES = 0x111_1111;

    private static final int SATURDAY = 5;
    private static final int SUNDAY = 6;

    // Multiplying seven bits by this repeats them for five weeks.
    private static final int EACH_WEEK = 1 | 1 << 7 | 1 << 14 | 1 << 21 | 1 << 28;

    // The sets of weekdays, and then the single dates, are shared as small Integers are. A race only makes one twice.
    private static final @Nullable DayRule[] COMMON = new DayRule[ALL_WEEKDAYS + 1 + Integer.SIZE];

    /** Every day of every month. */
    public static final DayRule EVERY_DAY = of(ALL_DAYS, ALL_WEEKDAYS);

    /** No day at all. */
    public static final DayRule NO_DAY = plain(0, 0);

    private final int[] masks;

    private DayRule(int[] masks) {
        this.masks = masks;
    }

    /**
     * The days that are in both masks.
     *
     * @param daysOfMonth bit {@code n} for day {@code n}
     * @param daysOfWeek bit 0 for Monday, up to bit 6 for Sunday
     */
    public static DayRule of(int daysOfMonth, int daysOfWeek) {
        int weekdays = daysOfWeek & ALL_WEEKDAYS;
        boolean anyDate = (daysOfMonth & ALL_DAYS) == ALL_DAYS;
        if (!anyDate && (weekdays != ALL_WEEKDAYS || Integer.bitCount(daysOfMonth) != 1)) {
            return plain(daysOfMonth, weekdays);
        }
        int index = anyDate ? weekdays : ALL_WEEKDAYS + 1 + Integer.numberOfTrailingZeros(daysOfMonth);
        DayRule rule = COMMON[index];
        if (rule == null) {
            rule = plain(daysOfMonth, weekdays);
            COMMON[index] = rule;
        }
        return rule;
    }

    /** The day that lies {@code offset} days before the month's last: {@code L} is 0, and {@code L-3} is 3. */
    public static DayRule beforeLast(int offset) {
        return oneDay(shape -> length(shape) - offset);
    }

    /** The Monday to Friday nearest to a day, without leaving the month: {@code 15W}. */
    public static DayRule nearestWeekday(int day) {
        return oneDay(shape -> nearestWeekday(shape, day));
    }

    /** As {@link #nearestWeekday}, but no day where that one is a Sunday and the month's last, as Spring has it. */
    public static DayRule nearestWeekdayForward(int day) {
        return oneDay(shape -> day == length(shape) && weekday(shape, day) == SUNDAY ? 0 : nearestWeekday(shape, day));
    }

    /** As {@link #nearestWeekday}, but a month that lacks the day takes its last instead, as Airflow has it. */
    public static DayRule nearestWeekdayOrLast(int day) {
        return oneDay(shape -> nearestWeekday(shape, Math.min(day, length(shape))));
    }

    /** The Monday to Friday nearest to {@link #beforeLast}: {@code LW} and {@code L-3W}. */
    public static DayRule nearestWeekdayBeforeLast(int offset) {
        return oneDay(shape -> nearestWeekday(shape, length(shape) - offset));
    }

    /** The month's {@code n}-th such weekday: {@code FRI#3}. */
    public static DayRule nth(int n, DayOfWeek weekday) {
        return n < 1 || n > 5 ? NO_DAY : plain(ALL_WEEKDAYS << (7 * n - 6), 1 << weekday.ordinal());
    }

    /** The month's last such weekday: {@code FRIL}. */
    public static DayRule last(DayOfWeek weekday) {
        return nthLast(1, weekday);
    }

    /** The month's {@code n}-th such weekday from its end: {@code FRI#-2}. */
    public static DayRule nthLast(int n, DayOfWeek weekday) {
        return oneDay(
                shape -> length(shape) - (weekday(shape, length(shape)) + 7 - weekday.ordinal()) % 7 - 7 * (n - 1));
    }

    /** The rule that gives, for each shape, the function's mask less the days that the month lacks. */
    public static DayRule tabulate(IntUnaryOperator maskOfShape) {
        int[] masks = new int[SHAPES];
        for (int shape = 0; shape < SHAPES; shape++) {
            masks[shape] = maskOfShape.applyAsInt(shape) & EVERY_DAY.masks[shape];
        }
        return new DayRule(masks);
    }

    /** The shape, from 0 to 27, of a month of this length whose first day has this weekday. */
    public static int shape(int length, DayOfWeek firstDay) {
        return firstDay.ordinal() * 4 + length - 28;
    }

    /** The months that can have this length, as a mask in which bit 1 is January. */
    public static int monthsOfLength(int length) {
        return length == 31 ? 0b1_0101_1010_1010 : length == 30 ? 0b1010_0101_0000 : 0b100;
    }

    /** The number of days in a month of this shape. */
    public static int length(int shape) {
        return 28 + (shape & 3);
    }

    /** The weekday, from 0 for Monday, of a day in a month of this shape. */
    public static int weekday(int shape, int day) {
        return ((shape >> 2) + day - 1) % 7;
    }

    /** The days that fire in a month of this shape. */
    public int mask(int shape) {
        return masks[shape];
    }

    /** The days that fire in this month. */
    public int mask(YearMonth month) {
        return masks[shape(month.lengthOfMonth(), month.atDay(1).getDayOfWeek())];
    }

    /** The days that both rules give. */
    @SuppressWarnings("ReferenceEquality") // Only a short cut.
    public DayRule and(DayRule other) {
        if (this == EVERY_DAY || other == NO_DAY) {
            return other;
        }
        return other == EVERY_DAY || this == NO_DAY ? this : tabulate(shape -> masks[shape] & other.masks[shape]);
    }

    /** The days that either rule gives. */
    @SuppressWarnings("ReferenceEquality") // Only a short cut.
    public DayRule or(DayRule other) {
        if (this == NO_DAY || other == EVERY_DAY) {
            return other;
        }
        if (other == NO_DAY || this == EVERY_DAY) {
            return this;
        }
        int[] both = masks.clone();
        for (int shape = 0; shape < SHAPES; shape++) {
            both[shape] |= other.masks[shape];
        }
        return new DayRule(both);
    }

    /** The days that this rule gives and the other does not. */
    public DayRule minus(DayRule other) {
        return containedIn(other) ? NO_DAY : tabulate(shape -> masks[shape] & ~other.masks[shape]);
    }

    /** Whether the other rule gives every day that this one does. */
    public boolean containedIn(DayRule other) {
        for (int shape = 0; shape < SHAPES; shape++) {
            if ((masks[shape] & ~other.masks[shape]) != 0) {
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DayRule that && Arrays.equals(masks, that.masks);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(masks);
    }

    private static DayRule plain(int daysOfMonth, int daysOfWeek) {
        int[] masks = new int[SHAPES];
        int twoWeeks = (daysOfWeek & ALL_WEEKDAYS) * (1 | 1 << 7);
        for (int firstDay = 0; firstDay < 7; firstDay++) {
            int days = ((((twoWeeks >> firstDay) & ALL_WEEKDAYS) * EACH_WEEK) << 1) & daysOfMonth;
            // The months of 28, 29 and 30 days lack the top three, two and one.
            masks[firstDay * 4] = days & (-1 >>> 3);
            masks[firstDay * 4 + 1] = days & (-1 >>> 2);
            masks[firstDay * 4 + 2] = days & (-1 >>> 1);
            masks[firstDay * 4 + 3] = days;
        }
        return new DayRule(masks);
    }

    private static DayRule oneDay(IntUnaryOperator dayOfShape) {
        int[] masks = new int[SHAPES];
        for (int shape = 0; shape < SHAPES; shape++) {
            int day = dayOfShape.applyAsInt(shape);
            masks[shape] = day < 1 || day > length(shape) ? 0 : 1 << day;
        }
        return new DayRule(masks);
    }

    private static int nearestWeekday(int shape, int day) {
        if (day < 1 || day > length(shape)) {
            return 0;
        }
        return switch (weekday(shape, day)) {
            case SATURDAY -> day == 1 ? 3 : day - 1;
            case SUNDAY -> day == length(shape) ? day - 2 : day + 1;
            default -> day;
        };
    }
}
