package dev.cronglot.internal.parser;

import static dev.cronglot.text.Prose.quote;

import dev.cronglot.calendar.Field;
import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.syntax.FieldNode;
import dev.cronglot.syntax.FieldSyntax;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.Term;
import dev.cronglot.syntax.Weekdays;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A missing ? or a weekday 0 shows the habits of unix or Spring, where the other weekday numbers may mean other days. */
final class ForeignWeekdays {
    private ForeignWeekdays() {}

    /** The refusal with both readings in the place of its fix, if they differ. */
    static @Nullable Refusal doubt(String text, Grammar grammar, Refusal refusal) {
        String fix = refusal.fix;
        String found = text.substring(refusal.start, refusal.end);
        boolean foreign = refusal.code == ErrorCode.QUESTION_MARK
                ? found.equals("*")
                : refusal.code == ErrorCode.OUT_OF_RANGE && refusal.field == Field.DAY_OF_WEEK && found.equals("0");
        if (fix == null || !foreign || Compiler.attempt(fix, grammar) == null) {
            return null;
        }
        for (FieldNode field : TreeBuilder.fieldsOf(fix, grammar)) {
            if (field.field() != Field.DAY_OF_WEEK) {
                continue;
            }
            String own = respelled(fix, field, grammar, grammar.weekdays());
            String unix = respelled(fix, field, grammar, Weekdays.SUNDAY_0_AND_7);
            if (!own.equals(unix)) {
                String problem =
                        refusal.problem + ": write " + quote(unix) + " if 1 is Monday, as in unix and Spring, or "
                                + quote(own) + " if 1 is Sunday, as in " + grammar;
                return new Refusal(
                        refusal.code, refusal.field, refusal.start, refusal.end, problem, refusal.allowed, null);
            }
        }
        return null;
    }

    /** With names, unless the dialect takes none there, as some do before an L. */
    private static String respelled(String text, FieldNode field, Grammar grammar, Weekdays numbering) {
        String named = respelled(text, field, numbering, true);
        return Compiler.attempt(named, grammar) != null ? named : respelled(text, field, numbering, false);
    }

    private static String respelled(String text, FieldNode field, Weekdays numbering, boolean names) {
        StringJoiner terms = new StringJoiner(",", text.substring(0, field.start()), text.substring(field.end()));
        for (Term term : field.terms()) {
            FieldSyntax syntax = term.syntax();
            Weekdays own = syntax.grammar().weekdays();
            if (!TermReader.isDigit(term.text().charAt(0))) {
                terms.add(term.text());
            } else if (term.form().isSpecial()) {
                String day = Printer.value(syntax, own.number(numbering.weekday(term.from())), names);
                terms.add(term.text().replaceFirst("\\d+", day));
            } else {
                long days = 0;
                for (int value : term.values()) {
                    days |= 1L << own.number(numbering.weekday(value));
                }
                terms.add(Printer.list(syntax, days, names));
            }
        }
        return terms.toString();
    }
}
