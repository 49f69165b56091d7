package dev.cronglot.internal.dialects;

import static dev.cronglot.calendar.Field.HOUR;
import static dev.cronglot.calendar.Field.MINUTE;
import static dev.cronglot.internal.dialects.Terms.randomValue;
import static dev.cronglot.internal.dialects.Terms.withRangeBeforeStep;
import static dev.cronglot.lint.Severity.NOTE;
import static dev.cronglot.lint.Severity.WARNING;
import static dev.cronglot.text.Prose.quote;

import dev.cronglot.calendar.DstRule;
import dev.cronglot.internal.parser.UntimedForm;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.search.Patterns;
import dev.cronglot.lint.Trap;
import dev.cronglot.syntax.DayJoin;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.Term;
import dev.cronglot.syntax.Weekdays;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.List;
import java.util.Optional;

/** Debian's cron and cronie. */
public final class Unix extends Platform {
    public Unix() {
        super(
                Grammar.builder("unix")
                        .platform("Linux cron")
                        .with(Feature.NAMES, Feature.OPEN_STEP, Feature.STANDARD_MACROS)
                        .weekdays(Weekdays.SUNDAY_0_AND_7)
                        .dayJoin(DayJoin.LEADING_STAR)
                        .largestStep(999_999_999)
                        .dstRule(DstRule.UNIX)
                        .build(),
                "linux",
                "crontab",
                "vixie",
                "cronie");
    }

    @Override
    public void check(CheckedLine checked) {
        for (Term term : checked.line.terms()) {
            if (term.form() == Form.OPEN_STEP) {
                String message =
                        "Debian's cron and cronie refuse " + quote(term.text()) + ": they need a range before the step";
                checked.report(Trap.OPEN_STEP, WARNING, term, message, spell(term, List.of(term)));
            }
        }
        ZoneRules rules = checked.zone.getRules();
        checked.reportAtClockChange(
                WARNING,
                change -> rules.isDaylightSavings(change.getInstant())
                        == rules.isDaylightSavings(change.getInstant().minusSeconds(1)),
                "cronie does not notice a change of standard time");
        checked.reportAtClockChange(
                NOTE,
                change -> change.isGap() && checked.fixedTime && isDueTwiceIn(checked, change),
                "Linux cron makes a run for each time that a gap skips, where cronglot counts one");
        if (checked.now.getYear() >= 2037) {
            checked.report(
                    Trap.SEARCH_HORIZON,
                    WARNING,
                    MINUTE,
                    HOUR,
                    "Debian's cron 3.0pl1 fires at wrong times after 2038-01-19",
                    null);
        }
    }

    /** The manual has {@code a/n}, but both programs refuse it. */
    @Override
    public boolean takes(Form form, int value) {
        return form != Form.OPEN_STEP && super.takes(form, value);
    }

    @Override
    public String spell(Term term, List<Term> field) {
        return withRangeBeforeStep(term);
    }

    @Override
    public Optional<StandIn> standIn(Term refused) {
        return randomValue(refused, false, "is a value that cronie draws at random, and that Debian's cron refuses");
    }

    @Override
    public JobShell jobShell() {
        return JobShell.CRONTAB;
    }

    @Override
    public Optional<UntimedForm> untimedForm() {
        return Optional.of(UntimedForm.REBOOT);
    }

    private static boolean isDueTwiceIn(CheckedLine checked, ZoneOffsetTransition gap) {
        List<MaskPattern> patterns = List.of(checked.pattern);
        return Patterns.next(patterns, gap.getDateTimeBefore().minusSeconds(1))
                .flatMap(first -> Patterns.next(patterns, first))
                .filter(gap.getDateTimeAfter()::isAfter)
                .isPresent();
    }
}
