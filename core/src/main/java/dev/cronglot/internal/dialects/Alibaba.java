package dev.cronglot.internal.dialects;

import static dev.cronglot.calendar.Field.DAY_OF_MONTH;
import static dev.cronglot.calendar.Field.DAY_OF_WEEK;
import static dev.cronglot.calendar.Field.HOUR;
import static dev.cronglot.calendar.Field.MINUTE;
import static dev.cronglot.calendar.Field.MONTH;
import static dev.cronglot.calendar.Field.SECOND;
import static dev.cronglot.calendar.Field.YEAR;
import static dev.cronglot.lint.Severity.ERROR;
import static dev.cronglot.lint.Severity.WARNING;
import static dev.cronglot.text.Prose.quote;

import dev.cronglot.internal.parser.Printer;
import dev.cronglot.internal.parser.UntimedForm;
import dev.cronglot.lint.Trap;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.QuestionMark;
import dev.cronglot.syntax.Term;
import dev.cronglot.syntax.Weekdays;
import dev.cronglot.text.Durations;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Alibaba Cloud Assistant. Its manuals count the weekdays from Monday, but its agent counts from Sunday = 0. */
public final class Alibaba extends Platform {
    private static final int SUNDAY = 7;

    public Alibaba() {
        super(
                Grammar.builder("alibaba")
                        .platform("Alibaba Cloud Assistant")
                        .fields(SECOND, MINUTE, HOUR, DAY_OF_MONTH, MONTH, DAY_OF_WEEK, YEAR)
                        .optional(YEAR)
                        .range(YEAR, 1970, 2099)
                        .with(Feature.ZONE_SUFFIX, Feature.AT, Feature.NAMES, Feature.ONE_LEADING_ZERO)
                        .with(
                                Feature.OPEN_STEP,
                                Feature.ZERO_STEP_IS_STAR,
                                Feature.OPEN_STEPS_CAPPED,
                                Feature.RANGE_STEPS_CAPPED)
                        .with(
                                Feature.LAST_DAY,
                                Feature.NEAREST_WEEKDAY,
                                Feature.LAST_OF_WEEKDAY,
                                Feature.NTH_OF_WEEKDAY)
                        .with(Feature.BARE_LAST_WEEKDAY, Feature.SPECIAL_WEEKDAY_LISTS)
                        .questionMark(QuestionMark.REQUIRED)
                        .weekdays(Weekdays.MONDAY_1)
                        .weekdayNames("SEN", "SEL", "RAB", "KAM", "JUM", "SAB", "MIN")
                        .build(),
                "aliyun");
    }

    @Override
    public void check(CheckedLine checked) {
        checked.terms(DAY_OF_WEEK).forEach(term -> checkWeekday(checked, term));
        checked.reportRunsCloserThan(Duration.ofSeconds(10), ERROR, "refuses runs less than 10 seconds apart");
        for (Term term : checked.terms(YEAR)) {
            if (term.form() != Form.STAR && term.from() < checked.now.getYear()) {
                checked.report(
                        Trap.PAST_YEAR,
                        ERROR,
                        term,
                        checked.grammar.platform() + " takes no year before the current one, " + checked.now.getYear(),
                        null);
            }
        }
    }

    @Override
    public boolean isDstRuleAssumed() {
        return true;
    }

    @Override
    public String spell(Term term, List<Term> field) {
        return agentsReading(term) != null || hasIndonesianName(term) ? Printer.named(term) : term.text();
    }

    @Override
    public Optional<UntimedForm> untimedForm() {
        return Optional.of(UntimedForm.RATE);
    }

    @Override
    public Optional<Objection> checkUntimed(String text) {
        long seconds = intervalSeconds(text);
        return seconds >= 60 && seconds <= Duration.ofDays(7).toSeconds()
                ? Optional.empty()
                : refusal(text, "from 60s to 7d in s, m, h or d, such as rate(5m)");
    }

    @Override
    public long intervalSeconds(String text) {
        Matcher rate = Pattern.compile("rate\\((\\d{1,9}[smhd])\\)").matcher(text);
        return rate.matches()
                ? Durations.parse(rate.group(1)).map(Duration::toSeconds).orElse(0L)
                : 0;
    }

    @Override
    public Optional<String> writeInterval(long seconds) {
        String length = seconds % 86_400 == 0
                ? seconds / 86_400 + "d"
                : seconds % 3600 == 0 ? seconds / 3600 + "h" : seconds % 60 == 0 ? seconds / 60 + "m" : seconds + "s";
        return Optional.of("rate(" + length + ")");
    }

    private void checkWeekday(CheckedLine checked, Term term) {
        String misreading = agentsReading(term);
        if (hasIndonesianName(term)) {
            String message = "only the Indonesian manual has the names in " + quote(term.text())
                    + "; the agent knows the English ones";
            checked.report(Trap.INDONESIAN_NAME, WARNING, term, message, spell(term, List.of(term)));
        } else if (misreading != null && !spell(term, List.of(term)).equals(term.text())) {
            String message = "the manual allows " + quote(term.text()) + ", but the agent " + misreading;
            checked.report(Trap.MISREAD_WEEKDAY, WARNING, term, message, spell(term, List.of(term)));
        }
    }

    private static boolean hasIndonesianName(Term term) {
        String text = term.text().toUpperCase(Locale.ROOT);
        return term.field() == DAY_OF_WEEK
                && term.syntax().ownNames().keySet().stream().anyMatch(text::contains);
    }

    /** What the agent does with this term, where that is not what the manual says. */
    private static @Nullable String agentsReading(Term term) {
        if (term.field() != DAY_OF_WEEK) {
            return null;
        } else if (term.text().equalsIgnoreCase("L")) {
            return "refuses it";
        } else if (term.text().startsWith("0") || term.text().contains("-0")) {
            return "takes a weekday with a leading zero for Sunday";
        } else if (term.form() == Form.RANGE && term.to() == SUNDAY && term.from() < SUNDAY) {
            return "finds no day in a range that ends on Sunday";
        }
        boolean stepsOverSunday = (term.form() == Form.STAR && term.step() > 1)
                || (term.form() == Form.OPEN_STEP && term.values().contains(SUNDAY));
        return stepsOverSunday ? "counts steps from Sunday to Saturday" : null;
    }
}
