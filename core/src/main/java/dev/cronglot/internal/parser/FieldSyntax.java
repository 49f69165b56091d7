package dev.cronglot.internal.parser;

import dev.cronglot.calendar.Field;
import java.util.ArrayList;
import java.util.List;

/**
 * One field as one dialect writes it.
 *
 * @param starFrom where {@code *} starts, and a wrapping range resumes
 */
public record FieldSyntax(Grammar grammar, Field field, int min, int max, int starFrom) {
    // Bit n of entry s is set if s divides n.
    private static final long[] STRIDES = strides();

    public boolean isDayField() {
        return field == Field.DAY_OF_MONTH || field == Field.DAY_OF_WEEK;
    }

    public boolean hasNames() {
        return (field == Field.MONTH || field == Field.DAY_OF_WEEK) && grammar.has(Trait.NAMES);
    }

    /** The last of the distinct values that start at {@link #starFrom}. */
    public int cycleEnd() {
        return field == Field.DAY_OF_WEEK ? starFrom + 6 : max;
    }

    /** A value's English name in a month or weekday field. */
    public String name(int value) {
        return field == Field.MONTH
                ? Names.month(value)
                : Names.weekday(grammar.weekdays().weekday(value));
    }

    /** The values of a range, as a mask; not for years. A step of 0 stands for none. */
    public long mask(int from, int to, int step) {
        return from <= to
                ? ((step == 0 ? -1 : STRIDES[Math.min(step, 63)]) << from) & ((2L << to) - 1)
                : reversedMask(from, to, step);
    }

    private long reversedMask(int from, int to, int step) {
        if (grammar.has(Trait.RANGES_SWAP)) {
            return mask(to, from, step);
        }
        int cycle = cycleEnd() - starFrom + 1;
        long mask = 0;
        for (long value = from; value <= to + cycle; value += Math.max(step, 1)) {
            mask |= 1L << (value > cycleEnd() ? value - cycle : value);
        }
        return mask;
    }

    /** The values that it takes, in words. */
    public String values() {
        if (field == Field.DAY_OF_WEEK) {
            String numbers = grammar.weekdays().description().replaceFirst(", (.*)", " ($1)");
            return hasNames() ? numbers + " or " + name(starFrom) + "-" + name(cycleEnd()) : numbers;
        }
        return min + "-" + max + (hasNames() ? " or JAN-DEC" : "");
    }

    /** The forms that its items take, by example. */
    public List<String> forms() {
        List<String> forms = new ArrayList<>(List.of("*", "a,b", "a-b"));
        if (field != Field.DAY_OF_WEEK || !grammar.has(Trait.NO_WEEKDAY_STEP)) {
            forms.addAll(List.of("*/n", "a-b/n"));
            addIf(forms, Trait.OPEN_STEP, "a/n");
        }
        addIf(forms, Trait.HASH, "H", "H/n", "H(a-b)");
        addIf(forms, Trait.QUESTION_MARK_IS_STAR, "?");
        if (field == Field.DAY_OF_MONTH) {
            addIf(forms, Trait.QUESTION_MARK, "?");
            addIf(forms, Trait.SPECIAL_DAYS, "L", "LW", "nW");
            addIf(forms, Trait.LAST_OFFSET, "L-n");
            addIf(forms, Trait.LAST_OFFSET_WEEKDAY, "L-nW");
        } else if (field == Field.DAY_OF_WEEK) {
            addIf(forms, Trait.QUESTION_MARK, "?");
            addIf(forms, Trait.BARE_LAST_WEEKDAY, "L");
            addIf(forms, Trait.SPECIAL_DAYS, "nL", "n#k");
        }
        return List.copyOf(forms);
    }

    private void addIf(List<String> forms, Trait trait, String... added) {
        if (grammar.has(trait)) {
            forms.addAll(List.of(added));
        }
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
