package dev.cronglot.internal.dialects;

import static dev.cronglot.internal.dialects.Terms.withRangeBeforeStep;

import dev.cronglot.internal.parser.Printer;
import dev.cronglot.syntax.DayJoin;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.Term;
import dev.cronglot.syntax.Weekdays;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Google Cloud Scheduler. */
public final class Google extends Platform {
    private static final String TIME = "([01]?\\d|2[0-3]):[0-5]\\d";
    private static final String ORDINAL = "(1st|2nd|3rd|[45]th|first|second|third|fourth|fifth)";
    private static final String DAY = "(mon|tue|wed|thu|fri|sat|sun|(mon|tues|wednes|thurs|fri|satur|sun)day)";
    private static final String DATE = "(0?[1-9]|[12]\\d|3[01])";
    private static final String MONTH_NAME = "(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?"
            + "|sep(tember)?|oct(ober)?|nov(ember)?|dec(ember)?)";

    public Google() {
        super(
                Grammar.builder("google")
                        .platform("Google Cloud Scheduler")
                        .with(Feature.NAMES, Feature.OPEN_STEP, Feature.OPEN_STEPS_CAPPED, Feature.RANGE_STEPS_CAPPED)
                        .weekdays(Weekdays.SUNDAY_0_AND_7)
                        .dayJoin(DayJoin.BARE_STAR)
                        .defaultZone(ZoneId.of("UTC"))
                        .build(),
                "gcp",
                "cloud-scheduler");
    }

    @Override
    public void check(CheckedLine checked) {
        checkUndocumentedTerms(checked, "Google");
    }

    /** Its manual has names in capitals, ranges that rise, and no step after a single value. */
    @Override
    public String spell(Term term, List<Term> field) {
        if (term.from() == term.to() && (term.form() == Form.RANGE || term.form() == Form.OPEN_STEP)) {
            return Printer.value(term.syntax(), term.from(), term.isNamed());
        }
        return withRangeBeforeStep(term).toUpperCase(Locale.ROOT);
    }

    @Override
    public boolean takes(Form form, int value) {
        return form != Form.OPEN_STEP && super.takes(form, value);
    }

    @Override
    public boolean isDstRuleAssumed() {
        return true;
    }

    @Override
    public boolean isDayJoinAssumed() {
        return true;
    }

    @Override
    public Optional<String> zoneSetting(ZoneId zone) {
        return nameOf(zone).map("timeZone: "::concat);
    }

    @Override
    public String withZoneSetting(List<String> expressions, String setting) {
        return expressions.stream()
                .map(expression -> "schedule: \"" + expression + "\"\n" + setting)
                .collect(Collectors.joining("\n"));
    }

    /** The English form, which it has from App Engine. */
    @Override
    public Optional<String> otherSyntax(String text) {
        String months = " of (month|quarter|" + list(MONTH_NAME) + ")";
        String interval =
                "every 0*[1-9]\\d{0,8} (hours|mins|minutes)( from " + TIME + " to " + TIME + "| synchronized)?";
        String days =
                "((every|" + list(ORDINAL) + ") (day|" + list(DAY) + ")(" + months + ")?|" + list(DATE) + months + ")";
        boolean english = text.length() <= 256
                && String.join(" ", text.strip().split("\\s+"))
                        .matches("(?i)" + interval + "|" + days + "( " + TIME + ")?");
        return english ? Optional.of("is in Google's English form, and is no cron expression") : Optional.empty();
    }

    private static String list(String item) {
        return item + "(, ?" + item + ")*";
    }
}
