package dev.cronglot.internal.dialects;

import dev.cronglot.internal.parser.Masks;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.syntax.FieldSyntax;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.Term;
import java.time.Month;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What several dialects' files ask about the terms of a field, or do with them. */
final class Terms {
    private Terms() {}

    /** Whether one of them is a star with no step. */
    static boolean hasStar(List<Term> field) {
        return field.stream().anyMatch(Term::isWildcard);
    }

    /** Whether those that do not depend on the month name every value. */
    static boolean isWhole(List<Term> field) {
        FieldSyntax syntax = field.getFirst().syntax();
        return plainValues(field) == Masks.range(syntax, syntax.starFrom(), syntax.cycleEnd(), 1);
    }

    /** The pattern's months that never have any of these days of the month, as a mask. */
    static int monthsWithout(List<Term> dates, MaskPattern pattern) {
        int first = Long.numberOfTrailingZeros(plainValues(dates));
        boolean plain = dates.stream().noneMatch(term -> term.form().isSpecial());
        int months = 0;
        for (Month month : pattern.months()) {
            months |= plain && month.maxLength() < first ? 1 << month.getValue() : 0;
        }
        return months;
    }

    private static long plainValues(List<Term> field) {
        return field.stream()
                .filter(term -> !term.form().isSpecial())
                .mapToLong(Masks::of)
                .reduce(0, (a, b) -> a | b);
    }

    /** {@code 5-59/10} for {@code 5/10}, and any other term as it is. */
    static String withRangeBeforeStep(Term term) {
        return term.form() == Form.OPEN_STEP
                ? term.text().replace("/", "-" + term.syntax().max() + "/")
                : term.text();
    }

    /** For {@code a~b}, which stands for one value between the two. A missing end is the field's own. */
    static Optional<Platform.StandIn> randomValue(Term refused, boolean takesStep, String meaning) {
        Matcher random = Pattern.compile("(\\w*)~(\\w*)(/\\d+)?").matcher(refused.text());
        if (!random.matches() || (random.group(3) != null && !takesStep)) {
            return Optional.empty();
        }
        FieldSyntax syntax = refused.syntax();
        String from = random.group(1).isEmpty() ? Integer.toString(syntax.min()) : random.group(1);
        String to = random.group(2).isEmpty() ? Integer.toString(syntax.max()) : random.group(2);
        return Optional.of(new Platform.StandIn(from + "-" + to + Objects.toString(random.group(3), ""), meaning));
    }
}
