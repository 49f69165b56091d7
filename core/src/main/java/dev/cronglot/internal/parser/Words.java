package dev.cronglot.internal.parser;

import static dev.cronglot.internal.parser.TermReader.isBlank;

import dev.cronglot.calendar.Field;
import java.util.ArrayList;
import java.util.List;

/** Finds the fields of a text by its blanks alone, so that it works on text that does not parse. */
public final class Words {
    /** Where a field stands. */
    public record Word(Field field, int start, int end) {}

    private Words() {}

    /** How many runs of characters the blanks divide this part of the text into. */
    public static int count(String text, int start, int end) {
        int count = 0;
        for (int index = start; index < end; index++) {
            count += !isBlank(text.charAt(index)) && (index == start || isBlank(text.charAt(index - 1))) ? 1 : 0;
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
        while (end < limit && text.charAt(end - 1) == ',' && grammar.has(Trait.BLANK_AFTER_COMMA)) {
            end = end(text, skip(text, end, limit), limit);
        }
        return end;
    }

    /** How many fields there are, less a zone that follows them. */
    static int countFields(String text, int start, int limit, Grammar grammar) {
        int count = 0;
        for (int index = skip(text, start, limit); index < limit; count++) {
            if (count >= 6 && grammar.has(Trait.ZONE_SUFFIX) && TermReader.isLetter(text.charAt(index))) {
                break;
            }
            index = skip(text, fieldEnd(text, index, limit, grammar), limit);
        }
        return count;
    }

    /** The fields of a one-line text, as far as it has them. */
    public static List<Word> fields(String text, Grammar grammar) {
        int index = skip(text, 0, text.length());
        int limit = text.stripTrailing().length();
        if (grammar.has(Trait.CRON_WRAPPER) && text.startsWith("cron(", index)) {
            index += 5;
            limit -= text.charAt(limit - 1) == ')' ? 1 : 0;
        } else if (text.startsWith("@", index)
                || text.startsWith("at(", index)
                || text.lastIndexOf('\n', limit - 1) >= 0) {
            return List.of();
        }
        int count = countFields(text, index, limit, grammar);
        List<Field> fields = grammar.fields();
        int first = grammar.has(Trait.OPTIONAL_SECONDS) && count <= 5 ? 1 : 0;
        List<Word> words = new ArrayList<>();
        for (Field field : fields.subList(first, Math.min(fields.size(), first + count))) {
            int start = skip(text, index, limit);
            index = fieldEnd(text, start, limit, grammar);
            words.add(new Word(field, start, index));
        }
        return words;
    }
}
