package dev.cronglot.syntax;

import dev.cronglot.calendar.Field;
import dev.cronglot.calendar.Years;
import dev.cronglot.internal.parser.Masks;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One item of a field, as written. {@link Form} says what {@code from} and {@code to} hold. Weekdays are in the dialect's
 * own numbers.
 *
 * @param step 0 if there is none
 * @param start with {@code end}, its span; in a macro, the macro's
 */
public record Term(FieldSyntax syntax, Form form, int from, int to, int step, int start, int end, String text) {
    /** The field that it stands in. */
    public Field field() {
        return syntax.field();
    }

    /** Its values, ascending. There are none if they depend on the month or on the job's name, or if it is invalid. */
    public List<Integer> values() {
        if (form.isSpecial() || form == Form.HASH || form == Form.INVALID) {
            return List.of();
        }
        long mask = field() == Field.YEAR ? 0 : Masks.of(this);
        IntStream values = field() == Field.YEAR
                ? (isWildcard() ? Years.ALL : Years.range(from, to, Math.max(step, 1))).stream()
                : IntStream.range(0, Long.SIZE).filter(value -> ((mask >> value) & 1) != 0);
        return values.boxed().toList();
    }

    /** Whether it starts with a name rather than a number or a symbol. */
    public boolean isNamed() {
        boolean symbol =
                text.equalsIgnoreCase("L") || form == Form.HASH || (form.isSpecial() && text.matches("[Ll]\\d+"));
        return syntax.hasNames() && !text.isEmpty() && Character.isLetter(text.charAt(0)) && !symbol;
    }

    /** Whether it is {@code *} or {@code ?} with no step. */
    public boolean isWildcard() {
        return step == 0 && (form == Form.STAR || form == Form.UNSET);
    }
}
