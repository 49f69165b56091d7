package dev.cronglot.internal.parser;

import static dev.cronglot.internal.parser.TermReader.isBlank;

import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.FieldSyntax;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.QuestionMark;
import java.util.List;

/** The number of a text's fields and the place of its {@code ?}. They rule out most dialects, far sooner than a refusal. */
public final class FieldCensus {
    final String text;

    private final int fields;
    private final boolean plain;

    // Counted from 0; -1 if there is no ?.
    private final int markedField;

    public FieldCensus(String text) {
        this.text = text;
        this.fields = Words.count(text, 0, text.length());
        this.markedField = Words.count(text, 0, text.indexOf('?') + 1) - 1;
        this.plain = isPlain(text);
    }

    /** Whether all dialects divide the text into the same fields. */
    private static boolean isPlain(String text) {
        char last = ' ';
        for (int index = 0; index < text.length(); index++) {
            char c = text.charAt(index);
            if (c == '@' || c == '|' || c == '(' || c == '\n' || c == '\r' || (last == ',' && isBlank(c))) {
                return false;
            }
            last = c;
        }
        return true;
    }

    boolean rulesOut(Grammar grammar) {
        if (!plain || grammar.has(Feature.CALENDAR_EVENT)) {
            return false;
        } else if (fields < grammar.fewestFields()
                || (fields > grammar.mostFields() && !grammar.has(Feature.ZONE_SUFFIX))) {
            return true;
        } else if (markedField < 0) {
            return grammar.questionMark() == QuestionMark.REQUIRED;
        }
        List<FieldSyntax> layout = grammar.layoutOf(fields);
        boolean inDayField =
                markedField < layout.size() && layout.get(markedField).isDayField();
        return grammar.questionMark() == QuestionMark.REFUSED
                || (!grammar.questionMark().isStar() && !inDayField);
    }
}
