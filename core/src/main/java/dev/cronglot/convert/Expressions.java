package dev.cronglot.convert;

import dev.cronglot.Cron;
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
import java.util.stream.Stream;

/** Several expressions that together stand for one schedule. */
final class Expressions {
    /** More than a person would call a few. */
    static final int MOST = 12;

    private Expressions() {}

    static List<MaskPattern> patterns(List<Cron> expressions) {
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
        return expression.notation().grammar().dayJoin() == DayJoin.LEADING_STAR
                && expression.syntaxTree().lines().stream().anyMatch(Expressions::hasStarBesideDays);
    }

    private static boolean hasStarBesideDays(LineNode line) {
        List<Term> firsts = Stream.of(Field.DAY_OF_MONTH, Field.DAY_OF_WEEK)
                .flatMap(field -> line.terms(field).stream().limit(1))
                .toList();
        return firsts.stream().noneMatch(Term::isWildcard)
                && firsts.stream().anyMatch(term -> term.form() == Form.STAR);
    }

    /** The instants strictly between these two at which any of them fires, in order. */
    static List<Instant> firings(List<Cron> expressions, ZoneId zone, Instant from, Instant to) {
        return expressions.stream()
                .flatMap(expression -> expression.in(zone).after(from).takeWhile(to::isAfter))
                .distinct()
                .sorted()
                .toList();
    }
}
