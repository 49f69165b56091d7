package dev.cronglot.lint;

import static dev.cronglot.text.Prose.quote;

import dev.cronglot.calendar.Field;
import dev.cronglot.calendar.Years;
import dev.cronglot.internal.parser.Form;
import dev.cronglot.internal.parser.Printer;
import dev.cronglot.internal.parser.Term;
import dev.cronglot.internal.parser.Trait;
import dev.cronglot.internal.pattern.DayRule;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.search.Patterns;
import dev.cronglot.text.Prose;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;

/** Spellings that parse here but not on the real platform, and the platform's limits. */
final class PlatformChecks {
    private PlatformChecks() {}

    static void check(CheckedLine checked) {
        String platform = checked.grammar.platform();
        Term previous = null;
        for (Term term : checked.line.terms()) {
            spelling(checked, term);
            if (previous != null && previous.field() == term.field() && term.start() > previous.end() + 1) {
                checked.report(
                        Trap.BLANK_AFTER_COMMA,
                        Severity.WARNING,
                        previous.end(),
                        term.start(),
                        platform + " itself refuses a blank after a comma",
                        ",");
            }
            if (term.field() == Field.YEAR
                    && !term.isWildcard()
                    && (term.from() < 1970 || last(term) > checked.grammar.lastPlatformYear())) {
                checked.report(
                        Trap.YEAR_RANGE,
                        Severity.WARNING,
                        term,
                        platform + " itself knows only the years 1970-" + checked.grammar.lastPlatformYear(),
                        null);
            }
            previous = term;
        }
        if (checked.grammar.shortestGap() > 1) {
            frequency(checked);
        }
        PlatformBugs.check(checked);
    }

    private static int last(Term years) {
        return years.form() == Form.RANGE ? years.to() : years.from();
    }

    private static void spelling(CheckedLine checked, Term term) {
        String safe = Printer.safe(term);
        if (safe.equals(term.text())) {
            return;
        }
        if (checked.grammar.has(Trait.PLATFORM_REFUSES_OPEN_STEP)) {
            checked.report(
                    Trap.OPEN_STEP,
                    Severity.WARNING,
                    term,
                    "Debian's cron and cronie refuse " + quote(term.text()) + ": they need a range before the step",
                    safe);
        } else if (Printer.hasIndonesianName(term)) {
            checked.report(
                    Trap.INDONESIAN_NAME,
                    Severity.WARNING,
                    term,
                    "only the Indonesian manual has the names in " + quote(term.text())
                            + "; the agent knows the English ones",
                    safe);
        } else {
            String outcome = term.text().equalsIgnoreCase("L")
                    ? "refuses it"
                    : term.text().matches("(.*-)?0.*")
                            ? "takes a weekday with a leading zero for Sunday"
                            : term.form() == Form.RANGE
                                    ? "finds no day in a range that ends on Sunday"
                                    : "counts steps from Sunday to Saturday";
            checked.report(
                    Trap.MISREAD_WEEKDAY,
                    Severity.WARNING,
                    term,
                    "the manual allows " + quote(term.text()) + ", but the agent " + outcome,
                    safe);
        }
    }

    private static void frequency(CheckedLine checked) {
        int limit = checked.grammar.shortestGap();
        MaskPattern pattern = checked.pattern;
        // Any day shows the gaps within a day, and one more firing the gap across midnight.
        List<MaskPattern> daily = List.of(pattern.withDates(DayRule.EVERY_DAY, -1, Years.ALL));
        LocalDateTime time = Patterns.next(
                        daily, checked.now.toLocalDate().atStartOfDay().minusSeconds(1))
                .orElse(null);
        for (int seen = 0; time != null && seen < pattern.timesPerDay(); seen++) {
            LocalDateTime next = Patterns.next(daily, time).orElse(LocalDateTime.MAX);
            boolean sameDay = seen + 1 < pattern.timesPerDay();
            if (Duration.between(time, next).toSeconds() < limit && (sameDay || firesTwoDaysRunning(checked))) {
                // A limit in seconds is enforced by refusal; one in minutes by dropping runs.
                boolean refused = limit < 60;
                String message = "it fires at " + time.toLocalTime() + " and again at " + next.toLocalTime() + ", but "
                        + checked.grammar.platform()
                        + (refused
                                ? " refuses runs less than " + Prose.count(limit, "second") + " apart"
                                : " runs a job once in " + Prose.count(limit / 60, "minute") + " at most");
                checked.report(
                        Trap.TOO_FREQUENT,
                        refused ? Severity.ERROR : Severity.WARNING,
                        Field.SECOND,
                        Field.MINUTE,
                        message,
                        null);
                return;
            }
            time = next;
        }
    }

    private static boolean firesTwoDaysRunning(CheckedLine checked) {
        List<MaskPattern> midnights = List.of(checked.pattern.withTimes(1, 1, 1));
        Optional<LocalDateTime> day = Patterns.next(midnights, checked.now.minusDays(1));
        // The calendar repeats every 28 years.
        while (day.isPresent() && day.get().getYear() <= checked.now.getYear() + 28) {
            Optional<LocalDateTime> next = Patterns.next(midnights, day.get());
            if (next.equals(day.map(time -> time.plusDays(1)))) {
                return true;
            }
            day = next;
        }
        return false;
    }
}
