package dev.cronglot.internal.dialects;

import static dev.cronglot.calendar.Field.DAY_OF_MONTH;
import static dev.cronglot.calendar.Field.DAY_OF_WEEK;

import dev.cronglot.calendar.DstRule;
import dev.cronglot.internal.parser.Masks;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.ReversedRange;
import dev.cronglot.syntax.Term;
import dev.cronglot.syntax.Weekdays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** cron4j's {@code SchedulingPattern}. */
public final class Cron4j extends Platform {
    // Inside the program, L is a day after the 31st, and a week has an eighth day between Saturday and Sunday.
    private static final int LAST_DAY = 32;
    private static final int SUNDAY = 7;

    public Cron4j() {
        super(Grammar.builder("cron4j")
                .with(Feature.NAMES, Feature.PIPES, Feature.RANGE_TO_LAST_DAY)
                .reversedRanges(ReversedRange.WRAPS)
                .weekdays(Weekdays.SUNDAY_0_OR_7)
                .dstRule(DstRule.BOTH_PASSES)
                .build());
    }

    @Override
    public void check(CheckedLine checked) {
        checkMisreadings(checked);
    }

    @Override
    public boolean misreadsSomeText() {
        return true;
    }

    @Override
    @Nullable
    String misreading(Term term, List<Term> field) {
        if (term.form() != Form.RANGE) {
            return null;
        } else if (term.field() == DAY_OF_MONTH && term.text().matches(".*-[Ll].*")) {
            boolean addsLastDay = term.step() > 1 ? (LAST_DAY - term.from()) % term.step() == 0 : term.from() > 28;
            return addsLastDay ? "also fires on the last day of a month in which the range does not hit that" : null;
        } else if (term.field() != DAY_OF_WEEK) {
            return null;
        } else if (term.from() == 0 && term.to() == SUNDAY) {
            return term.values().size() > 1 ? "turns the 7 into 0, and so runs on Sundays only" : null;
        }
        boolean wraps = term.from() > term.to() || term.to() == SUNDAY;
        return wraps && term.step() > 1 && !hasItsDays(term)
                ? "counts an eighth weekday when a step passes Saturday"
                : null;
    }

    private static boolean hasItsDays(Term wrapping) {
        long days = 0;
        for (long day = wrapping.from(); day <= wrapping.to() % SUNDAY + 8; day += wrapping.step()) {
            days |= day == SUNDAY ? 0 : 1L << (day % 8);
        }
        return days == Masks.of(wrapping);
    }
}
