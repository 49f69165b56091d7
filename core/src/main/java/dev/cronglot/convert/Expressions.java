package dev.cronglot.convert;

import dev.cronglot.Cron;
import dev.cronglot.Schedule;
import dev.cronglot.calendar.Field;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.search.Patterns;
import dev.cronglot.syntax.DayJoin;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.LineNode;
import dev.cronglot.syntax.Term;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

/** Several expressions that together stand for one schedule. */
final class Expressions {
    /** More than a person would call a few. */
    static final int MOST = 12;

    private Expressions() {}

    static List<MaskPattern> patterns(List<Cron> expressions) {
        if (expressions.size() == 1) {
            return MaskPattern.all(expressions.getFirst().patterns());
        }
        List<MaskPattern> all = new ArrayList<>(expressions.size());
        for (Cron expression : expressions) {
            all.addAll(MaskPattern.all(expression.patterns()));
        }
        return all;
    }

    /** The times at which two of them fire, so that a job would be started twice. */
    static List<MaskPattern> sharedTimes(List<Cron> expressions) {
        List<MaskPattern> shared = new ArrayList<>();
        for (int i = 1; i < expressions.size(); i++) {
            shared.addAll(Patterns.and(patterns(expressions.subList(0, i)), patterns(expressions.subList(i, i + 1))));
        }
        return shared;
    }

    /** Whether both day fields count only because one of them starts with a star. */
    static boolean leansOnAStar(Cron expression) {
        if (expression.notation().grammar().dayJoin() == DayJoin.LEADING_STAR) {
            for (LineNode line : expression.syntaxTree().lines()) {
                if (hasStarBesideDays(line.terms(Field.DAY_OF_MONTH), line.terms(Field.DAY_OF_WEEK))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean hasStarBesideDays(List<Term> dates, List<Term> weekdays) {
        if (dates.isEmpty() || weekdays.isEmpty()) {
            return false;
        }
        Term date = dates.getFirst();
        Term weekday = weekdays.getFirst();
        return !date.isWildcard() && !weekday.isWildcard() && (date.form() == Form.STAR || weekday.form() == Form.STAR);
    }

    /** The instants strictly between these two at which any of them fires, in order. */
    static List<Instant> firings(List<Cron> expressions, ZoneId zone, Instant from, Instant to) {
        List<Instant> firings = new ArrayList<>();
        expressions.forEach(expression -> firings.addAll(firings(expression.in(zone), from, to)));
        return expressions.size() == 1 ? firings : List.copyOf(new TreeSet<>(firings));
    }

    /** The instants strictly between these two at which it fires, in order. */
    static List<Instant> firings(Schedule schedule, Instant from, Instant to) {
        List<Instant> firings = new ArrayList<>();
        for (Instant time = schedule.next(from).orElse(to);
                time.isBefore(to);
                time = schedule.next(time).orElse(to)) {
            firings.add(time);
        }
        return firings;
    }
}
