package dev.cronglot.internal.parser;

import dev.cronglot.calendar.Field;
import java.time.DayOfWeek;
import java.time.Month;

/** The names of months and weekdays. */
public final class Names {
    static final int UNKNOWN = -1;

    private static final String MONTHS = "JANFEBMARAPRMAYJUNJULAUGSEPOCTNOVDEC";
    private static final String WEEKDAYS = "MONTUEWEDTHUFRISATSUN";
    private static final int[] MONTH_KEYS = keys(MONTHS);
    private static final int[] WEEKDAY_KEYS = keys(WEEKDAYS + "SENSELRABKAMJUMSABMIN");

    private Names() {}

    static String month(int month) {
        return MONTHS.substring(month * 3 - 3, month * 3);
    }

    /** The name of a weekday that is counted from 0 for Monday. */
    public static String weekday(int weekday) {
        return WEEKDAYS.substring(weekday * 3, weekday * 3 + 3);
    }

    /** The value that the three ASCII letters at this index name, or {@link #UNKNOWN}. */
    static int value(FieldSyntax syntax, String text, int index) {
        boolean month = syntax.field() == Field.MONTH;
        int[] keys = month ? MONTH_KEYS : WEEKDAY_KEYS;
        int known = month || syntax.grammar().has(Trait.INDONESIAN_NAMES) ? keys.length : 7;
        int key = key(text, index);
        for (int i = 0; i < known; i++) {
            if (keys[i] == key) {
                return month ? i + 1 : syntax.grammar().weekdays().number(i % 7);
            }
        }
        return UNKNOWN;
    }

    /** The values whose full English name starts with this word, as a mask. */
    static long startingWith(FieldSyntax syntax, String word) {
        long values = 0;
        for (int value = syntax.starFrom(); value <= syntax.cycleEnd(); value++) {
            Enum<?> full = syntax.field() == Field.MONTH
                    ? Month.of(value)
                    : DayOfWeek.of(syntax.grammar().weekdays().weekday(value) + 1);
            values |= full.name().regionMatches(true, 0, word, 0, word.length()) ? 1L << value : 0;
        }
        return values;
    }

    private static int key(String text, int index) {
        return text.charAt(index) << 16 | text.charAt(index + 1) << 8 | text.charAt(index + 2) | 0x202020;
    }

    private static int[] keys(String names) {
        int[] keys = new int[names.length() / 3];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = key(names, i * 3);
        }
        return keys;
    }
}
