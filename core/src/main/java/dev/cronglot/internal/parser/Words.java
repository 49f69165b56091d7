package dev.cronglot.internal.parser;

import static dev.cronglot.internal.parser.TermReader.isBlank;

import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Grammar;

/** Where the blanks in a text lie. */
public final class Words {
    private Words() {}

    /** How many runs of characters the blanks divide this part of the text into. */
    public static int count(String text, int start, int end) {
        int count = 0;
        int afterBlank = 1;
        // With no branch, since where the blanks lie cannot be predicted.
        for (int index = start; index < end; index++) {
            int c = text.charAt(index);
            int blank = (((c ^ ' ') - 1) | ((c ^ '\t') - 1)) >>> 31;
            count += afterBlank & ~blank;
            afterBlank = blank;
        }
        return count;
    }

    /** Where the run of characters at this index ends. */
    public static int end(String text, int start, int limit) {
        int end = start;
        while (end < limit && !isBlank(text.charAt(end))) {
            end++;
        }
        return end;
    }

    /** Where the blanks at this index end. */
    public static int skip(String text, int start, int limit) {
        int end = start;
        while (end < limit && isBlank(text.charAt(end))) {
            end++;
        }
        return end;
    }

    /** Where the field at this index ends: in some dialects a list goes on after a blank. */
    public static int fieldEnd(String text, int start, int limit, Grammar grammar) {
        int end = end(text, start, limit);
        while (end < limit && text.charAt(end - 1) == ',' && grammar.has(Feature.BLANK_AFTER_COMMA)) {
            end = end(text, skip(text, end, limit), limit);
        }
        return end;
    }

    /** Whether a word that follows the required fields, and starts with this character, is a zone. */
    static boolean isZone(char first, Grammar grammar) {
        return grammar.has(Feature.ZONE_SUFFIX) && TermReader.isLetter(first);
    }
}
