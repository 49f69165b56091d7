package dev.cronglot.syntax;

import dev.cronglot.calendar.Field;
import java.util.List;

/**
 * One field as it was written.
 *
 * @param start with {@code end}, its span; in a macro, the macro's
 * @param text in a macro, the field of its expansion
 * @param terms its items, those that do not parse included
 */
public record FieldNode(Field field, int start, int end, String text, List<Term> terms) {}
