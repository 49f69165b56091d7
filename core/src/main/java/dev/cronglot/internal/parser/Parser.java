package dev.cronglot.internal.parser;

import static dev.cronglot.text.Prose.quote;

import dev.cronglot.calendar.Field;
import java.util.Locale;
import java.util.TreeSet;

/** Reads a whole expression: its lines, wrapper, macro or fields, and zone. {@link TermReader} reads each field. */
public final class Parser {
    /** The most characters that an expression may have. */
    public static final int LONGEST = 4096;

    private Parser() {}

    static void parse(String text, Grammar grammar, Listener listener) {
        if (text.length() > LONGEST) {
            String problem = "the expression has " + text.length() + " characters";
            throw new Refusal("too-long", null, LONGEST, text.length(), problem, LONGEST + " at most", null);
        }
        if (grammar.has(Trait.LINES)) {
            lines(text, grammar, listener);
        } else {
            expression(text, 0, text.length(), grammar, listener);
        }
    }

    private static void lines(String text, Grammar grammar, Listener listener) {
        for (int start = 0, end; start < text.length(); start = end + 1) {
            end = text.indexOf('\n', start);
            end = end < 0 ? text.length() : end;
            int first = skipSpace(text, start, end);
            if (start == 0 && text.startsWith("TZ=", first)) {
                int last = trimSpace(text, first, end);
                listener.zone(Zones.listed(text, first + 3, last), first + 3, last);
            } else if (first < end && text.charAt(first) != '#') {
                expression(text, first, end, grammar, listener);
            }
        }
    }

    private static void expression(String text, int from, int to, Grammar grammar, Listener listener) {
        int start = skipSpace(text, from, to);
        int end = trimSpace(text, start, to);
        char first = start < end ? text.charAt(start) : ' ';
        if (first == '@') {
            macro(text, start, end, grammar, listener);
        } else if (first == 'a' && grammar.has(Trait.AT) && text.startsWith("at(", start)) {
            OneTime.read(text, start + 3, closing(text, end), grammar, listener);
            listener.line(text, start, end);
        } else {
            boolean wrapped = first == 'c' && grammar.has(Trait.CRON_WRAPPER) && text.startsWith("cron(", start);
            fields(text, wrapped ? start + 5 : start, wrapped ? closing(text, end) : end, grammar, listener);
            listener.line(text, start, end);
        }
    }

    private static int closing(String text, int end) {
        if (text.charAt(end - 1) != ')') {
            throw new Refusal("incomplete-item", null, end, end, "the closing bracket is missing", null, null)
                    .replacing(text, ")");
        }
        return end - 1;
    }

    private static void macro(String text, int start, int end, Grammar grammar, Listener listener) {
        String macro = text.substring(start, end);
        String lowerCase = macro.toLowerCase(Locale.ROOT);
        String expansion = grammar.macros().get(grammar.has(Trait.MACROS_IN_ANY_CASE) ? lowerCase : macro);
        if (expansion == null) {
            boolean none = grammar.macros().isEmpty();
            String problem =
                    none ? grammar + " has no macros such as " + quote(macro) : quote(macro) + " is not a macro";
            String allowed = none
                    ? layout(grammar)
                    : String.join(" ", new TreeSet<>(grammar.macros().keySet()));
            throw new Refusal("unknown-macro", null, start, end, problem, allowed, null)
                    .replacing(text, grammar.macros().containsKey(lowerCase) ? lowerCase : null);
        }
        if (macro.length() < text.length() && grammar.has(Trait.MACROS_UNPADDED)) {
            throw new Refusal(
                    "unknown-macro", null, 0, text.length(), grammar + " takes no blank beside a macro", null, macro);
        }
        fields(expansion, 0, expansion.length(), grammar, listener);
        listener.line(expansion, start, end);
    }

    private static void fields(String text, int start, int end, Grammar grammar, Listener listener) {
        try {
            readFields(new TermReader(text, start, end, grammar, listener), start, listener);
        } catch (Refusal refusal) {
            // With a field too many or too few, what the others seem to hold says nothing.
            int count = Words.countFields(text, start, end, grammar);
            throw count < grammar.fewestFields() || count > grammar.mostFields()
                    ? fieldCount(text, start, end, grammar, count)
                    : refusal;
        }
    }

    private static void readFields(TermReader reader, int start, Listener listener) {
        Grammar grammar = reader.grammar;
        boolean seconds = grammar.has(Trait.OPTIONAL_SECONDS)
                ? Words.count(reader.text, start, reader.limit) > 5
                : grammar.has(Trait.SECONDS);
        int dayOfMonth = 0;
        int dayOfWeek = 0;
        int index = start;
        for (int field = seconds ? 0 : 1; field <= 5; field++) {
            index = reader.skip(index);
            if (index == reader.limit) {
                throw wrongCount(reader, start);
            }
            dayOfMonth = field == 3 ? index : dayOfMonth;
            dayOfWeek = index;
            index = reader.field(grammar.field(field), index);
        }
        if (index < reader.limit || (grammar.has(Trait.YEAR) && !grammar.has(Trait.OPTIONAL_YEAR))) {
            readTail(reader, start, reader.skip(index), listener);
        }
        if (grammar.has(Trait.QUESTION_MARK_REQUIRED)
                && (reader.at(dayOfMonth) == '?') == (reader.at(dayOfWeek) == '?')) {
            throw questionMark(reader, dayOfMonth, dayOfWeek);
        }
    }

    /** The year and the zone. */
    private static void readTail(TermReader reader, int start, int index, Listener listener) {
        Grammar grammar = reader.grammar;
        boolean suffix = grammar.has(Trait.ZONE_SUFFIX);
        if (index < reader.limit && grammar.has(Trait.YEAR) && !(suffix && TermReader.isLetter(reader.at(index)))) {
            index = reader.skip(reader.field(grammar.field(Field.YEAR), index));
        } else if (grammar.has(Trait.YEAR) && !grammar.has(Trait.OPTIONAL_YEAR)) {
            throw wrongCount(reader, start);
        }
        if (index < reader.limit) {
            if (!suffix) {
                throw wrongCount(reader, start);
            }
            listener.zone(Zones.suffix(reader.text, index, reader.limit), index, reader.limit);
        }
    }

    private static Refusal questionMark(TermReader reader, int dayOfMonth, int dayOfWeek) {
        String text = reader.text;
        int dayEnd = Words.end(text, dayOfMonth, reader.limit);
        int weekdayEnd = Words.end(text, dayOfWeek, reader.limit);
        String day = text.substring(dayOfMonth, dayEnd);
        String weekday = text.substring(dayOfWeek, weekdayEnd);
        String problem = "exactly one day field must be ?, but the day of month is " + quote(day)
                + " and the day of week " + quote(weekday);
        String allowed = "a day of month or a day of week, with ? in the other field";
        return weekday.equals("*") || !(day.equals("*") || day.equals("?"))
                ? new Refusal("question-mark", Field.DAY_OF_WEEK, dayOfWeek, weekdayEnd, problem, allowed, null)
                        .replacing(text, weekday.equals("*") ? "?" : null)
                : new Refusal("question-mark", Field.DAY_OF_MONTH, dayOfMonth, dayEnd, problem, allowed, null)
                        .replacing(text, day.equals("*") ? "?" : "*");
    }

    private static Refusal wrongCount(TermReader reader, int start) {
        int count = Words.countFields(reader.text, start, reader.limit, reader.grammar);
        return fieldCount(reader.text, start, reader.limit, reader.grammar, count);
    }

    private static Refusal fieldCount(String text, int start, int end, Grammar grammar, int count) {
        if (count == 0) {
            return new Refusal("empty", null, start, end, "the expression is empty", layout(grammar), null);
        }
        int fewest = grammar.fewestFields();
        int most = grammar.mostFields();
        String problem =
                grammar + " has " + (fewest == most ? "" : fewest + " or ") + most + " fields, but this has " + count;
        String fields = text.substring(start, end);
        String fix = null;
        if (fields.matches("(?s)(CRON_)?TZ=.*")) {
            return new Refusal(
                    "bad-zone",
                    null,
                    start,
                    Words.end(text, start, end),
                    grammar + " takes no zone before the fields",
                    layout(grammar),
                    null);
        } else if (count > most && fields.contains(", ")) {
            problem += ", since a blank after a comma starts a new field";
            fix = fields.replaceAll(",[ \t]+", ",");
        } else if (count > most && !(grammar.has(Trait.SECONDS) && grammar.has(Trait.YEAR))) {
            problem += "; it has no "
                    + (grammar.has(Trait.SECONDS) ? "year" : grammar.has(Trait.YEAR) ? "seconds" : "seconds or year")
                    + " field";
        } else if (count == 5 && !grammar.has(Trait.SECONDS) && fields.contains("?")) {
            fix = fields + " *";
        }
        return new Refusal("field-count", null, start, end, problem, layout(grammar), null).replacing(text, fix);
    }

    /** The dialect's fields in order, with optional ones in brackets. */
    public static String layout(Grammar grammar) {
        StringBuilder layout = new StringBuilder();
        for (Field field : grammar.fields()) {
            String word = field.label().replace(' ', '-');
            layout.append(' ').append(grammar.isOptional(field) ? "[" + word + "]" : word);
        }
        return layout.substring(1) + (grammar.has(Trait.ZONE_SUFFIX) ? " [zone]" : "");
    }

    private static int skipSpace(String text, int start, int end) {
        while (start < end && isSpace(text.charAt(start))) {
            start++;
        }
        return start;
    }

    private static int trimSpace(String text, int start, int end) {
        while (end > start && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return end;
    }

    private static boolean isSpace(char c) {
        return c <= ' ' && (TermReader.isBlank(c) || c == '\n' || c == '\r');
    }
}
