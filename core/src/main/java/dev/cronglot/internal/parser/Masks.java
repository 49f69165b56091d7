package dev.cronglot.internal.parser;

import dev.cronglot.internal.pattern.DayRule;
import dev.cronglot.syntax.FieldSyntax;
import dev.cronglot.syntax.ReversedRange;
import dev.cronglot.syntax.Term;
import dev.cronglot.syntax.Weekdays;

/** The values of terms as bit masks, in which bit {@code n} stands for the value {@code n}. They do not hold years. */
public final class Masks {
    // Bit n of entry s is set if s divides n.
    private static final long[] STRIDES = strides();

    private Masks() {}

    /** Not for special days or {@code H}. */
    public static long of(Term term) {
        return range(term.syntax(), term.from(), term.to(), term.step());
    }

    /** A step of 0 stands for none. */
    public static long range(FieldSyntax syntax, int from, int to, int step) {
        return from <= to && to <= syntax.max()
                ? ((step == 0 ? -1 : STRIDES[Math.min(step, 63)]) << from) & ((2L << to) - 1)
                : pastTheEnd(syntax, from, to, step);
    }

    /** A reversed range, or one whose end stands for the field's first value, as hour 24 does. */
    private static long pastTheEnd(FieldSyntax syntax, int from, int to, int step) {
        if (from > to && syntax.reversedRange() == ReversedRange.SWAPS) {
            return range(syntax, to, from, step);
        }
        int cycle = syntax.cycleEnd() - syntax.starFrom() + 1;
        long mask = 0;
        for (long value = from; value <= (from > to ? to + cycle : to); value += Math.max(step, 1)) {
            mask |= 1L << (value > syntax.cycleEnd() ? value - cycle : value);
        }
        return mask;
    }

    /** A mask of a dialect's numbers as a mask of weekdays, with bit 0 for Monday. */
    public static int weekdays(Weekdays numbering, long numbers) {
        long fromSunday = numbering == Weekdays.SUNDAY_1 ? numbers >> 1 : numbers;
        return (int) ((fromSunday >> 1) | (fromSunday & 1) << 6) & DayRule.ALL_WEEKDAYS;
    }

    private static long[] strides() {
        long[] strides = new long[64];
        for (int step = 0; step < 64; step++) {
            for (int bit = 0; bit < 64; bit += Math.max(step, 1)) {
                strides[step] |= 1L << bit;
            }
        }
        return strides;
    }
}
