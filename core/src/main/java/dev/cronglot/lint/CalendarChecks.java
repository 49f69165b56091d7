package dev.cronglot.lint;

import static dev.cronglot.calendar.Field.DAY_OF_MONTH;
import static dev.cronglot.calendar.Field.DAY_OF_WEEK;
import static dev.cronglot.calendar.Field.MONTH;
import static dev.cronglot.calendar.Field.YEAR;

import dev.cronglot.calendar.CronPattern;
import dev.cronglot.syntax.Compiler;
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

    static void check(Subject subject) {
        if (subject.pattern.isEmpty() && subject.timesKnown) {
            subject.report(
                    Trap.NEVER_FIRES,
                    Severity.ERROR,
                    DAY_OF_MONTH,
                    subject.isRestricted(YEAR) ? YEAR : subject.isRestricted(DAY_OF_WEEK) ? DAY_OF_WEEK : MONTH,
                    "it never fires: no month that it names has such a day",
                    null);
        } else if (!subject.pattern.years().isAll()
                && subject.next(List.of(subject.pattern)).isEmpty()) {
            LocalDateTime last = subject.cron
                    .previous(subject.now.plusSeconds(1).atZone(subject.zone))
                    .map(time -> time.toLocalDateTime())
                    .orElse(subject.now);
            subject.report(
                    Trap.NEVER_AGAIN,
                    Severity.ERROR,
                    YEAR,
                    YEAR,
                    "it never fires again: its last run was at " + Prose.time(last),
                    null);
        } else if (!subject.line.oneTime()) {
            subject.line.terms().forEach(term -> missingDay(subject, term));
        }
    }

    private static void missingDay(Subject subject, Term term) {
        boolean late = term.field() == DAY_OF_MONTH
                && term.form() != Form.LAST_DAY
                && term.form() != Form.LAST_DAY_WEEKDAY
                && term.from() > 28;
        boolean early = (term.form() == Form.LAST_DAY || term.form() == Form.LAST_DAY_WEEKDAY) && term.from() >= 28;
        boolean fifth = term.form() == Form.NTH_OF_WEEKDAY && term.to() == 5;
        if (term.form() == Form.HASH && term.field() == DAY_OF_MONTH && term.to() > 28) {
            subject.report(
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
        CronPattern pattern = subject.pattern;
        YearMonth month = YearMonth.from(subject.now);
        for (int ahead = 0; ahead < 60; ahead++, month = month.plusMonths(1)) {
            boolean lacks = fifth
                    ? Compiler.specialDays(subject.grammar, term.form(), term.from(), term.to())
                                    .mask(month)
                            == 0
                    : month.lengthOfMonth() < (late ? term.from() : term.from() + 1);
            if (lacks
                    && pattern.months().contains(month.getMonth())
                    && pattern.years().contains(month.getYear())) {
                // Naming 29 February, or other days beside this one, shows that the author has thought of it.
                boolean meant =
                        !pattern.daysIn(month).isEmpty() || pattern.months().equals(List.of(Month.FEBRUARY));
                String message = "some months have no day for " + Prose.quote(term.text()) + ", as "
                        + Prose.name(month.getMonth()) + " " + month.getYear()
                        + (pattern.daysIn(month).isEmpty() ? ", in which it does not fire at all" : "");
                subject.report(Trap.MISSING_DAY, meant ? Severity.NOTE : Severity.WARNING, term, message, null);
                return;
            }
        }
    }
}
