package dev.cronglot.internal.parser;

import dev.cronglot.syntax.FieldSyntax;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.LineNode;
import java.time.ZoneId;

/** Takes what the parser reads. A span is from {@code start} up to but not including {@code end}. */
interface TermListener {
    /** One item of a field. A step of 0 stands for none. */
    void term(FieldSyntax syntax, Form form, int from, int to, int step, int start, int end);

    /** A field that is a lone {@code *} or {@code ?}. */
    default void wildcard(FieldSyntax syntax, Form form, int start) {
        term(syntax, form, syntax.starFrom(), syntax.max(), 0, start, start + 1);
    }

    /** A field that is a lone number. */
    default void number(FieldSyntax syntax, int value, int start, int end) {
        term(syntax, Form.VALUE, value, value, 0, start, end);
    }

    /** A day field ends with the mark that makes both of them count. */
    default void bothDaysMark() {}

    /** Ends a set of fields, whose terms lay in {@code source}: the text itself, or a macro's expansion. */
    void line(LineNode.Kind kind, String source, int start, int end);

    /** The zone that the text names; the span is empty if the form implies it. */
    void zone(ZoneId zone, int start, int end);

    /** Whether it wants to hear of every error, through {@link #refused}. Otherwise the first is thrown. */
    default boolean goesOnAfterErrors() {
        return false;
    }

    default void refused(Refusal refusal) {
        throw refusal;
    }
}
