package dev.cronglot.internal.parser;

import static dev.cronglot.internal.parser.TermReader.isBlank;

import dev.cronglot.calendar.Field;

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
            if (c == '@' || c == '(' || c == '\n' || c == '\r' || (last == ',' && isBlank(c))) {
                return false;
            }
            last = c;
        }
        return true;
    }

    boolean rulesOut(Grammar grammar) {
        if (!plain) {
            return false;
        } else if (fields < grammar.fewestFields()
                || (fields > grammar.mostFields() && !grammar.has(Trait.ZONE_SUFFIX))) {
            return true;
        } else if (markedField < 0) {
            return grammar.has(Trait.QUESTION_MARK_REQUIRED);
        }
        int field = markedField + (grammar.has(Trait.SECONDS) ? 0 : 1);
        boolean dayField = field == Field.DAY_OF_MONTH.ordinal() || field == Field.DAY_OF_WEEK.ordinal();
        return !grammar.has(Trait.QUESTION_MARK_IS_STAR) && !(dayField && grammar.has(Trait.QUESTION_MARK));
    }
}
