package dev.cronglot.internal.parser;

import dev.cronglot.calendar.Field;

/**
 * One item of a field, as written. {@link Form} says what {@code from} and {@code to} hold.
 *
 * @param step 0 if there is none
 * @param start with {@code end}, its span; in a macro, the macro's
 */
public record Term(FieldSyntax syntax, Form form, int from, int to, int step, int start, int end, String text) {
    public Field field() {
        return syntax.field();
    }

    /** Its values as a mask; not for years, special days or {@code H}. */
    public long mask() {
        return syntax.mask(from, to, step);
    }

    /** Whether it starts with a name rather than a number or a symbol. */
    public boolean isNamed() {
        return text.length() >= 3
                && TermReader.isLetter(text.charAt(2))
                && TermReader.isLetter(text.charAt(0))
                && syntax.hasNames();
    }

    /** Whether it is {@code *} or {@code ?} with no step. */
    public boolean isWildcard() {
        return step == 0 && (form == Form.STAR || form == Form.UNSET);
    }
}
