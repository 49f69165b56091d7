package dev.cronglot.lint;

import static dev.cronglot.text.Prose.quote;

import dev.cronglot.Dialect;
import dev.cronglot.calendar.Field;
import dev.cronglot.internal.dialects.CheckedLine;
import dev.cronglot.internal.parser.CalendarEvents;
import dev.cronglot.internal.parser.Compiler;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.FieldNode;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.LineNode;
import dev.cronglot.syntax.Term;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Text that this dialect reads otherwise than nearly all others. */
final class ReadingChecks {
    private ReadingChecks() {}

    static void check(CheckedLine checked) {
        if (checked.grammar.has(Feature.EQUAL_ENDS_SPAN_FIELD)) {
            checked.line.terms().forEach(term -> equalEnds(checked, term));
        }
        if (checked.grammar.has(Feature.CALENDAR_EVENT) && checked.line.kind() == LineNode.Kind.FIELDS) {
            listOfTimes(checked);
        }
        List<FieldNode> fields = checked.line.fields();
        if (fields.size() == 6
                && checked.grammar.isOptional(fields.get(5).field())
                && checked.grammar.has(Field.SECOND)
                && fields.getFirst().field() == Field.MINUTE
                && checked.line.kind() == LineNode.Kind.FIELDS) {
            sixthField(checked, fields.get(5));
        }
    }

    private static void listOfTimes(CheckedLine checked) {
        String time = Stream.of(Field.HOUR, Field.MINUTE, Field.SECOND)
                .flatMap(field -> checked.line.field(field).stream())
                .map(FieldNode::text)
                .collect(Collectors.joining(":"));
        if (CalendarEvents.looksLikeWholeTimes(time)) {
            String minutes = checked.line.field(Field.MINUTE).orElseThrow().text();
            String message = quote(time) + " is not several times of day: all its runs are in hour "
                    + checked.terms(Field.HOUR).getFirst().from() + ", at the minutes " + minutes
                    + "; list the hours, or give each time an OnCalendar= line of its own";
            checked.report(
                    Trap.LIST_OF_TIMES,
                    Severity.WARNING,
                    Field.SECOND,
                    Field.HOUR,
                    message,
                    CalendarEvents.withHoursListed(time));
        }
    }

    private static void equalEnds(CheckedLine checked, Term term) {
        String[] parts = term.text().split("[-/]", -1);
        if (term.form() == Form.RANGE
                && parts[0].replaceFirst("^0+", "").equalsIgnoreCase(parts[1].replaceFirst("^0+", ""))) {
            String message = "a range with equal ends is the whole field here, so " + quote(term.text())
                    + " is not only " + term.field().label() + " " + parts[0];
            checked.report(Trap.EQUAL_ENDS, Severity.WARNING, term, message, null);
        }
    }

    /** Six fields that would also do, and mean something else, with the second in front. */
    private static void sixthField(CheckedLine checked, FieldNode sixth) {
        String text = checked.line.fields().stream().map(FieldNode::text).collect(Collectors.joining(" "));
        Compiler secondsFirst = Compiler.attempt(text, Dialect.SPRING.grammar());
        if (secondsFirst != null && !secondsFirst.patterns()[0].equals(checked.pattern)) {
            // A sixth field that could be a weekday shows the habit; one such as */15 or 0 is more likely meant.
            boolean meant = sixth.terms().stream()
                    .anyMatch(term -> term.step() > 0 || (term.form() == Form.VALUE && term.from() == 0));
            String message = "six fields end with the " + sixth.field().label() + " here, so "
                    + quote(checked.line.fields().getFirst().text()) + " is the minute, and not the second as in "
                    + Dialect.SPRING.grammar().platform() + " and "
                    + Dialect.QUARTZ.grammar().platform()
                    + (text.startsWith("0 ")
                            ? "; for what it means there, write " + quote(text.substring(2))
                            : "; the order is " + checked.grammar.layout());
            checked.report(
                    Trap.SIXTH_FIELD,
                    meant ? Severity.NOTE : Severity.WARNING,
                    sixth.start(),
                    sixth.end(),
                    message,
                    null);
        }
    }
}
