package dev.cronglot.internal.dialects;

import static dev.cronglot.calendar.Field.DAY_OF_MONTH;
import static dev.cronglot.calendar.Field.DAY_OF_WEEK;
import static dev.cronglot.calendar.Field.HOUR;
import static dev.cronglot.calendar.Field.MINUTE;
import static dev.cronglot.calendar.Field.MONTH;
import static dev.cronglot.calendar.Field.SECOND;
import static dev.cronglot.internal.dialects.Terms.hasStar;
import static dev.cronglot.internal.dialects.Terms.isWhole;
import static dev.cronglot.internal.dialects.Terms.monthsWithout;
import static dev.cronglot.internal.dialects.Terms.randomValue;
import static dev.cronglot.lint.Severity.NOTE;
import static dev.cronglot.lint.Severity.WARNING;

import dev.cronglot.calendar.DstRule;
import dev.cronglot.internal.pattern.DayRule;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.lint.Trap;
import dev.cronglot.syntax.DayJoin;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.LineNode;
import dev.cronglot.syntax.ReversedRange;
import dev.cronglot.syntax.Term;
import dev.cronglot.syntax.Weekdays;
import java.time.Duration;
import java.time.LocalTime;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** GitLab's pipeline schedules, which the fugit gem reads. */
public final class GitLab extends Platform {
    public GitLab() {
        super(
                Grammar.builder("gitlab")
                        .platform("GitLab")
                        .fields(SECOND, MINUTE, HOUR, DAY_OF_MONTH, MONTH, DAY_OF_WEEK)
                        .optional(SECOND)
                        .with(Feature.NAMES, Feature.OPEN_STEP, Feature.BARE_STEP, Feature.HOUR_24)
                        .with(Feature.ONE_LEADING_ZERO, Feature.TWO_DIGIT_VALUES, Feature.ONE_DIGIT_WEEKDAYS)
                        .largestStep(99)
                        .with(Feature.LAST_AS_WORD, Feature.RANGE_TO_LAST_DAY, Feature.NEGATIVE_DAYS)
                        .with(Feature.NEGATIVE_NTH, Feature.SPECIAL_WEEKDAY_LISTS)
                        .with(Feature.BOTH_DAYS_MARK, Feature.REAL_DATES_ONLY, Feature.STANDARD_MACROS)
                        .macro("@noon", "0 12 * * *")
                        .reversedRanges(ReversedRange.WRAPS)
                        .weekdays(Weekdays.SUNDAY_0_OR_7)
                        .dayJoin(DayJoin.ANY_BARE_STAR)
                        .dstRule(DstRule.BOTH_PASSES)
                        .build(),
                "fugit");
    }

    @Override
    public void check(CheckedLine checked) {
        checkMisreadings(checked);
        checked.reportRunsCloserThan(
                Duration.ofMinutes(10),
                WARNING,
                "starts pipelines every 10 minutes by default, and merges the runs between");
        for (Term term : checked.terms(SECOND).stream().limit(1).toList()) {
            checked.report(
                    Trap.UNDOCUMENTED_FORM,
                    NOTE,
                    term,
                    "fugit takes seconds, but GitLab's manual shows five fields",
                    null);
        }
        boolean fromEnd = checked.terms(DAY_OF_MONTH).stream()
                .anyMatch(term -> term.form().isSpecial());
        checked.reportAtClockChange(
                NOTE,
                change -> fromEnd
                        && change.isGap()
                        && change.getDateTimeBefore().plusDays(1).getDayOfMonth() == 1,
                "GitLab counts the days from a month's end one too early if a gap shortens its last day");
        boolean someDays = checked.isRestricted(DAY_OF_MONTH) || checked.isRestricted(DAY_OF_WEEK);
        checked.reportAtClockChange(
                WARNING,
                change -> someDays
                        && change.isGap()
                        && change.getDateTimeBefore().toLocalTime().equals(LocalTime.MIDNIGHT)
                        && checked.firesOn(change.getDateTimeBefore().toLocalDate()),
                "GitLab passes over a day whose midnight a gap skips");
    }

    /** A schedule has a zone of its own, which is UTC unless it is set. */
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
        if (term.field() == DAY_OF_WEEK
                && term.form() == Form.OPEN_STEP
                && term.values().size() > 1) {
            return "takes only its first day";
        } else if (term.field() == DAY_OF_WEEK
                && term.form() == Form.RANGE
                && term.from() > term.to()
                && term.step() > 0) {
            return "drops it if its fugit is as old as 1.11";
        }
        return term.field() == HOUR && term.text().startsWith("24") && term.step() > 1 ? "counts midnight twice" : null;
    }

    @Override
    public @Nullable String misreadDayFields(LineNode line, MaskPattern pattern) {
        List<Term> dates = line.terms(DAY_OF_MONTH);
        List<Term> weekdays = line.terms(DAY_OF_WEEK);
        if (hasStar(weekdays)) {
            return weekdays.size() > 1 ? "passes over a star in a list of weekdays" : null;
        } else if (hasStar(dates)) {
            return null;
        } else if (isWhole(dates) && pattern.days().equals(DayRule.EVERY_DAY) && !isWhole(weekdays)) {
            return "takes a full range of dates for a star, and so runs on these weekdays only";
        }
        boolean loses = !hasStar(line.terms(MONTH))
                && !pattern.withDates(pattern.days(), monthsWithout(dates, pattern), pattern.years())
                        .isEmpty();
        return loses ? "drops a month that lacks these dates, with its weekdays" : null;
    }

    @Override
    public Optional<StandIn> standIn(Term refused) {
        Matcher weeks = Pattern.compile("(\\w+)%[1-9]\\d?(\\+\\d\\d?)?").matcher(refused.text());
        if (refused.field() == DAY_OF_WEEK && weeks.matches()) {
            return Optional.of(new StandIn(weeks.group(1), "counts weeks without regard to the month"));
        }
        return randomValue(refused, true, "is a value that is drawn anew each time");
    }
}
