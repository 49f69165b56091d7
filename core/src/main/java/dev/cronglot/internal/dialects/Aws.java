package dev.cronglot.internal.dialects;

import static dev.cronglot.calendar.Field.DAY_OF_MONTH;
import static dev.cronglot.calendar.Field.DAY_OF_WEEK;
import static dev.cronglot.calendar.Field.HOUR;
import static dev.cronglot.calendar.Field.MINUTE;
import static dev.cronglot.calendar.Field.MONTH;
import static dev.cronglot.calendar.Field.YEAR;
import static dev.cronglot.lint.Severity.NOTE;
import static dev.cronglot.lint.Severity.WARNING;
import static dev.cronglot.text.Prose.quote;

import dev.cronglot.calendar.DstRule;
import dev.cronglot.internal.parser.UntimedForm;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.lint.Trap;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.QuestionMark;
import dev.cronglot.syntax.ReversedRange;
import dev.cronglot.syntax.Term;
import dev.cronglot.syntax.Weekdays;
import dev.cronglot.text.Prose;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Amazon EventBridge: its rules, and its Scheduler. */
public final class Aws extends Platform {
    public Aws() {
        super(
                Grammar.builder("aws")
                        .platform("Amazon EventBridge")
                        .fields(MINUTE, HOUR, DAY_OF_MONTH, MONTH, DAY_OF_WEEK, YEAR)
                        .range(YEAR, 1970, 2199)
                        .with(
                                Feature.CRON_WRAPPER,
                                Feature.AT,
                                Feature.NAMES,
                                Feature.OPEN_STEP,
                                Feature.ZERO_STEP_IS_STAR,
                                Feature.NO_WEEKDAY_STEP)
                        .with(
                                Feature.LAST_DAY,
                                Feature.NEAREST_WEEKDAY,
                                Feature.LAST_OF_WEEKDAY,
                                Feature.NTH_OF_WEEKDAY)
                        .with(Feature.LAST_OFFSET, Feature.BARE_LAST_WEEKDAY)
                        .reversedRanges(ReversedRange.WRAPS)
                        .questionMark(QuestionMark.REQUIRED)
                        .weekdays(Weekdays.SUNDAY_1)
                        .dstRule(DstRule.FIRST_PASS)
                        .defaultZone(ZoneId.of("UTC"))
                        .build(),
                "eventbridge",
                "cloudwatch");
    }

    @Override
    public void check(CheckedLine checked) {
        checkLength(checked, checked.text.strip().length() + (checked.text.contains("(") ? 0 : "cron()".length()));
        Term previous = null;
        for (Term term : checked.line.isOneTime() ? List.<Term>of() : checked.line.terms()) {
            if (previous != null
                    && previous.field() != term.field()
                    && !checked.text.substring(previous.end(), term.start()).equals(" ")) {
                checked.report(
                        Trap.IRREGULAR_SPACING,
                        WARNING,
                        previous.end(),
                        term.start(),
                        "EventBridge rules are reported to refuse anything but one space between fields",
                        " ");
            }
            boolean listed =
                    term.form().isSpecial() && checked.terms(term.field()).size() > 1;
            boolean wraps = term.form() == Form.RANGE && term.from() > term.to() && term.field() != HOUR;
            if (listed
                    || wraps
                    || term.form() == Form.LAST_DAY_WEEKDAY
                    || (term.form() == Form.LAST_DAY && term.from() > 0)) {
                checked.report(
                        Trap.UNDOCUMENTED_FORM,
                        NOTE,
                        term,
                        "AWS does not document " + quote(term.text()) + (listed ? " in a list" : "")
                                + "; it is read here as Quartz reads it",
                        null);
            }
            previous = term;
        }
    }

    /** A conversion writes no range that wraps, but in the hour, so only the special days are left. */
    @Override
    public boolean mayObjectToWritten(String text, MaskPattern pattern) {
        return text.indexOf('L') >= 0 || text.indexOf('W') >= 0 || text.indexOf('#') >= 0;
    }

    /** It does not say that it takes one. */
    @Override
    public boolean misreadsDayLists() {
        return true;
    }

    @Override
    public Optional<String> zoneSetting(ZoneId zone) {
        return nameOf(zone).map("ScheduleExpressionTimezone: "::concat);
    }

    @Override
    public String limitsOfZoneSetting() {
        return ", which its Scheduler has and its rules do not";
    }

    @Override
    public String withZoneSetting(List<String> expressions, String setting) {
        return expressions.stream()
                .map(expression -> "ScheduleExpression: " + expression + "\n" + setting)
                .collect(Collectors.joining("\n"));
    }

    @Override
    public int longestText() {
        return 256;
    }

    /** Its manual shows no name before {@code L}. */
    @Override
    public boolean numbersSpecialWeekdays() {
        return true;
    }

    @Override
    public Optional<UntimedForm> untimedForm() {
        return Optional.of(UntimedForm.RATE);
    }

    @Override
    public Optional<Objection> checkUntimed(String text) {
        if (!text.matches("rate\\(0*[1-9]\\d{0,8} (minute|hour|day)s?\\)")) {
            return refusal(text, "a positive number of minutes, hours or days, such as rate(5 minutes)");
        }
        return text.matches("rate\\((0*1 \\w+s|(?!0*1 )\\d+ \\w+[^s])\\)")
                ? Optional.of(new Objection(
                        WARNING,
                        "EventBridge rules need the singular unit after 1, and the plural after any other number"))
                : Optional.empty();
    }

    @Override
    public long intervalSeconds(String text) {
        return Long.parseLong(text.replaceAll("\\D", ""))
                * (text.contains("day") ? 86_400 : text.contains("hour") ? 3600 : 60);
    }

    @Override
    public Optional<String> writeInterval(long seconds) {
        String length = seconds % 86_400 == 0
                ? Prose.count(seconds / 86_400, "day")
                : seconds % 3600 == 0 ? Prose.count(seconds / 3600, "hour") : Prose.count(seconds / 60, "minute");
        return seconds % 60 == 0 ? Optional.of("rate(" + length + ")") : Optional.empty();
    }
}
