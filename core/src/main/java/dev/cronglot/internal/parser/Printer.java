package dev.cronglot.internal.parser;

import dev.cronglot.calendar.Field;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.FieldNode;
import dev.cronglot.syntax.FieldSyntax;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.LineNode;
import dev.cronglot.syntax.SyntaxTree;
import dev.cronglot.syntax.Term;
import dev.cronglot.syntax.Weekdays;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.BiFunction;

/** Writes text that parses back. */
public final class Printer {
    private Printer() {}

    /** A valid text in the author's spelling, with single spaces, and with each term as the function spells it. */
    public static String print(String text, Grammar grammar, BiFunction<Term, List<Term>, String> spelling) {
        SyntaxTree tree = SyntaxTree.parse(text, grammar);
        if (grammar.has(Feature.CALENDAR_EVENT)) {
            return CalendarEvents.print(tree, spelling);
        }
        String zone = tree.zone().orElse("");
        StringJoiner lines = new StringJoiner(grammar.has(Feature.PIPES) ? "|" : "\n");
        if (grammar.has(Feature.LINES) && !zone.isEmpty()) {
            lines.add("TZ=" + zone);
        }
        for (LineNode line : tree.lines()) {
            if (line.kind() == LineNode.Kind.FIELDS) {
                boolean suffix = grammar.has(Feature.ZONE_SUFFIX) && !zone.isEmpty();
                lines.add(wrap(fields(text, line, spelling), grammar) + (suffix ? " " + zone : ""));
            } else {
                lines.add(text.substring(line.start(), line.end()));
            }
        }
        return lines.length() > SyntaxTree.LONGEST ? text : lines.toString();
    }

    private static String fields(String text, LineNode line, BiFunction<Term, List<Term>, String> spelling) {
        StringJoiner fields = new StringJoiner(" ");
        for (FieldNode field : line.fields()) {
            StringJoiner terms = new StringJoiner(",");
            field.terms().forEach(term -> terms.add(spelling.apply(term, field.terms())));
            fields.add(terms + (hasBothDaysMark(text, field) ? "&" : ""));
        }
        return fields.toString();
    }

    /** Whether the mark that makes both day fields count follows this field of a valid text. */
    public static boolean hasBothDaysMark(String text, FieldNode field) {
        return text.startsWith("&", field.end());
    }

    /** The fields inside the dialect's wrapper, if it has one. */
    public static String wrap(String fields, Grammar grammar) {
        return grammar.has(Feature.CRON_WRAPPER) ? Wrapper.CRON.around(fields) : fields;
    }

    /** A term with the same values, which has no step, wrap or leading zero. It keeps its names. */
    public static String plain(Term term) {
        return term.form().isSpecial()
                ? special(term.syntax(), term.form(), term.from(), term.to(), term.isNamed())
                : list(term.syntax(), Masks.of(term), term.isNamed());
    }

    /** A term of the weekday field with English names in the place of its numbers and steps. */
    public static String named(Term term) {
        FieldSyntax syntax = term.syntax();
        boolean plainRange = term.form() == Form.RANGE
                && term.step() == 0
                && term.from() < term.to()
                && term.to() <= syntax.cycleEnd()
                && !(keepsSundayApart(syntax) && term.to() == 7);
        if (term.form().isSpecial()) {
            return special(syntax, term.form(), term.from(), term.to(), true);
        }
        return plainRange && term.to() - term.from() < 7
                ? range(syntax, term.from(), term.to(), true)
                : list(syntax, Masks.of(term), true);
    }

    /** A term that depends on the month, in the spelling that the dialect has for it. */
    public static String special(FieldSyntax syntax, Form form, int from, int to, boolean names) {
        Grammar grammar = syntax.grammar();
        return switch (form) {
            case LAST_DAY -> from == 0 ? "L" : grammar.has(Feature.LAST_OFFSET) ? "L-" + from : "-" + (from + 1);
            case LAST_DAYS -> "-" + (from + 1) + (to == 0 ? "-L" : "--" + (to + 1));
            case LAST_DAY_WEEKDAY ->
                from > 0 ? "L-" + from + "W" : grammar.has(Feature.NEAREST_WEEKDAY_IN_EVERY_MONTH) ? "31W" : "LW";
            case NEAREST_WEEKDAY -> from + "W";
            case LAST_OF_WEEKDAY ->
                grammar.has(Feature.LAST_OF_WEEKDAY)
                        ? value(syntax, from, names) + "L"
                        : grammar.has(Feature.NEGATIVE_NTH) ? value(syntax, from, names) + "#L" : "L" + from;
            case NTH_OF_WEEKDAY -> value(syntax, from, names) + "#" + to;
            case NTH_LAST_OF_WEEKDAY -> value(syntax, from, names) + "#-" + to;
            default -> throw new IllegalArgumentException(form + " does not depend on the month");
        };
    }

    /** Some programs that count from Monday find nothing in a range that ends on Sunday. */
    private static boolean keepsSundayApart(FieldSyntax syntax) {
        return syntax.field() == Field.DAY_OF_WEEK && syntax.grammar().weekdays() == Weekdays.MONDAY_1;
    }

    /** The values of a mask as single values and ranges, none of which wraps. */
    public static String list(FieldSyntax syntax, long mask, boolean names) {
        boolean sundayApart = keepsSundayApart(syntax);
        StringJoiner list = new StringJoiner(",");
        if (names && syntax.field() == Field.DAY_OF_WEEK && syntax.max() - syntax.min() == 7 && (mask & 0x81) != 0) {
            // Sunday has two numbers here, but its name has one.
            mask = (mask & 0x7e) | 1L << syntax.grammar().weekdays().number(6);
        }
        while (mask != 0) {
            int first = Long.numberOfTrailingZeros(mask);
            int length = Long.numberOfTrailingZeros(~(mask >>> first));
            length -= sundayApart && first + length > 7 && length > 1 ? 1 : 0;
            int last = length == 2 ? first : first + length - 1;
            list.add(range(syntax, first, last, names));
            mask &= -2L << last;
        }
        return list.toString();
    }

    /** A range, or its one value. */
    public static String range(FieldSyntax syntax, int first, int last, boolean names) {
        return value(syntax, first, names) + (first == last ? "" : "-" + value(syntax, last, names));
    }

    /** A value, by name if names are wanted and the field has them. */
    public static String value(FieldSyntax syntax, int value, boolean names) {
        return names && syntax.hasNames() ? syntax.name(value) : Integer.toString(value);
    }
}
