package dev.cronglot.internal.dialects;

import static dev.cronglot.calendar.Field.DAY_OF_MONTH;
import static dev.cronglot.calendar.Field.DAY_OF_WEEK;
import static dev.cronglot.calendar.Field.HOUR;
import static dev.cronglot.calendar.Field.MINUTE;
import static dev.cronglot.calendar.Field.MONTH;
import static dev.cronglot.calendar.Field.SECOND;
import static dev.cronglot.calendar.Field.YEAR;
import static dev.cronglot.lint.Severity.NOTE;
import static dev.cronglot.lint.Severity.WARNING;
import static dev.cronglot.text.Prose.quote;

import dev.cronglot.calendar.DstRule;
import dev.cronglot.lint.Trap;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.QuestionMark;
import dev.cronglot.syntax.ReversedRange;
import dev.cronglot.syntax.Term;
import dev.cronglot.syntax.Weekdays;
import java.util.List;

/** Quartz's {@code CronExpression}. */
public final class Quartz extends Platform {
    // The manual has any year, but the program only these.
    private static final int FIRST_YEAR = 1970;
    private static final int LAST_YEAR = 2199;

    public Quartz() {
        super(Grammar.builder("quartz")
                .platform("Quartz")
                .fields(SECOND, MINUTE, HOUR, DAY_OF_MONTH, MONTH, DAY_OF_WEEK, YEAR)
                .optional(YEAR)
                .range(YEAR, 1, 9999)
                .with(Feature.NAMES, Feature.NAMES_STAND_ALONE, Feature.BLANK_AFTER_COMMA)
                .with(Feature.OPEN_STEP, Feature.BARE_STEP, Feature.ZERO_STEP_IS_STAR, Feature.OPEN_STEPS_CAPPED)
                .with(Feature.LAST_DAY, Feature.NEAREST_WEEKDAY, Feature.LAST_OF_WEEKDAY, Feature.NTH_OF_WEEKDAY)
                .with(Feature.LAST_OFFSET, Feature.LAST_OFFSET_WEEKDAY, Feature.BARE_LAST_WEEKDAY)
                .reversedRanges(ReversedRange.WRAPS)
                .questionMark(QuestionMark.REQUIRED)
                .weekdays(Weekdays.SUNDAY_1)
                .dstRule(DstRule.SECOND_PASS)
                .build());
    }

    @Override
    public void check(CheckedLine checked) {
        checkSpelling(checked);
        List<Term> days = checked.terms(DAY_OF_MONTH);
        for (Term term : days) {
            if ((term.form() == Form.NEAREST_WEEKDAY || term.form() == Form.LAST_DAY_WEEKDAY)
                    && checked.pattern.timesPerDay() > 1) {
                checked.report(
                        Trap.WEEKDAY_BUG,
                        WARNING,
                        term,
                        "Quartz 2.5 loses runs of a job that has " + quote(term.text()) + " and several times a day",
                        null);
            } else if (term.form() == Form.NEAREST_WEEKDAY) {
                checked.report(
                        Trap.WEEKDAY_BUG,
                        NOTE,
                        term,
                        "Quartz 2.5 loses the month's run of " + quote(term.text())
                                + " if it is scheduled anew on the Monday to which that run has moved",
                        null);
            }
        }
        if (misreads(days)) {
            checked.report(
                    Trap.DAY_LIST_BUG,
                    WARNING,
                    DAY_OF_MONTH,
                    DAY_OF_MONTH,
                    "Quartz 2.5 loses some days of a list that has L or W in it; give each its own trigger",
                    null);
        }
        checked.reportAtClockChange(
                NOTE,
                change -> change.isOverlap() && checked.fixedTime && checked.isDueIn(change),
                "Quartz 2.5 can lose a run if it is scheduled anew in the first pass of a repeated hour");
        int first = checked.pattern.years().ceiling(checked.now.getYear());
        if (first > checked.now.getYear() + 100 && first <= LAST_YEAR) {
            checked.report(
                    Trap.SEARCH_HORIZON,
                    WARNING,
                    YEAR,
                    YEAR,
                    "Quartz looks 100 years ahead at most, so it will not find " + first,
                    null);
        }
    }

    @Override
    public boolean misreadsDayLists() {
        return true;
    }

    private static void checkSpelling(CheckedLine checked) {
        Term previous = null;
        for (Term term : checked.line.terms()) {
            if (previous != null && previous.field() == term.field() && term.start() > previous.end() + 1) {
                checked.report(
                        Trap.BLANK_AFTER_COMMA,
                        WARNING,
                        previous.end(),
                        term.start(),
                        "Quartz itself refuses a blank after a comma",
                        ",");
            }
            int last = term.form() == Form.RANGE ? term.to() : term.from();
            if (term.field() == YEAR && !term.isWildcard() && (term.from() < FIRST_YEAR || last > LAST_YEAR)) {
                String message = "Quartz itself knows only the years " + FIRST_YEAR + "-" + LAST_YEAR;
                checked.report(Trap.YEAR_RANGE, WARNING, term, message, null);
            }
            previous = term;
        }
    }
}
