package dev.cronglot.internal.parser;

/** The digits of the small numbers that fill most fields, shared as small Integers are. */
public final class Numerals {
    private static final String[] SMALL = new String[60];

    static {
        for (int number = 0; number < SMALL.length; number++) {
            SMALL[number] = Integer.toString(number);
        }
    }

    private Numerals() {}

    /** As {@link Integer#toString(int)}. */
    public static String of(int number) {
        return number >= 0 && number < SMALL.length ? SMALL[number] : Integer.toString(number);
    }
}
