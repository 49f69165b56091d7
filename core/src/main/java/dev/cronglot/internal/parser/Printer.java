package dev.cronglot.internal.parser;

import dev.cronglot.calendar.Field;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Writes text that parses back and that the real platform reads as its manual says. */
public final class Printer {
    private Printer() {}

    /** A valid text in the author's spelling, but for the terms that its platform would refuse or misread. */
    public static String print(String text, Grammar grammar) {
        Outline outline = Outline.of(text, grammar);
        StringJoiner lines = new StringJoiner("\n");
        if (grammar.has(Trait.LINES) && !outline.zone().isEmpty()) {
            lines.add("TZ=" + outline.zone());
        }
        for (Outline.Line line : outline.lines()) {
            if (line.macro() || line.oneTime()) {
                lines.add(text.substring(line.start(), line.end()));
            } else {
                boolean suffix =
                        grammar.has(Trait.ZONE_SUFFIX) && !outline.zone().isEmpty();
                lines.add(wrap(fields(line), grammar) + (suffix ? " " + outline.zone() : ""));
            }
        }
        return lines.length() > Parser.LONGEST ? text : lines.toString();
    }

    private static String fields(Outline.Line line) {
        StringBuilder fields = new StringBuilder();
        Field field = null;
        for (Term term : line.terms()) {
            fields.append(field == null ? "" : field == term.field() ? "," : " ")
                    .append(safe(term));
            field = term.field();
        }
        return fields.toString();
    }

    /** The fields inside the dialect's wrapper, if it has one. */
    public static String wrap(String fields, Grammar grammar) {
        return grammar.has(Trait.CRON_WRAPPER) ? "cron(" + fields + ")" : fields;
    }

    /** The term's own text, or a spelling with the same values where the platform needs another. */
    public static String safe(Term term) {
        FieldSyntax syntax = term.syntax();
        Grammar grammar = syntax.grammar();
        if (term.form() == Form.OPEN_STEP && grammar.has(Trait.PLATFORM_REFUSES_OPEN_STEP)) {
            return term.text().replace("/", "-" + syntax.max() + "/");
        }
        return isMisread(term) || hasIndonesianName(term) ? named(term) : term.text();
    }

    /** A term of the weekday field with English names in the place of its numbers and steps. */
    public static String named(Term term) {
        FieldSyntax syntax = term.syntax();
        boolean plainRange = term.form() == Form.RANGE
                && term.step() == 0
                && term.from() < term.to()
                && term.to() <= syntax.cycleEnd()
                && !isMisread(term);
        return switch (term.form()) {
            case LAST_OF_WEEKDAY -> syntax.name(term.from()) + "L";
            case NTH_OF_WEEKDAY -> syntax.name(term.from()) + "#" + term.to();
            default ->
                plainRange && term.to() - term.from() < 7
                        ? range(syntax, term.from(), term.to(), true)
                        : list(syntax, term.mask(), true);
        };
    }

    /** Whether it has a name that the platform does not know. */
    public static boolean hasIndonesianName(Term term) {
        return term.field() == Field.DAY_OF_WEEK
                && term.syntax().grammar().has(Trait.INDONESIAN_NAMES)
                && term.text().toUpperCase(Locale.ROOT).matches(".*(SEN|SEL|RAB|KAM|JUM|SAB|MIN).*");
    }

    /**
     * Whether a platform that counts from Sunday = 0 departs from its manual here: it has no bare {@code L}, takes any
     * padded number for Sunday, finds nothing in a range up to Sunday, and steps from Sunday to Saturday.
     */
    public static boolean isMisread(Term term) {
        if (term.field() != Field.DAY_OF_WEEK || !term.syntax().grammar().has(Trait.PLATFORM_MISREADS_WEEKDAYS)) {
            return false;
        }
        boolean sunday = !term.form().isSpecial() && ((term.mask() >> 7) & 1) != 0;
        return term.text().equalsIgnoreCase("L")
                || term.text().startsWith("0")
                || term.text().contains("-0")
                || (term.form() == Form.RANGE && term.to() == 7 && term.from() < 7)
                || (term.form() == Form.STAR && term.step() > 1)
                || (term.form() == Form.OPEN_STEP && sunday);
    }

    /** Whether the platform may lose days of this day-of-month field. {@code L} is safe beside days that every month has. */
    public static boolean isMisreadList(List<Term> days, Grammar grammar) {
        return days.size() > 1
                && grammar.has(Trait.PLATFORM_MISREADS_DAY_LISTS)
                && days.stream().anyMatch(term -> term.form().isSpecial())
                && !days.stream()
                        .allMatch(term -> term.form().isSpecial()
                                ? term.form() == Form.LAST_DAY && term.from() == 0
                                : term.mask() >> 29 == 0);
    }

    /** The values of a mask as single values and ranges, none of which wraps. */
    public static String list(FieldSyntax syntax, long mask, boolean names) {
        boolean sundayApart =
                syntax.field() == Field.DAY_OF_WEEK && syntax.grammar().has(Trait.PLATFORM_MISREADS_WEEKDAYS);
        StringJoiner list = new StringJoiner(",");
        if (names && syntax.field() == Field.DAY_OF_WEEK && syntax.max() - syntax.min() == 7 && (mask & 0x81) != 0) {
            // Sunday has two numbers here, but its name has one.
            mask = (mask & 0x7e) | 1L << syntax.grammar().weekdays().number(6);
        }
        while (mask != 0) {
            int first = Long.numberOfTrailingZeros(mask);
            int length = Long.numberOfTrailingZeros(~(mask >>> first));
            length -= sundayApart && first + length > 7 && length > 1 ? 1 : 0;
            int last = length == 2 ? first : first + length - 1;
            list.add(range(syntax, first, last, names));
            mask &= -2L << last;
        }
        return list.toString();
    }

    /** A range, or its one value. */
    public static String range(FieldSyntax syntax, int first, int last, boolean names) {
        return value(syntax, first, names) + (first == last ? "" : "-" + value(syntax, last, names));
    }

    /** A value, by name if names are wanted and the field has them. */
    public static String value(FieldSyntax syntax, int value, boolean names) {
        return names && syntax.hasNames() ? syntax.name(value) : Integer.toString(value);
    }
}
