package dev.cronglot.internal.dialects;

import static dev.cronglot.calendar.Field.DAY_OF_MONTH;
import static dev.cronglot.calendar.Field.DAY_OF_WEEK;
import static dev.cronglot.calendar.Field.MONTH;
import static dev.cronglot.internal.dialects.Terms.isWhole;
import static dev.cronglot.lint.Severity.WARNING;

import dev.cronglot.lint.Trap;
import dev.cronglot.syntax.DayJoin;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.ReversedRange;
import dev.cronglot.syntax.Term;
import dev.cronglot.syntax.Weekdays;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Cron Triggers of Cloudflare Workers, which the saffron library reads. */
public final class Cloudflare extends Platform {
    public Cloudflare() {
        super(
                Grammar.builder("cloudflare")
                        .platform("Cloudflare Workers")
                        .with(Feature.NAMES, Feature.OPEN_STEP, Feature.OPEN_STEPS_CAPPED, Feature.RANGE_STEPS_CAPPED)
                        .largestStep(30, DAY_OF_MONTH)
                        .largestStep(11, MONTH)
                        .largestStep(6, DAY_OF_WEEK)
                        .with(Feature.LAST_OFFSET_WEEKDAY, Feature.CAPITAL_DAY_LETTERS)
                        .with(Feature.LAST_DAY_STANDS_ALONE, Feature.NEAREST_WEEKDAY_STANDS_ALONE)
                        .with(Feature.LAST_OF_WEEKDAY, Feature.NTH_OF_WEEKDAY, Feature.BARE_LAST_WEEKDAY)
                        .reversedRanges(ReversedRange.WRAPS)
                        .weekdays(Weekdays.SUNDAY_1)
                        .dayJoin(DayJoin.BARE_STAR)
                        .defaultZone(ZoneId.of("UTC"))
                        .build(),
                "wrangler");
    }

    @Override
    public void check(CheckedLine checked) {
        checkMisreadings(checked);
        if (!checked.text.equals(checked.text.strip())) {
            String message = "Cloudflare takes no blank before or after the fields";
            checked.report(Trap.IRREGULAR_SPACING, WARNING, 0, checked.text.length(), message, checked.text.strip());
        }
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
    public boolean misreadsSomeText() {
        return true;
    }

    @Override
    @Nullable
    String misreading(Term term, List<Term> field) {
        if (term.form() == Form.RANGE && term.from() > term.to() && !isWhole(List.of(term))) {
            return term.step() > 1
                    ? "leaves the field's first value out of a range that wraps"
                    : "starts a range that wraps one value early";
        } else if (term.isWildcard() && field.size() > 1) {
            return term.equals(field.getFirst())
                    ? "refuses a star in front of a list"
                    : "takes a star in a list for the field's first value";
        } else if (term.text().matches("L-0+W?")) {
            return "refuses an offset of 0";
        }
        return term.field() == DAY_OF_WEEK && term.text().endsWith("l") ? "needs a capital L" : null;
    }
}
