package dev.cronglot.internal.parser;

import dev.cronglot.calendar.Field;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.FieldSyntax;
import dev.cronglot.syntax.Grammar;
import java.time.DayOfWeek;
import java.time.Month;
import java.util.Locale;
import java.util.stream.Stream;

/** The names of months and weekdays. */
final class Names {
    static final int UNKNOWN = -1;

    private static final String ENGLISH = "JANFEBMARAPRMAYJUNJULAUGSEPOCTNOVDECMONTUEWEDTHUFRISATSUN";
    private static final int MONTHS = 12;
    private static final int NO_KEY = 1;

    // No two of the names have the same key modulo this, so a name is found without a search.
    private static final int SLOTS = 62;
    private static final int[] KEYS = new int[SLOTS];
    private static final int[] POSITIONS = new int[SLOTS];

    static {
        for (int position = 0; position < ENGLISH.length() / 3; position++) {
            int key = key(ENGLISH, position * 3);
            KEYS[key % SLOTS] = key;
            POSITIONS[key % SLOTS] = position;
        }
    }

    private Names() {}

    /** Whether this can be part of a name. Only a dialect's own names may be in other scripts. */
    static boolean isLetter(char c, FieldSyntax syntax) {
        return c < 0x80 ? TermReader.isLetter(c) : !syntax.ownNames().isEmpty() && (Character.isLetter(c) || isMark(c));
    }

    /** Many scripts write their vowels with marks. */
    private static boolean isMark(char c) {
        int type = Character.getType(c);
        return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
    }

    /** The value that these letters name, or {@link #UNKNOWN}. */
    static int value(FieldSyntax syntax, String text, int start, int end) {
        if (!syntax.hasNames()) {
            return UNKNOWN;
        }
        int key = end - start == 3 ? key(text, start) : NO_KEY;
        int position = POSITIONS[key % SLOTS];
        if (KEYS[key % SLOTS] != key || (position < MONTHS) != (syntax.field() == Field.MONTH)) {
            return otherValue(syntax, text.substring(start, end));
        }
        return position < MONTHS ? position + 1 : syntax.grammar().weekdays().number(position - MONTHS);
    }

    private static int otherValue(FieldSyntax syntax, String word) {
        Grammar grammar = syntax.grammar();
        long values = word.length() > 3 && grammar.has(Feature.FULL_NAMES) ? startingWith(syntax, word) : 0;
        boolean cutShort =
                values != 0 && !full(syntax, Long.numberOfTrailingZeros(values)).equalsIgnoreCase(word);
        return values != 0 && (!cutShort || grammar.has(Feature.LONG_NAMES))
                ? Long.numberOfTrailingZeros(values)
                : syntax.ownNames().getOrDefault(word.toUpperCase(Locale.ROOT), UNKNOWN);
    }

    /** Whether these letters could stand in a field of some dialect: a name, its start, or L, W or H. */
    static boolean resemblesOne(String letters) {
        String word = letters.toUpperCase(Locale.ROOT);
        String name = word.length() == 4 && word.endsWith("L") ? word.substring(0, 3) : word;
        return word.matches("[LWH]|LW")
                || Stream.<Enum<?>>concat(Stream.of(Month.values()), Stream.of(DayOfWeek.values()))
                        .anyMatch(full -> full.name().startsWith(name));
    }

    /** The values whose full English name starts with this word, as a mask. */
    static long startingWith(FieldSyntax syntax, String word) {
        long values = 0;
        for (int value = syntax.starFrom(); value <= syntax.cycleEnd(); value++) {
            values |= full(syntax, value).regionMatches(true, 0, word, 0, word.length()) ? 1L << value : 0;
        }
        return values;
    }

    private static String full(FieldSyntax syntax, int value) {
        return syntax.field() == Field.MONTH
                ? Month.of(value).name()
                : DayOfWeek.of(syntax.grammar().weekdays().weekday(value) + 1).name();
    }

    private static int key(String text, int index) {
        char first = text.charAt(index);
        char second = text.charAt(index + 1);
        char third = text.charAt(index + 2);
        return (first | second | third) >= 0x80 ? NO_KEY : first << 16 | second << 8 | third | 0x202020;
    }
}
