package dev.cronglot.syntax;

import dev.cronglot.calendar.Field;
import dev.cronglot.text.Prose;
import java.util.List;
import java.util.stream.Collectors;

/** Puts a new value into one field of a text, for {@link SyntaxTree#withField}. */
final class FieldEditor {
    private FieldEditor() {}

    static String replace(SyntaxTree tree, Field field, String value) {
        Grammar grammar = tree.notation().grammar();
        if (!grammar.has(field)) {
            throw new IllegalArgumentException(grammar + " has no " + field.label() + " field");
        }
        String word = grammar.has(Feature.BLANK_AFTER_COMMA) ? value.replaceAll(",[ \t]+", ",") : value;
        if (!word.matches("\\S+")) {
            throw new IllegalArgumentException(Prose.quote(value) + " is not one field, and would shift the others");
        }
        if (tree.lines().size() != 1
                || tree.lines().get(0).isOneTime()
                || tree.lines().get(0).fields().isEmpty()) {
            throw new IllegalStateException(Prose.quote(tree.text()) + " is not one line of fields");
        }
        LineNode line = tree.lines().get(0);
        FieldNode node = line.field(field).orElse(null);
        if (line.isMacro() || node == null) {
            String fuller = line.isMacro() ? spellOut(tree, line) : addOptionalField(tree, line, field);
            return replace(SyntaxTree.parse(fuller, tree.notation()), field, value);
        }
        String edited = new TextEdit(node.start(), node.end(), value).applyTo(tree.text());
        if (grammar.questionMark() != QuestionMark.REQUIRED
                || !grammar.field(field).isDayField()) {
            return edited;
        }
        // The other day field makes way, as long as that does not change what it says.
        Field otherDay = field == Field.DAY_OF_MONTH ? Field.DAY_OF_WEEK : Field.DAY_OF_MONTH;
        String open = value.equals("?") ? "*" : "?";
        return SyntaxTree.parse(edited, tree.notation())
                .field(otherDay)
                .filter(other -> other.text().equals("*") || other.text().equals("?"))
                .map(other -> new TextEdit(other.start(), other.end(), open).applyTo(edited))
                .orElse(edited);
    }

    private static String spellOut(SyntaxTree tree, LineNode macro) {
        String fields = macro.fields().stream().map(FieldNode::text).collect(Collectors.joining(" "));
        return new TextEdit(macro.start(), macro.end(), fields).applyTo(tree.text());
    }

    /** Adds the next optional field, with the value that its absence meant. The one that is wanted may come only after it. */
    private static String addOptionalField(SyntaxTree tree, LineNode line, Field wanted) {
        Grammar grammar = tree.notation().grammar();
        List<FieldNode> present = line.fields();
        if (present.size() < grammar.fewestFields()) {
            throw new IllegalStateException(Prose.quote(tree.text()) + " ends before its " + wanted.label() + " field");
        }
        List<FieldSyntax> layout = grammar.layoutOf(present.size() + 1);
        int index = 0;
        while (index < present.size()
                && present.get(index).field() == layout.get(index).field()) {
            index++;
        }
        String absent = layout.get(index).field() == Field.SECOND ? "0" : "*";
        int at = index < present.size()
                ? present.get(index).start()
                : present.get(index - 1).end();
        return new TextEdit(at, at, index < present.size() ? absent + " " : " " + absent).applyTo(tree.text());
    }
}
