package dev.cronglot.lint;

import static dev.cronglot.calendar.Field.DAY_OF_MONTH;
import static dev.cronglot.calendar.Field.DAY_OF_WEEK;
import static dev.cronglot.text.Prose.quote;

import dev.cronglot.calendar.CronPattern;
import dev.cronglot.calendar.DayRule;
import dev.cronglot.calendar.Field;
import dev.cronglot.syntax.DayJoin;
import dev.cronglot.syntax.FieldSyntax;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.Printer;
import dev.cronglot.syntax.Term;
import dev.cronglot.syntax.Trait;
import dev.cronglot.syntax.Weekdays;
import dev.cronglot.text.Prose;
import java.util.List;
import java.util.StringJoiner;

/** Day fields, ranges and weekday numbers that mean something else than they would in another dialect. */
final class DayFieldChecks {
    private DayFieldChecks() {}

    static void check(Subject subject) {
        if (subject.isRestricted(DAY_OF_MONTH) && subject.isRestricted(DAY_OF_WEEK) && subject.timesKnown) {
            join(subject);
        }
        for (Term term : subject.line.terms()) {
            if (term.form() == Form.RANGE && term.from() > term.to() && subject.grammar.has(Trait.RANGES_SWAP)) {
                swapped(subject, term);
            }
        }
        // The five-field dialects all number the weekdays alike.
        if (subject.grammar.fields().size() > 5 && !subject.line.macro()) {
            weekdayNumbers(subject);
        }
    }

    private static void join(Subject subject) {
        List<Term> dates = subject.terms(DAY_OF_MONTH);
        List<Term> weekdays = subject.terms(DAY_OF_WEEK);
        if (subject.line.terms().stream()
                .anyMatch(term -> term.form().isSpecial()
                        || (term.form() == Form.HASH && term.field().compareTo(DAY_OF_MONTH) >= 0))) {
            return;
        }
        int days = (int) mask(dates);
        DayRule byDate = DayRule.of(days, -1);
        DayRule byWeekday = DayRule.of(-2, subject.grammar.weekdays().weekdays(mask(weekdays)));
        CronPattern pattern = subject.pattern;
        DayRule both = byDate.and(byWeekday);
        CronPattern disputed =
                pattern.withDates(byDate.or(byWeekday).minus(both), pattern.monthMask(), pattern.years());
        String date = subject.next(List.of(disputed))
                .map(time -> Prose.date(time.toLocalDate()))
                .orElse(null);
        if (date == null) {
            return;
        }
        boolean starred = dates.get(0).form() == Form.STAR || weekdays.get(0).form() == Form.STAR;
        if (!pattern.days().equals(both)) {
            String message = "one day field is enough here, so it also fires on " + date + ", when only one matches"
                    + (starred && subject.grammar.dayJoin() == DayJoin.BARE_STAR
                            ? "; " + subject.grammar.platform()
                                    + " does not say whether a star with a step changes that, as it does in Linux cron"
                            : "");
            subject.report(Trap.DAYS_ORED, Severity.WARNING, DAY_OF_MONTH, DAY_OF_WEEK, message, null);
        } else if (subject.grammar.dayJoin() == DayJoin.BOTH) {
            String message = "both day fields must match here, unlike in Linux cron, so it does not fire on " + date;
            subject.report(Trap.DAYS_ANDED, Severity.NOTE, DAY_OF_MONTH, DAY_OF_WEEK, message, null);
        } else {
            String message = "a star in one day field makes both count, so it does not fire on " + date
                    + ", when only one matches";
            subject.report(Trap.LEADING_STAR, Severity.WARNING, DAY_OF_MONTH, DAY_OF_WEEK, message, null);
        }
    }

    private static void swapped(Subject subject, Term term) {
        FieldSyntax syntax = term.syntax();
        boolean named = term.isNamed();
        String message = subject.grammar.platform() + " reads " + quote(term.text()) + " as "
                + Printer.range(syntax, term.to(), term.from(), named) + ", and does not wrap it";
        String wrapped = Printer.range(syntax, term.from(), syntax.max(), named) + ","
                + Printer.range(syntax, syntax.min(), term.to(), named);
        subject.report(Trap.SWAPPED_RANGE, Severity.WARNING, term, message, term.step() > 1 ? null : wrapped);
    }

    private static void weekdayNumbers(Subject subject) {
        List<Term> terms = subject.terms(DAY_OF_WEEK);
        Term numbered = terms.stream()
                .filter(term -> term.from() > 0
                        && !term.text().isEmpty()
                        && Character.isDigit(term.text().charAt(0)))
                .findFirst()
                .orElse(null);
        if (numbered == null) {
            return;
        }
        Weekdays own = subject.grammar.weekdays();
        Weekdays other = own == Weekdays.SUNDAY_1 ? Weekdays.MONDAY_1 : Weekdays.SUNDAY_1;
        String message = "weekday " + numbered.from() + " is " + Prose.weekday(own.weekday(numbered.from()))
                + " here, but " + Prose.weekday(other.weekday(numbered.from()))
                + (other == Weekdays.SUNDAY_1 ? " in quartz and aws" : " in most other dialects")
                + "; a name is the same everywhere";
        StringJoiner names = new StringJoiner(",");
        terms.forEach(term -> names.add(Printer.named(term)));
        subject.report(
                Trap.WEEKDAY_NUMBER, Severity.NOTE, Field.DAY_OF_WEEK, Field.DAY_OF_WEEK, message, names.toString());
    }

    private static long mask(List<Term> terms) {
        return terms.stream().mapToLong(Term::mask).reduce(0, (first, second) -> first | second);
    }
}
