package dev.cronglot.syntax;

import dev.cronglot.calendar.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One set of fields. Only a dialect with {@link Feature#LINES} or {@link Feature#PIPES} has more than one in a text.
 *
 * @param start with {@code end}, its span, which includes a wrapper
 * @param fields in the order in which they are written, as far as the text has them
 */
public record LineNode(Kind kind, int start, int end, List<FieldNode> fields) {
    /** How the fields were written. */
    public enum Kind {
        /** One after the other. */
        FIELDS,
        /** As a macro such as {@code @daily}. */
        MACRO,
        /** As {@code at(...)}. */
        ONE_TIME
    }

    /** This field, unless it was left out. */
    public Optional<FieldNode> field(Field field) {
        for (FieldNode node : fields) {
            if (node.field() == field) {
                return Optional.of(node);
            }
        }
        return Optional.empty();
    }

    /** The terms of this field; none if it was left out. */
    public List<Term> terms(Field field) {
        Optional<FieldNode> node = field(field);
        return node.isPresent() ? node.get().terms() : List.of();
    }

    /** The terms of all its fields. */
    public List<Term> terms() {
        List<Term> terms = new ArrayList<>();
        fields.forEach(node -> terms.addAll(node.terms()));
        return terms;
    }

    /** Whether it is {@link Kind#MACRO}. */
    public boolean isMacro() {
        return kind == Kind.MACRO;
    }

    /** Whether it is {@link Kind#ONE_TIME}. */
    public boolean isOneTime() {
        return kind == Kind.ONE_TIME;
    }
}
