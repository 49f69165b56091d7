package dev.cronglot;

import dev.cronglot.calendar.Field;
import dev.cronglot.internal.dialects.BeyondPatterns;
import dev.cronglot.internal.dialects.Platform;
import dev.cronglot.internal.parser.Compiler;
import dev.cronglot.internal.parser.Diagnosis;
import dev.cronglot.internal.parser.Refusal;
import dev.cronglot.internal.parser.Wrapper;
import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.syntax.FieldNode;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.Notation;
import dev.cronglot.syntax.QuestionMark;
import dev.cronglot.syntax.ReversedRange;
import dev.cronglot.syntax.SyntaxTree;
import dev.cronglot.syntax.Term;
import dev.cronglot.syntax.Weekdays;
import dev.cronglot.text.Prose;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the exception for a refused text, with the advice that takes knowing all the dialects. */
final class Refusals {
    private Refusals() {}

    /** For a text that this dialect has refused. */
    static CronParseException of(String text, Notation notation, Refusal first) {
        return explain(text, notation, Diagnosis.of(text, notation.grammar(), first));
    }

    static CronParseException explain(String text, Notation notation, Refusal diagnosed) {
        Grammar grammar = notation.grammar();
        Refusal beyond = beyondPatterns(text, notation);
        if (beyond != null) {
            return new CronParseException(text, beyond, notation, List.of(), null);
        }
        List<Cron> readings = Guess.readings(text);
        Refusal refusal =
                diagnosed.code == ErrorCode.SWAPPED_FIELDS ? otherOrder(text, grammar, readings, diagnosed) : diagnosed;
        Cron fixed = refusal.fix == null ? null : Cron.parse(refusal.fix, notation);
        String hint = null;
        if (fixed != null && shiftsFields(text, fixed)) {
            hint = "write " + Prose.quote(String.valueOf(refusal.fix)) + " only if the first field is the "
                    + firstField(fixed).label() + ", since other dialects start with another";
            refusal = refusal.withFix(null);
            fixed = null;
        } else if (fixed != null
                && text.startsWith("?", refusal.start)
                && !meantOtherwise(text, fixed).isEmpty()) {
            hint = "with a star in its place it would not mean what it does in " + meantOtherwise(text, fixed)
                    + "; convert it from the dialect that it was written for";
            refusal = refusal.withFix(null);
            fixed = null;
        } else if (refusal.code == ErrorCode.UNSUPPORTED_SYNTAX && fixed == null) {
            refusal = refusal.withFix(SpecialDayAdvice.inOwnSpelling(text, grammar));
            fixed = refusal.fix == null ? null : Cron.parse(refusal.fix, notation);
            hint = fixed == null ? SpecialDayAdvice.whoHasThem(text, grammar) : null;
        }
        if (readings.isEmpty() && fixed == null && refusal.code != ErrorCode.NOT_A_SCHEDULE) {
            readings = Guess.laterReadings(text, grammar);
        }
        List<List<Cron>> groups = plausible(readings, fixed, grammar, refusal);
        if (groups.size() > 1 && hint == null) {
            hint = "other dialects take it, but read it differently: " + Guess.differences(groups);
        }
        List<Dialect> validIn = groups.size() == 1
                ? groups.getFirst().stream().map(Cron::dialect).toList()
                : List.of();
        return new CronParseException(text, refusal, notation, validIn, hint);
    }

    /** For text with a form that its platform takes and no pattern can hold. */
    private static @Nullable Refusal beyondPatterns(String text, Notation notation) {
        return Platform.of(notation)
                .otherSyntax(text)
                .map(what -> Prose.quote(text.strip()) + " " + what + ", so cronglot cannot say when it fires")
                .map(problem -> new Refusal(ErrorCode.NOT_A_PATTERN, null, 0, text.length(), problem, null, null))
                .or(() -> BeyondPatterns.in(text, notation).map(BeyondPatterns::refusal))
                .orElse(null);
    }

    /** A ? shows that a text comes from another dialect, whose weekdays or ranges may differ. This names those that do. */
    private static String meantOtherwise(String text, Cron fixed) {
        return Prose.list(Guess.readings(text).stream()
                .filter(reading -> !fixed.needsJobName() && !Guess.agree(reading, fixed))
                .map(reading -> reading.notation().toString())
                .toList());
    }

    /** Whether the expression is right as it stands in a dialect whose fields start elsewhere. */
    private static boolean shiftsFields(String text, Cron fixed) {
        String bare = Guess.bare(text).strip();
        return Wrapper.at(bare, 0) == null
                && !bare.startsWith("@")
                && Compiler.attempt(bare, fixed.notation().grammar()) == null
                && Guess.readings(bare).stream()
                        .anyMatch(reading -> firstField(reading) != firstField(fixed) && !Guess.agree(reading, fixed));
    }

    static Field firstField(Cron cron) {
        return cron.syntaxTree().lines().stream()
                .flatMap(line -> line.fields().stream())
                .map(FieldNode::field)
                .findFirst()
                .orElse(Field.MINUTE);
    }

    /** The readings that the author could have meant, grouped by meaning. Where unix has one, that is the plain one. */
    private static List<List<Cron>> plausible(
            List<Cron> readings, @Nullable Cron fixed, Grammar meantFor, Refusal refusal) {
        List<List<Cron>> groups = Guess.group(readings.stream()
                .filter(reading -> meansTheSame(reading, fixed, meantFor, refusal))
                .toList());
        return !groups.isEmpty() && groups.getFirst().getFirst().dialect() == Dialect.UNIX
                ? groups.subList(0, 1)
                : groups;
    }

    /** What looks like two fields swapped may be right as it stands, in a dialect whose fields start elsewhere. */
    private static Refusal otherOrder(String text, Grammar grammar, List<Cron> readings, Refusal swapped) {
        int count = SyntaxTree.parse(text, grammar).lines().getFirst().fields().size();
        for (Cron reading : readings) {
            Grammar other = reading.notation().grammar();
            if (other.layoutOf(count).getFirst().field()
                    != grammar.layoutOf(count).getFirst().field()) {
                String problem = "this is the order of " + other.platform() + " (" + other.layout()
                        + "), unless the month and the day of week are swapped";
                return new Refusal(ErrorCode.SWAPPED_FIELDS, null, 0, text.length(), problem, grammar.layout(), null);
            }
        }
        return swapped;
    }

    /** Another dialect is named only where the text means there what its author plainly meant. */
    private static boolean meansTheSame(Cron reading, @Nullable Cron fixed, Grammar meantFor, Refusal refusal) {
        if (fixed != null && !fixed.needsJobName() && !reading.needsJobName()) {
            return Guess.agree(reading, fixed);
        }
        SyntaxTree tree = reading.syntaxTree();
        List<Term> terms =
                tree.lines().stream().flatMap(line -> line.terms().stream()).toList();
        int count = tree.lines().getFirst().fields().size();
        // A ? is at home in the dialect that was named, so the text more likely lacks a field.
        boolean fieldMissing = count < meantFor.fewestFields()
                && meantFor.questionMark() != QuestionMark.REFUSED
                && terms.stream().anyMatch(term -> term.text().equals("?"));
        // Weekdays after a * are in their place. Read with the seconds first, they would be months.
        boolean shifted = firstField(reading) != meantFor.fields().getFirst();
        boolean inPlace = refusal.code == ErrorCode.QUESTION_MARK && refusal.field == Field.DAY_OF_MONTH;
        if (fieldMissing || (shifted && inPlace) || refusal.code == ErrorCode.REVERSED_RANGE) {
            return false;
        }
        // In another form, the text was written for the other dialect. Otherwise its numbers were meant for this one.
        Wrapper wrapper = Wrapper.at(tree.text().strip(), 0);
        boolean writtenForIt =
                shifted || count < meantFor.fewestFields() || (wrapper != null && !wrapper.isIn(meantFor));
        Weekdays numbering = reading.notation().grammar().weekdays();
        boolean renumbered =
                !writtenForIt && numbering.weekday(1) != meantFor.weekdays().weekday(1);
        return terms.stream()
                .noneMatch(term -> isSwapped(term)
                        || outstepsItsField(term)
                        || (renumbered && term.field() == Field.DAY_OF_WEEK && !term.isNamed() && !term.isWildcard()));
    }

    /** Where a step of 90 minutes is taken, it fires every 60. */
    private static boolean outstepsItsField(Term term) {
        return term.step() > term.syntax().cycleEnd() - term.syntax().starFrom() + 1;
    }

    private static boolean isSwapped(Term term) {
        return term.form() == Form.RANGE
                && term.from() > term.to()
                && term.syntax().reversedRange() == ReversedRange.SWAPS;
    }
}
