package dev.cronglot.internal.parser;

import static dev.cronglot.internal.parser.TermReader.isDigit;

import dev.cronglot.calendar.Field;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.FieldSyntax;
import dev.cronglot.syntax.Form;

/**
 * Reads the items of one field. It takes those that make up most expressions by a short cut: a star, a number of one or two
 * digits, and a star with such a step. A short cut never refuses anything, and leaves all that is in doubt to {@link TermReader}.
 */
final class FieldReader {
    private FieldReader() {}

    /** Reads the field that starts here if it is one sign or one number, and gives its end. Otherwise it gives the start. */
    static int readLone(TermReader reader, FieldSyntax syntax, int start) {
        char first = reader.at(start);
        if (isDigit(first)) {
            int end = numberEnd(reader, start);
            int value = number(reader, start, end);
            if (reader.at(end) == ' ' && isPlainValue(syntax, value)) {
                reader.listener.number(syntax, value, start, end);
                return end;
            }
        } else if (reader.at(start + 1) == ' '
                && (first == '*' || (first == '?' && reader.takesQuestionMark(syntax)))) {
            reader.listener.wildcard(syntax, first == '*' ? Form.STAR : Form.UNSET, start);
            return start + 1;
        }
        return start;
    }

    /**
     * Reads the field that starts here, and gives its end. It is one long method so that the JIT keeps it out of the loop
     * over the fields, which is then a sixth faster.
     */
    static int read(TermReader reader, FieldSyntax syntax, int fieldStart) {
        if (reader.at(fieldStart) == '*' && reader.at(fieldStart + 1) == '/' && isDigit(reader.at(fieldStart + 2))) {
            int end = numberEnd(reader, fieldStart + 2);
            int step = number(reader, fieldStart + 2, end);
            boolean plain = step > 0 && step <= Math.min(syntax.max(), syntax.largestStep());
            if (reader.at(end) == ' ' && plain && syntax.field() != Field.DAY_OF_WEEK) {
                reader.listener.term(syntax, Form.STAR, syntax.starFrom(), syntax.max(), step, fieldStart, end);
                return end;
            }
        }
        for (int start = fieldStart; ; ) {
            int end = isDigit(reader.at(start)) ? numberEnd(reader, start) : start;
            boolean whole = end > start && (reader.at(end) == ' ' || reader.at(end) == ',');
            int value = whole ? number(reader, start, end) : 0;
            if (whole && isPlainValue(syntax, value)) {
                reader.listener.term(syntax, Form.VALUE, value, value, 0, start, end);
            } else {
                reader.position = start;
                if (reader.listener.goesOnAfterErrors()) {
                    itemOrInvalid(reader, syntax, fieldStart);
                } else {
                    reader.item(syntax, fieldStart);
                }
                end = reader.position;
            }
            if (reader.at(end) != ',') {
                return end;
            }
            start = reader.grammar.has(Feature.BLANK_AFTER_COMMA) ? reader.skip(end + 1) : end + 1;
        }
    }

    private static void itemOrInvalid(TermReader reader, FieldSyntax syntax, int fieldStart) {
        int start = reader.position;
        try {
            reader.item(syntax, fieldStart);
        } catch (Refusal refusal) {
            reader.listener.refused(refusal);
            reader.position = start;
            while (reader.peek() != ',' && !TermReader.isBlank(reader.peek())) {
                reader.position++;
            }
            reader.listener.term(syntax, Form.INVALID, 0, 0, 0, start, reader.position);
        }
    }

    /** A leading zero ends it, so that such a number is not taken for a plain one. */
    private static int numberEnd(TermReader reader, int start) {
        return isDigit(reader.at(start + 1)) && reader.at(start) != '0' ? start + 2 : start + 1;
    }

    private static int number(TermReader reader, int start, int end) {
        int first = reader.at(start) - '0';
        return end == start + 1 ? first : first * 10 + reader.at(start + 1) - '0';
    }

    private static boolean isPlainValue(FieldSyntax syntax, int value) {
        return value >= syntax.lowest() && value <= Math.min(syntax.max(), syntax.highest());
    }
}
