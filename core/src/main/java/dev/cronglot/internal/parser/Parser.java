package dev.cronglot.internal.parser;

import static dev.cronglot.text.Prose.quote;

import dev.cronglot.calendar.Field;
import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.FieldSyntax;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.LineNode.Kind;
import dev.cronglot.syntax.QuestionMark;
import dev.cronglot.syntax.SyntaxTree;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads a whole expression: its lines, wrapper, macro or fields, and zone. {@link TermReader} reads each field. */
public final class Parser {
    private Parser() {}

    static void parse(String text, Grammar grammar, TermListener listener) {
        if (text.length() > SyntaxTree.LONGEST) {
            String problem = "the expression has " + text.length() + " characters";
            listener.refused(new Refusal(
                    ErrorCode.TOO_LONG,
                    null,
                    SyntaxTree.LONGEST,
                    text.length(),
                    problem,
                    SyntaxTree.LONGEST + " at most",
                    null));
        } else if (grammar.has(Feature.LINES)) {
            lines(text, grammar, listener);
        } else {
            line(text, 0, text.length(), grammar, listener);
        }
    }

    /** What is wrong with this as one set of fields with nothing around them, if anything. */
    public static @Nullable String problemInFields(String text, Grammar grammar) {
        try {
            Compiler compiler = Compiler.of(grammar, null);
            fields(text, 0, text.length(), grammar, compiler);
            return compiler.zone() == null ? null : "a zone follows the fields";
        } catch (Refusal refusal) {
            return refusal.problem;
        }
    }

    private static void lines(String text, Grammar grammar, TermListener listener) {
        for (int start = 0, end; start < text.length(); start = end + 1) {
            end = text.indexOf('\n', start);
            end = end < 0 ? text.length() : end;
            int first = skipSpace(text, start, end);
            if (start == 0 && text.startsWith("TZ=", first)) {
                int last = trimSpace(text, first, end);
                try {
                    listener.zone(Zones.listed(text, first + 3, last), first + 3, last);
                } catch (Refusal refusal) {
                    listener.refused(refusal);
                }
            } else if (first < end && text.charAt(first) != '#') {
                line(text, first, end, grammar, listener);
            }
        }
    }

    private static void line(String text, int from, int to, Grammar grammar, TermListener listener) {
        int start = skipSpace(text, from, to);
        int end = trimSpace(text, start, to);
        if (!listener.goesOnAfterErrors()) {
            expression(text, start, end, grammar, listener);
            return;
        }
        try {
            expression(text, start, end, grammar, listener);
        } catch (Refusal refusal) {
            listener.refused(refusal);
            boolean oneTime = grammar.has(Feature.AT) && Wrapper.at(text, start) == Wrapper.AT;
            listener.line(
                    text.startsWith("@", start) ? Kind.MACRO : oneTime ? Kind.ONE_TIME : Kind.FIELDS, text, start, end);
        }
    }

    private static void expression(String text, int start, int end, Grammar grammar, TermListener listener) {
        char first = start < end ? text.charAt(start) : ' ';
        Wrapper wrapper = first >= 'a' ? Wrapper.at(text, start) : null;
        if (first == '@') {
            macro(text, start, end, grammar, listener);
        } else if (wrapper == Wrapper.AT && grammar.has(Feature.AT)) {
            OneTime.read(text, start + wrapper.opening.length(), closing(text, end, listener), grammar, listener);
            listener.line(Kind.ONE_TIME, text, start, end);
        } else {
            boolean wrapped = wrapper == Wrapper.CRON && grammar.has(Feature.CRON_WRAPPER);
            int from = wrapped ? start + Wrapper.CRON.opening.length() : start;
            fields(text, from, wrapped ? closing(text, end, listener) : end, grammar, listener);
            listener.line(Kind.FIELDS, text, start, end);
        }
    }

    private static int closing(String text, int end, TermListener listener) {
        if (text.charAt(end - 1) == ')') {
            return end - 1;
        }
        listener.refused(
                new Refusal(ErrorCode.INCOMPLETE_ITEM, null, end, end, "the closing bracket is missing", null, null)
                        .replacing(text, ")"));
        return end;
    }

    private static void macro(String text, int start, int end, Grammar grammar, TermListener listener) {
        String macro = text.substring(start, end);
        String lowerCase = macro.toLowerCase(Locale.ROOT);
        String expansion = grammar.macros().get(grammar.has(Feature.MACROS_IN_ANY_CASE) ? lowerCase : macro);
        if (expansion == null) {
            boolean none = grammar.macros().isEmpty();
            String problem =
                    none ? grammar + " has no macros such as " + quote(macro) : quote(macro) + " is not a macro";
            String allowed =
                    none ? grammar.layout() : String.join(" ", grammar.macros().keySet());
            throw new Refusal(ErrorCode.UNKNOWN_MACRO, null, start, end, problem, allowed, null)
                    .replacing(text, grammar.macros().containsKey(lowerCase) ? lowerCase : null);
        }
        if (macro.length() < text.length() && grammar.has(Feature.MACROS_UNPADDED)) {
            throw new Refusal(
                    ErrorCode.UNKNOWN_MACRO,
                    null,
                    0,
                    text.length(),
                    grammar + " takes no blank beside a macro",
                    null,
                    macro);
        }
        fields(expansion, 0, expansion.length(), grammar, listener);
        listener.line(Kind.MACRO, expansion, start, end);
    }

    private static void fields(String text, int start, int end, Grammar grammar, TermListener listener) {
        TermReader reader = TermReader.of(text, start, end, grammar, listener);
        try {
            readFields(reader, start, listener);
        } catch (Refusal refusal) {
            // With a field too many or too few, what the others seem to hold says nothing.
            int count = reader.countFields(start);
            throw count < grammar.fewestFields() || count > grammar.mostFields()
                    ? fieldCount(text, start, end, grammar, count)
                    : refusal;
        }
    }

    private static void readFields(TermReader reader, int start, TermListener listener) {
        Grammar grammar = reader.grammar;
        boolean byPosition = grammar.optionalFieldsComeLast();
        List<FieldSyntax> layout = grammar.layoutOf(byPosition ? Integer.MAX_VALUE : reader.countFields(start));
        int most = layout.size();
        int required = byPosition ? grammar.fewestFields() : most;
        int dayOfMonth = 0;
        int dayOfWeek = 0;
        int index = reader.skip(start);
        int read = 0;
        for (; read < most && index < reader.limit; read++) {
            if (read >= required && Words.isZone(reader.at(index), grammar)) {
                break;
            }
            FieldSyntax syntax = layout.get(read);
            dayOfMonth = syntax.field() == Field.DAY_OF_MONTH ? index : dayOfMonth;
            dayOfWeek = syntax.field() == Field.DAY_OF_WEEK ? index : dayOfWeek;
            int end = reader.simpleField(syntax, index);
            index = reader.nextField(end > index ? end : reader.field(syntax, index));
        }
        if (read < required || (index < reader.limit && !grammar.has(Feature.ZONE_SUFFIX))) {
            throw wrongCount(reader, start);
        } else if (index < reader.limit) {
            listener.zone(Zones.suffix(reader.text, index, reader.limit), index, reader.limit);
        }
        if (grammar.questionMark() == QuestionMark.REQUIRED
                && (reader.at(dayOfMonth) == '?') == (reader.at(dayOfWeek) == '?')) {
            throw questionMark(reader, dayOfMonth, dayOfWeek);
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
                ? new Refusal(ErrorCode.QUESTION_MARK, Field.DAY_OF_WEEK, dayOfWeek, weekdayEnd, problem, allowed, null)
                        .replacing(text, weekday.equals("*") ? "?" : null)
                : new Refusal(ErrorCode.QUESTION_MARK, Field.DAY_OF_MONTH, dayOfMonth, dayEnd, problem, allowed, null)
                        .replacing(text, day.equals("*") ? "?" : "*");
    }

    private static Refusal wrongCount(TermReader reader, int start) {
        int count = reader.countFields(start);
        return fieldCount(reader.text, start, reader.limit, reader.grammar, count);
    }

    private static Refusal fieldCount(String text, int start, int end, Grammar grammar, int count) {
        if (count == 0) {
            return new Refusal(ErrorCode.EMPTY, null, start, end, "the expression is empty", grammar.layout(), null);
        }
        int fewest = grammar.fewestFields();
        int most = grammar.mostFields();
        String counts = fewest == most ? "" : fewest + (most - fewest == 1 ? " or " : " to ");
        String problem = grammar + " has " + counts + most + " fields, but this has " + count;
        String fields = text.substring(start, end);
        String fix = null;
        if (count > most && !(grammar.has(Field.SECOND) && grammar.has(Field.YEAR))) {
            problem += "; it has no "
                    + (grammar.has(Field.SECOND) ? "year" : grammar.has(Field.YEAR) ? "seconds" : "seconds or year")
                    + " field";
        } else if (count == fewest - 1
                && grammar.fields().get(most - 1) == Field.YEAR
                && !grammar.has(Field.SECOND)
                && fields.contains("?")) {
            fix = fields + " *";
        }
        return new Refusal(ErrorCode.FIELD_COUNT, null, start, end, problem, grammar.layout(), null)
                .replacing(text, fix);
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
