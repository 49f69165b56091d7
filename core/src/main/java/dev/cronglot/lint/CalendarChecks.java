package dev.cronglot.lint;

import static dev.cronglot.calendar.Field.DAY_OF_MONTH;
import static dev.cronglot.calendar.Field.DAY_OF_WEEK;
import static dev.cronglot.calendar.Field.MONTH;
import static dev.cronglot.calendar.Field.YEAR;

import dev.cronglot.Cron;
import dev.cronglot.internal.dialects.CheckedLine;
import dev.cronglot.internal.parser.SpecialDays;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.Term;
import dev.cronglot.text.Prose;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.YearMonth;
import java.util.List;

/** Dates that never come, or that some months lack. */
final class CalendarChecks {
    private CalendarChecks() {}

    static void check(CheckedLine checked, Cron cron) {
        if (checked.pattern.isEmpty() && checked.timesKnown) {
            checked.report(
                    Trap.NEVER_FIRES,
                    Severity.ERROR,
                    DAY_OF_MONTH,
                    checked.isRestricted(YEAR) ? YEAR : checked.isRestricted(DAY_OF_WEEK) ? DAY_OF_WEEK : MONTH,
                    "it never fires: no month that it names has such a day",
                    null);
        } else if (!checked.pattern.years().isAll()
                && checked.next(List.of(checked.pattern)).isEmpty()) {
            LocalDateTime last = cron.previous(checked.now.plusSeconds(1).atZone(checked.zone))
                    .map(time -> time.toLocalDateTime())
                    .orElse(checked.now);
            checked.report(
                    Trap.NEVER_AGAIN,
                    Severity.ERROR,
                    YEAR,
                    YEAR,
                    "it never fires again: its last run was at " + Prose.time(last),
                    null);
        } else if (!checked.line.isOneTime()) {
            checked.line.terms().forEach(term -> missingDay(checked, term));
        }
    }

    private static void missingDay(CheckedLine checked, Term term) {
        boolean fromEnd =
                term.form() == Form.LAST_DAY || term.form() == Form.LAST_DAYS || term.form() == Form.LAST_DAY_WEEKDAY;
        boolean movesBack =
                term.form() == Form.NEAREST_WEEKDAY && checked.grammar.has(Feature.NEAREST_WEEKDAY_IN_EVERY_MONTH);
        boolean late = term.field() == DAY_OF_MONTH && !fromEnd && !movesBack && term.from() > 28;
        boolean early = fromEnd && term.from() >= 28;
        boolean fifth =
                (term.form() == Form.NTH_OF_WEEKDAY || term.form() == Form.NTH_LAST_OF_WEEKDAY) && term.to() == 5;
        if (term.form() == Form.HASH && term.field() == DAY_OF_MONTH && term.to() > 28) {
            checked.report(
                    Trap.MISSING_DAY,
                    Severity.WARNING,
                    term,
                    Prose.quote(term.text()) + " may draw a day that some months lack",
                    null);
            return;
        }
        if (!late && !early && !fifth) {
            return;
        }
        MaskPattern pattern = checked.pattern;
        YearMonth month = YearMonth.from(checked.now);
        for (int ahead = 0; ahead < 60; ahead++, month = month.plusMonths(1)) {
            boolean lacks = fifth
                    ? SpecialDays.of(term).mask(month) == 0
                    : month.lengthOfMonth() < (late ? term.from() : term.from() + 1);
            if (lacks
                    && pattern.months().contains(month.getMonth())
                    && pattern.years().contains(month.getYear())) {
                // Naming 29 February, or other days beside this one, shows that the author has thought of it.
                boolean meant = (late
                                && pattern.daysOfMonth().stream().anyMatch(day -> day <= 28)
                                && term.form() != Form.NEAREST_WEEKDAY)
                        || !pattern.daysIn(month).isEmpty()
                        || pattern.months().equals(List.of(Month.FEBRUARY));
                String message = "some months have no day for " + Prose.quote(term.text()) + ", as "
                        + Prose.name(month.getMonth()) + " " + month.getYear()
                        + (pattern.daysIn(month).isEmpty() ? ", in which it does not fire at all" : "");
                checked.report(Trap.MISSING_DAY, meant ? Severity.NOTE : Severity.WARNING, term, message, null);
                return;
            }
        }
    }
}
