package dev.cronglot.internal.parser;

import dev.cronglot.calendar.Field;
import dev.cronglot.internal.pattern.DayRule;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.Term;
import java.time.DayOfWeek;
import java.util.List;

/** The days of the terms whose form {@linkplain Form#isSpecial is special}. */
public final class SpecialDays {
    private SpecialDays() {}

    public static DayRule of(Term term) {
        return of(term.syntax().grammar(), term.form(), term.from(), term.to(), term.step());
    }

    /** The days that the terms of a day field name, special or not. */
    public static DayRule ofField(List<Term> terms) {
        DayRule days = DayRule.NO_DAY;
        for (Term term : terms) {
            if (term.form().isSpecial()) {
                days = days.or(of(term));
            } else if (term.field() == Field.DAY_OF_MONTH) {
                days = days.or(DayRule.of((int) Masks.of(term), DayRule.ALL_WEEKDAYS));
            } else {
                days = days.or(DayRule.of(
                        DayRule.ALL_DAYS, Masks.weekdays(term.syntax().grammar().weekdays(), Masks.of(term))));
            }
        }
        return days;
    }

    static DayRule of(Grammar grammar, Form form, int from, int to, int step) {
        return switch (form) {
            case LAST_DAY -> DayRule.beforeLast(from);
            case LAST_DAYS -> beforeLast(from, to, Math.max(step, 1));
            case LAST_DAY_WEEKDAY -> DayRule.nearestWeekdayBeforeLast(from);
            case NEAREST_WEEKDAY -> nearestWeekday(grammar, from);
            case LAST_OF_WEEKDAY -> DayRule.last(weekday(grammar, from));
            case NTH_OF_WEEKDAY -> DayRule.nth(to, weekday(grammar, from));
            case NTH_LAST_OF_WEEKDAY -> DayRule.nthLast(to, weekday(grammar, from));
            default -> throw new IllegalArgumentException(form + " does not depend on the month");
        };
    }

    /** {@code nW}. Dialects differ on it only where the day ends a month, or lies past its end. */
    public static DayRule nearestWeekday(Grammar grammar, int day) {
        if (grammar.has(Feature.NEAREST_WEEKDAY_IN_EVERY_MONTH)) {
            return DayRule.nearestWeekdayOrLast(day);
        }
        return grammar.has(Feature.NEAREST_WEEKDAY_NEVER_LEAPS_BACK)
                ? DayRule.nearestWeekdayForward(day)
                : DayRule.nearestWeekday(day);
    }

    private static DayRule beforeLast(int earliest, int latest, int step) {
        DayRule days = DayRule.NO_DAY;
        for (int offset = earliest; offset >= latest; offset -= step) {
            days = days.or(DayRule.beforeLast(offset));
        }
        return days;
    }

    private static DayOfWeek weekday(Grammar grammar, int number) {
        return DayOfWeek.of(grammar.weekdays().weekday(number) + 1);
    }
}
