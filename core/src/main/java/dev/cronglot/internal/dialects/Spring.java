package dev.cronglot.internal.dialects;

import static dev.cronglot.calendar.Field.DAY_OF_MONTH;
import static dev.cronglot.calendar.Field.DAY_OF_WEEK;
import static dev.cronglot.calendar.Field.HOUR;
import static dev.cronglot.calendar.Field.MINUTE;
import static dev.cronglot.calendar.Field.MONTH;
import static dev.cronglot.calendar.Field.SECOND;
import static dev.cronglot.lint.Severity.NOTE;
import static dev.cronglot.lint.Severity.WARNING;
import static dev.cronglot.text.Prose.quote;

import dev.cronglot.calendar.DstRule;
import dev.cronglot.internal.parser.UntimedForm;
import dev.cronglot.lint.Severity;
import dev.cronglot.lint.Trap;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.QuestionMark;
import dev.cronglot.syntax.Term;
import dev.cronglot.syntax.Weekdays;
import java.time.LocalTime;
import java.util.Optional;

/** Spring's {@code CronExpression}. */
public final class Spring extends Platform {
    public Spring() {
        super(Grammar.builder("spring")
                .platform("Spring")
                .fields(SECOND, MINUTE, HOUR, DAY_OF_MONTH, MONTH, DAY_OF_WEEK)
                .with(Feature.SPACE_SEPARATED, Feature.NAMES, Feature.OPEN_STEP, Feature.ZERO_STEP_IS_STAR)
                .with(Feature.STANDARD_MACROS, Feature.MACROS_IN_ANY_CASE)
                .with(Feature.LAST_DAY, Feature.NEAREST_WEEKDAY, Feature.LAST_OF_WEEKDAY, Feature.NTH_OF_WEEKDAY)
                .with(
                        Feature.LAST_OFFSET,
                        Feature.SPECIAL_WEEKDAY_LISTS,
                        Feature.CAPITAL_DAY_LETTERS,
                        Feature.NEAREST_WEEKDAY_NEVER_LEAPS_BACK)
                .questionMark(QuestionMark.ALLOWED)
                .weekdays(Weekdays.SUNDAY_7_AND_0)
                .dstRule(DstRule.BOTH_PASSES)
                .build());
    }

    @Override
    public void check(CheckedLine checked) {
        for (Term term : checked.terms(DAY_OF_MONTH)) {
            if (term.form() == Form.LAST_DAY && term.from() >= 28) {
                checked.report(
                        Trap.LAST_OFFSET_BUG,
                        WARNING,
                        term,
                        "in a month too short for " + quote(term.text())
                                + ", Spring fires in the month before and then stops advancing",
                        null);
            } else if (term.form() == Form.NEAREST_WEEKDAY && term.from() >= 28) {
                checked.report(
                        Trap.WEEKDAY_BUG,
                        WARNING,
                        term,
                        "Spring skips a month whose last day is a Sunday and day " + term.from()
                                + ", and may fire in one that is a day too short; LW does neither",
                        null);
            } else if (term.form() == Form.NEAREST_WEEKDAY && term.from() == 1) {
                // Beside other days, one of their runs may be what makes it look from that weekend.
                Severity severity = checked.terms(DAY_OF_MONTH).size() > 1 ? WARNING : NOTE;
                checked.report(
                        Trap.WEEKDAY_BUG,
                        severity,
                        term,
                        "Spring loses the run of Monday the 3rd if it looks for it from the weekend before",
                        null);
            }
        }
        checkIntegerOverflow(checked);
        checked.reportAtClockChange(
                WARNING,
                change -> change.getDuration().toMinutesPart() != 0 && checked.isDueIn(change),
                "Spring loses runs, or stops advancing, at a change of half an hour");
        checked.reportAtClockChange(
                WARNING,
                change -> change.isOverlap()
                        && change.getDateTimeAfter().toLocalTime().equals(LocalTime.MIDNIGHT)
                        && checked.isDueIn(change),
                "Spring loses the first pass of a repeated hour that starts at midnight");
    }

    @Override
    public Optional<UntimedForm> untimedForm() {
        return Optional.of(UntimedForm.OFF);
    }

    /** It lets {@code L-28} and beyond spill into the month before. */
    @Override
    public boolean takes(Form form, int value) {
        return !(form == Form.LAST_DAY && value >= 28) && super.takes(form, value);
    }
}
