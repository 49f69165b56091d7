package dev.cronglot.internal.dialects;

import static dev.cronglot.calendar.Field.HOUR;
import static dev.cronglot.calendar.Field.MINUTE;
import static dev.cronglot.internal.dialects.Terms.withRangeBeforeStep;
import static dev.cronglot.lint.Severity.NOTE;

import dev.cronglot.lint.Trap;
import dev.cronglot.syntax.DayJoin;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.Term;
import java.time.ZoneId;
import java.util.List;

/** Vercel's Cron Jobs, as {@code crons} in vercel.json has them. */
public final class Vercel extends Platform {
    public Vercel() {
        super(Grammar.builder("vercel")
                .platform("Vercel")
                .with(Feature.OPEN_STEP)
                .dayJoin(DayJoin.EXCLUSIVE)
                .defaultZone(ZoneId.of("UTC"))
                .build());
    }

    @Override
    public void check(CheckedLine checked) {
        checkLength(checked, checked.text.strip().length());
        checkUndocumentedTerms(checked, "Vercel");
        if (checked.pattern.timesPerDay() > 1) {
            String message = "it fires " + checked.pattern.timesPerDay()
                    + " times a day, and on the Hobby plan Vercel refuses more than one";
            checked.report(Trap.TOO_FREQUENT, NOTE, MINUTE, HOUR, message, null);
        }
    }

    @Override
    public String spell(Term term, List<Term> field) {
        return withRangeBeforeStep(term);
    }

    @Override
    public boolean takes(Form form, int value) {
        return form != Form.OPEN_STEP && super.takes(form, value);
    }

    @Override
    public boolean isZoneFixed() {
        return true;
    }

    @Override
    public boolean isDstRuleAssumed() {
        return true;
    }

    @Override
    public int longestText() {
        return 256;
    }
}
