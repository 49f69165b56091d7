package dev.cronglot.answers;

import dev.cronglot.Cron;
import dev.cronglot.Dialect;
import dev.cronglot.calendar.Field;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.LineNode;
import dev.cronglot.syntax.SyntaxTree;
import dev.cronglot.syntax.Term;
import dev.cronglot.text.Prose;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/** Names the fields of a text, valid or not, with what each allows and, where the text parses, what it holds. */
public final class FieldGuide {
    /** A field, its place in the text, and what it holds in words. */
    public record DescribedField(Field field, int start, int end, String meaning) {}

    private final String text;
    private final Grammar grammar;
    private final @Nullable Cron cron;

    /** The expression is null if the text does not parse. */
    FieldGuide(String text, Dialect dialect, @Nullable Cron cron) {
        this.text = text;
        this.grammar = dialect.grammar();
        this.cron = cron;
    }

    /** The fields, in the order of the text. */
    public List<DescribedField> rows() {
        List<LineNode> lines = SyntaxTree.parse(text, grammar).lines();
        if (lines.size() != 1 || lines.getFirst().kind() != LineNode.Kind.FIELDS) {
            return List.of();
        }
        return lines.getFirst().fields().stream()
                .filter(node -> node.start() < node.end() || cron == null)
                .map(node ->
                        new DescribedField(node.field(), node.start(), node.end(), meaning(node.field(), node.terms())))
                .toList();
    }

    void json(JsonGenerator json) {
        json.writeArrayPropertyStart("fields");
        for (DescribedField row : rows()) {
            json.writeStartObject();
            json.writeStringProperty("name", row.field().label());
            json.writeNumberProperty("start", row.start());
            json.writeNumberProperty("end", row.end());
            json.writeStringProperty("allowed", grammar.field(row.field()).values());
            Json.strings(json, "forms", grammar.field(row.field()).forms());
            json.writeStringProperty("meaning", row.meaning());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private String meaning(Field field, List<Term> terms) {
        if (cron == null) {
            return "";
        } else if (terms.size() == 1 && terms.getFirst().isWildcard()) {
            return field == Field.DAY_OF_MONTH || field == Field.DAY_OF_WEEK ? "any" : "every " + field.label();
        } else if (field == Field.YEAR) {
            return cron.pattern().years().toString().replace(",", ", ");
        }
        List<Integer> values = new ArrayList<>();
        List<String> parts = new ArrayList<>();
        for (Term term : terms) {
            if (term.form().isSpecial() || term.form() == Form.HASH) {
                parts.add(special(term));
            } else {
                values.addAll(term.values());
            }
        }
        if (!values.isEmpty()) {
            parts.addFirst(grammar.field(field).write(values).replace(",", ", "));
        }
        return String.join(", ", parts);
    }

    private static String beforeLast(int days) {
        return days == 0 ? "the last day" : Prose.count(days, "day") + " before the last";
    }

    private static String ordinal(int number) {
        return List.of("first", "second", "third", "fourth", "fifth").get(number - 1);
    }

    private String special(Term term) {
        String weekday = Prose.weekday(grammar.weekdays().weekday(term.from()));
        String last = beforeLast(term.from());
        return switch (term.form()) {
            case LAST_DAY -> last;
            case LAST_DAYS ->
                (term.step() > 1 ? "every " + term.step() + " days from " : "from ") + last + " to "
                        + beforeLast(term.to());
            case NTH_LAST_OF_WEEKDAY -> "the " + ordinal(term.to()) + " " + weekday + " from the end";
            case LAST_DAY_WEEKDAY -> "the weekday nearest " + last;
            case NEAREST_WEEKDAY -> "the weekday nearest day " + term.from();
            case LAST_OF_WEEKDAY -> "the last " + weekday;
            case NTH_OF_WEEKDAY -> "the " + ordinal(term.to()) + " " + weekday;
            default ->
                (term.step() > 1 ? "every " + term.step() + " in " : "one of ") + term.from() + "-" + term.to()
                        + ", by the job's name";
        };
    }
}
