package dev.cronglot.syntax;

import dev.cronglot.calendar.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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
        return Optional.ofNullable(find(field));
    }

    /** By index: all immutable lists share one iterator, which the compiler cannot make cheap. */
    private @Nullable FieldNode find(Field field) {
        for (int i = 0; i < fields.size(); i++) {
            if (fields.get(i).field() == field) {
                return fields.get(i);
            }
        }
        return null;
    }

    /** The terms of this field; none if it was left out. */
    public List<Term> terms(Field field) {
        FieldNode node = find(field);
        return node == null ? List.of() : node.terms();
    }

    /** The terms of all its fields. */
    public List<Term> terms() {
        List<Term> terms = new ArrayList<>();
        for (int i = 0; i < fields.size(); i++) {
            List<Term> own = fields.get(i).terms();
            for (int j = 0; j < own.size(); j++) {
                terms.add(own.get(j));
            }
        }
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
