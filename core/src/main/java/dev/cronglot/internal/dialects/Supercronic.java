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

import dev.cronglot.calendar.DstRule;
import dev.cronglot.calendar.Years;
import dev.cronglot.lint.Trap;
import dev.cronglot.syntax.DayJoin;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.QuestionMark;
import dev.cronglot.syntax.Term;
import dev.cronglot.syntax.Weekdays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** supercronic, and the cronexpr package with which it reads schedules. */
public final class Supercronic extends Platform {
    private static final int SUNDAY = 7;

    public Supercronic() {
        super(Grammar.builder("supercronic")
                .fields(SECOND, MINUTE, HOUR, DAY_OF_MONTH, MONTH, DAY_OF_WEEK, YEAR)
                .optional(YEAR, SECOND)
                .range(YEAR, 1970, 2099)
                .with(Feature.NAMES, Feature.FULL_NAMES, Feature.TWO_DIGIT_VALUES)
                .with(Feature.OPEN_STEP, Feature.OPEN_STEPS_CAPPED, Feature.RANGE_STEPS_CAPPED)
                .largestStep(59, YEAR)
                .with(Feature.LAST_DAY, Feature.NEAREST_WEEKDAY)
                .with(Feature.LAST_OF_WEEKDAY, Feature.NTH_OF_WEEKDAY, Feature.SPECIAL_WEEKDAY_LISTS)
                .questionMark(QuestionMark.BARE_STAR)
                .weekdays(Weekdays.SUNDAY_0_OR_7)
                .dayJoin(DayJoin.ANY_BARE_STAR)
                .macro("@yearly", "0 0 1 1 *")
                .macro("@annually", "0 0 1 1 *")
                .macro("@monthly", "0 0 1 * *")
                .macro("@weekly", "0 0 * * 0")
                .macro("@daily", "0 0 * * *")
                .macro("@hourly", "0 * * * *")
                .dstRule(DstRule.AIRFLOW)
                .build());
    }

    @Override
    public void check(CheckedLine checked) {
        checkMisreadings(checked);
        if (checked.pattern.isEmpty() || !checked.pattern.years().isAll()) {
            boolean soon =
                    checked.pattern.isEmpty() || checked.pattern.years().floor(Years.MAX) <= checked.now.getYear() + 1;
            String message =
                    "once a job has no further run, supercronic spins, floods its log and does not stop on TERM";
            checked.report(Trap.SEARCH_HORIZON, soon ? WARNING : NOTE, DAY_OF_MONTH, YEAR, message, null);
        }
        // It takes whatever Go makes of a wall time, and that depends on the side of Greenwich.
        boolean west =
                checked.zone.getRules().getStandardOffset(checked.instant).getTotalSeconds() < 0;
        checked.reportAtClockChange(
                WARNING,
                change -> west && change.isGap() && checked.isDueIn(change),
                "west of Greenwich, supercronic runs a job that a gap skips too early, and then spins until the clocks change");
        checked.reportAtClockChange(
                NOTE,
                change -> change.isOverlap() && checked.isDueIn(change) && (west || checked.runsInEveryHour()),
                "supercronic runs a repeated time in its " + (west ? "first" : "second")
                        + " pass only, unlike the rule that is assumed for it");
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
        if (term.field() != DAY_OF_WEEK) {
            return null;
        } else if (term.text().matches("(.*-)?0[1-6].*")) {
            return "takes a weekday with a leading zero for Sunday";
        } else if (term.form() != Form.RANGE || term.to() != SUNDAY) {
            return null;
        }
        return "turns the 7 into 0, and so "
                + (term.from() == 0 ? "runs on Sundays only" : term.step() == 0 ? "refuses it" : "finds no day in it");
    }

    @Override
    public JobShell jobShell() {
        return JobShell.PLAIN_CRONTAB;
    }
}
