package dev.cronglot;

import dev.cronglot.calendar.Field;
import dev.cronglot.internal.dialects.Platform;
import dev.cronglot.internal.parser.Compiler;
import dev.cronglot.internal.parser.Printer;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.FieldNode;
import dev.cronglot.syntax.FieldSyntax;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.LineNode;
import dev.cronglot.syntax.QuestionMark;
import dev.cronglot.text.Prose;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What to say of an L, W or # that a dialect has refused. */
final class SpecialDayAdvice {
    private SpecialDayAdvice() {}

    /** The text as the dialect would read it if it had every form of L, W and #. */
    private static @Nullable Cron withAllSpecialDays(String text, Grammar grammar) {
        if (grammar.has(Feature.CALENDAR_EVENT)) {
            return null;
        }
        Grammar lenient = grammar.derive(grammar.name())
                .without(Feature.NEAREST_WEEKDAY_IN_EVERY_MONTH)
                .with(Feature.LAST_DAY, Feature.LAST_OFFSET, Feature.NEAREST_WEEKDAY, Feature.LAST_OFFSET_WEEKDAY)
                .with(Feature.LAST_OF_WEEKDAY, Feature.NTH_OF_WEEKDAY, Feature.SPECIAL_WEEKDAY_LISTS)
                .build();
        Compiler compiled = Compiler.attempt(text, lenient);
        return compiled == null || compiled.patterns().length != 1 ? null : new Cron(text, lenient, null, compiled);
    }

    /** The text with its special days as the dialect spells them, if it has them all: {@code L5} for {@code 5L}. */
    static @Nullable String inOwnSpelling(String text, Grammar grammar) {
        Cron meant = withAllSpecialDays(text, grammar);
        if (meant == null) {
            return null;
        }
        String respelled = Printer.print(
                text,
                meant.notation().grammar(),
                (term, field) -> term.form().isSpecial() && term.step() == 0
                        ? Printer.special(
                                grammar.field(term.field()), term.form(), term.from(), term.to(), term.isNamed())
                        : term.text());
        Compiler own = Compiler.attempt(respelled, grammar);
        return own != null && Guess.agree(meant, new Cron(respelled, grammar, null, own)) ? respelled : null;
    }

    /** Names the dialects that have the text's L, W or #, and writes it in one of them. */
    static @Nullable String whoHasThem(String text, Grammar grammar) {
        Cron meant = withAllSpecialDays(text, grammar);
        if (meant == null) {
            return null;
        }
        LineNode line = meant.syntaxTree().lines().getFirst();
        List<Dialect> having = Guess.TRIED.stream()
                .filter(dialect -> line.terms().stream()
                        .allMatch(term ->
                                !term.form().isSpecial() || Platform.of(dialect).takes(term.form(), term.from())))
                .toList();
        if (having.isEmpty()) {
            return null;
        }
        String names = Prose.list(having.stream().map(Dialect::toString).toList())
                + (having.size() == 1 ? " has it" : " have it");
        for (Dialect dialect : having) {
            String rewritten = inFieldsOf(dialect.grammar(), line);
            Compiler there = Compiler.attempt(rewritten, dialect.grammar());
            if (there != null && Guess.agree(meant, new Cron(rewritten, dialect, null, there))) {
                return names + "; in " + dialect + " this is " + Prose.quote(rewritten)
                        + ", from which convert gives the nearest that " + grammar + " can say";
            }
        }
        return names;
    }

    private static String inFieldsOf(Grammar target, LineNode line) {
        boolean marked = target.questionMark() == QuestionMark.REQUIRED;
        Field open = line.terms(Field.DAY_OF_WEEK).getFirst().isWildcard() ? Field.DAY_OF_WEEK : Field.DAY_OF_MONTH;
        return target.layoutOf(target.fewestFields()).stream()
                .map(FieldSyntax::field)
                .map(field -> marked && field == open
                        ? "?"
                        : line.field(field).map(FieldNode::text).orElse(field == Field.SECOND ? "0" : "*"))
                .collect(Collectors.joining(" "));
    }
}
