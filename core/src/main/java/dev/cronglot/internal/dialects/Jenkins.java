package dev.cronglot.internal.dialects;

import static dev.cronglot.lint.Severity.WARNING;
import static dev.cronglot.text.Prose.quote;

import dev.cronglot.calendar.DstRule;
import dev.cronglot.lint.Trap;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.Term;
import dev.cronglot.syntax.Weekdays;

/** The triggers of Jenkins. */
public final class Jenkins extends Platform {
    public Jenkins() {
        super(Grammar.builder("jenkins")
                .platform("Jenkins")
                .with(Feature.LINES, Feature.HASH)
                .weekdays(Weekdays.SUNDAY_0_AND_7)
                .macro("@yearly", "H H H H *")
                .macro("@annually", "H H H H *")
                .macro("@monthly", "H H H * *")
                .macro("@weekly", "H H * * H")
                .macro("@daily", "H H * * *")
                .macro("@midnight", "H H(0-2) * * *")
                .macro("@hourly", "H * * * *")
                .dstRule(DstRule.BOTH_PASSES)
                .build());
    }

    @Override
    public void check(CheckedLine checked) {
        for (Term term : checked.line.terms()) {
            if (term.form() == Form.HASH && term.step() == 1) {
                checked.report(
                        Trap.HASH_STEP,
                        WARNING,
                        term,
                        quote(term.text()) + " is one value, like H, and not every "
                                + term.field().label(),
                        term.text().equals("H/1") ? "*" : null);
            }
        }
        checkIntegerOverflow(checked);
    }
}
