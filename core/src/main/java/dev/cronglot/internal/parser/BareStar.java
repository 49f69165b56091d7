package dev.cronglot.internal.parser;

import dev.cronglot.calendar.Field;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.LineNode;
import dev.cronglot.syntax.Term;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A bare star for the second or the minute, where a coarser field is restricted, as in {@code * 9 * * *}.
 *
 * @param coarser the finest field that is restricted
 * @param fillsWindow whether that has only plain ranges, which read as a window to fill. A value or a step reads as a
 *     moment, and then the star is likely a slip.
 */
public record BareStar(Field field, Field coarser, boolean fillsWindow) {
    private static final Field[] FIELDS = Field.values();

    /** The finest such star of a line, if it has one. */
    public static @Nullable BareStar in(LineNode line) {
        BareStar second = in(line, Field.SECOND);
        return second != null ? second : in(line, Field.MINUTE);
    }

    private static @Nullable BareStar in(LineNode line, Field field) {
        if (!isBare(line.terms(field))) {
            return null;
        }
        for (int coarser = field.ordinal() + 1; coarser < Field.YEAR.ordinal(); coarser++) {
            List<Term> terms = line.terms(FIELDS[coarser]);
            if (!terms.isEmpty() && !isBare(terms)) {
                return new BareStar(field, FIELDS[coarser], arePlainRanges(terms));
            }
        }
        return null;
    }

    /** Whether these terms of a field are just {@code *} or {@code ?}. */
    public static boolean isBare(List<Term> terms) {
        return terms.size() == 1 && terms.getFirst().isWildcard();
    }

    private static boolean arePlainRanges(List<Term> terms) {
        for (Term term : terms) {
            if (term.form() != Form.RANGE || term.step() != 0) {
                return false;
            }
        }
        return true;
    }
}
