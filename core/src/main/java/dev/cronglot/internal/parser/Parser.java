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

/** Reads a whole expression: its lines, wrapper, macro or fields, and zone. {@link FieldReader} reads each field. */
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
        } else if (grammar.has(Feature.PIPES)) {
            for (int start = 0, end; start <= text.length(); start = end + 1) {
                end = text.indexOf('|', start) < 0 ? text.length() : text.indexOf('|', start);
                line(text, start, end, grammar, listener);
            }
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
        if (grammar.has(Feature.CALENDAR_EVENT)) {
            CalendarEventReader.read(text, grammar, listener);
        } else if (first == '@') {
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
        String expansion = grammar.expansionOf(macro).orElse(null);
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
            readFields(reader, listener);
        } catch (Refusal refusal) {
            // With a field too many or too few, what the others seem to hold says nothing.
            int count = LineRefusals.countBeforeZone(reader);
            throw count < grammar.fewestFields() || count > grammar.mostFields()
                    ? LineRefusals.fieldCount(reader)
                    : refusal;
        }
    }

    private static void readFields(TermReader reader, TermListener listener) {
        Grammar grammar = reader.grammar;
        boolean byPosition = grammar.optionalFieldsComeLast();
        List<FieldSyntax> layout = grammar.layoutOf(byPosition ? Integer.MAX_VALUE : reader.countFields());
        int most = layout.size();
        int required = byPosition ? grammar.fewestFields() : most;
        int dayOfMonth = 0;
        int dayOfWeek = 0;
        int index = reader.skip(reader.origin);
        int read = 0;
        for (; read < most && index < reader.limit; read++) {
            if (read >= required && Words.isZone(reader.at(index), grammar)) {
                break;
            }
            FieldSyntax syntax = layout.get(read);
            dayOfMonth = syntax.field() == Field.DAY_OF_MONTH ? index : dayOfMonth;
            dayOfWeek = syntax.field() == Field.DAY_OF_WEEK ? index : dayOfWeek;
            int end = FieldReader.readLone(reader, syntax, index);
            index = reader.nextField(end > index ? end : FieldReader.read(reader, syntax, index));
        }
        if (read < required || (index < reader.limit && !grammar.has(Feature.ZONE_SUFFIX))) {
            throw LineRefusals.fieldCount(reader);
        } else if (index < reader.limit) {
            listener.zone(Zones.suffix(reader.text, index, reader.limit), index, reader.limit);
        }
        if (!grammar.takesBothDayFields()) {
            requireAnOpenDayField(reader, dayOfMonth, dayOfWeek);
        }
    }

    private static void requireAnOpenDayField(TermReader reader, int dayOfMonth, int dayOfWeek) {
        if (reader.grammar.questionMark() == QuestionMark.REQUIRED) {
            if ((reader.at(dayOfMonth) == '?') == (reader.at(dayOfWeek) == '?')) {
                throw LineRefusals.questionMark(reader, dayOfMonth, dayOfWeek);
            }
        } else if (!reader.isWildcard(dayOfMonth) && !reader.isWildcard(dayOfWeek)) {
            throw LineRefusals.bothDayFields(reader, dayOfMonth, dayOfWeek);
        }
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
