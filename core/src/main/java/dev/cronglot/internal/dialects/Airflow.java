package dev.cronglot.internal.dialects;

import static dev.cronglot.calendar.Field.DAY_OF_MONTH;
import static dev.cronglot.calendar.Field.DAY_OF_WEEK;
import static dev.cronglot.calendar.Field.HOUR;
import static dev.cronglot.calendar.Field.MINUTE;
import static dev.cronglot.calendar.Field.MONTH;
import static dev.cronglot.calendar.Field.SECOND;
import static dev.cronglot.calendar.Field.YEAR;
import static dev.cronglot.internal.dialects.Terms.hasStar;
import static dev.cronglot.internal.dialects.Terms.isWhole;
import static dev.cronglot.internal.dialects.Terms.monthsWithout;
import static dev.cronglot.lint.Severity.NOTE;
import static dev.cronglot.lint.Severity.WARNING;

import dev.cronglot.calendar.DstRule;
import dev.cronglot.internal.parser.UntimedForm;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.search.ClockChanges;
import dev.cronglot.syntax.DayJoin;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.FieldSyntax;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.LineNode;
import dev.cronglot.syntax.QuestionMark;
import dev.cronglot.syntax.ReversedRange;
import dev.cronglot.syntax.Term;
import dev.cronglot.syntax.Weekdays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Apache Airflow, which has croniter find wall-clock times and applies the zone itself. */
public final class Airflow extends Platform {
    public Airflow() {
        super(
                Grammar.builder("airflow")
                        .platform("Airflow")
                        .fields(MINUTE, HOUR, DAY_OF_MONTH, MONTH, DAY_OF_WEEK, SECOND, YEAR)
                        .optional(SECOND, YEAR)
                        .range(YEAR, 1970, 2099)
                        .with(Feature.NAMES, Feature.OPEN_STEP, Feature.EQUAL_ENDS_SPAN_FIELD)
                        .with(Feature.LAST_DAY, Feature.RANGE_TO_LAST_DAY, Feature.W_BEFORE_DAY)
                        .with(Feature.NEAREST_WEEKDAY_IN_EVERY_MONTH, Feature.NEAREST_WEEKDAY_STANDS_ALONE)
                        .with(Feature.NTH_OF_WEEKDAY, Feature.L_BEFORE_WEEKDAY, Feature.SPECIAL_WEEKDAYS_APART)
                        .with(Feature.STANDARD_MACROS_IN_ANY_CASE, Feature.MACROS_UNPADDED)
                        .macro("@quarterly", "0 0 1 */3 *")
                        .reversedRanges(ReversedRange.WRAPS)
                        .questionMark(QuestionMark.ALLOWED)
                        .weekdays(Weekdays.SUNDAY_0_OR_7)
                        .with(Feature.NO_SEVEN_BESIDE_OPTIONAL_FIELDS)
                        .dayJoin(DayJoin.ANY_BARE_STAR)
                        .dstRule(DstRule.AIRFLOW)
                        .build(),
                "croniter");
    }

    @Override
    public void check(CheckedLine checked) {
        checkMisreadings(checked);
        List<Term> hours = checked.terms(HOUR);
        boolean idleDays =
                checked.isRestricted(DAY_OF_MONTH) || checked.isRestricted(MONTH) || checked.isRestricted(DAY_OF_WEEK);
        checked.reportAtClockChange(
                WARNING,
                change -> checked.runsInEveryHour() && (idleDays || ClockChanges.length(change) % 3600 != 0),
                "Airflow counts the wait of a job that runs in every hour as elapsed time, so a run after a clock change can be off by its length");
        checked.reportAtClockChange(
                WARNING,
                change -> hours.size() > 1 && hasStar(hours) && change.isOverlap() && checked.isDueIn(change),
                "Airflow does not take a star in a list for all hours, and loses the first pass of a repeated one");
        checked.reportAtClockChange(
                NOTE,
                change -> !checked.runsInEveryHour() && checked.isDueIn(change),
                "Airflow can lose this run if it schedules the job anew during the clock change");
    }

    /** A DAG has a zone of its own, which is UTC unless it is set. */
    @Override
    public boolean needsZoneStated() {
        return true;
    }

    @Override
    public boolean misreadsSomeText() {
        return true;
    }

    @Override
    @Nullable
    String misreading(Term term, List<Term> field) {
        FieldSyntax syntax = term.syntax();
        if (term.form() == Form.OPEN_STEP && term.from() == syntax.max()) {
            return "reads a step from the field's last value as one from its first, up to croniter 6.2";
        }
        boolean wraps = term.form() == Form.RANGE
                && term.from() > term.to()
                && term.step() > 1
                && term.values().getFirst() <= term.to();
        return wraps && (syntax.max() + 1 - term.from()) % term.step() != 0 ? "resumes one late after the wrap" : null;
    }

    @Override
    public @Nullable String misreadDayFields(LineNode line, MaskPattern pattern) {
        List<Term> dates = line.terms(DAY_OF_MONTH);
        List<Term> weekdays = line.terms(DAY_OF_WEEK);
        boolean counted = weekdays.stream().anyMatch(term -> term.form().isSpecial());
        if (counted && hasStar(weekdays)) {
            return "passes over a star beside # or L";
        } else if (hasStar(dates) || hasStar(weekdays)) {
            return null;
        } else if (counted || dates.getFirst().form() == Form.NEAREST_WEEKDAY) {
            return "does not add the days of the other day field to those of #, L or W, and may then find no run at all";
        } else if (isWhole(dates) ? hasSteppedStar(weekdays) : isWhole(weekdays) && hasSteppedStar(dates)) {
            return "takes a full range for a star when the other day field has a *, and so runs on that field's days only";
        }
        return monthsWithout(dates, pattern) == pattern.monthMask()
                ? "finds no run if the day of month does not exist, up to croniter 6.2"
                : null;
    }

    private static boolean hasSteppedStar(List<Term> terms) {
        return terms.stream().anyMatch(term -> term.form() == Form.STAR);
    }

    @Override
    public Optional<UntimedForm> untimedForm() {
        return Optional.of(UntimedForm.BY_TURN);
    }
}
