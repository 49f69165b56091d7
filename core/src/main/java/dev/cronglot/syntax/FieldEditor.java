package dev.cronglot.syntax;

import dev.cronglot.calendar.Field;
import dev.cronglot.internal.parser.CalendarEvents;
import dev.cronglot.internal.parser.Printer;
import dev.cronglot.text.Prose;
import java.util.List;

/** Puts a new value into one field of a text, for {@link SyntaxTree#withField}. */
final class FieldEditor {
    private FieldEditor() {}

    static String replace(SyntaxTree tree, Field field, String typed) {
        Grammar grammar = tree.notation().grammar();
        String value = typed.strip();
        if (!grammar.has(field)) {
            throw new IllegalArgumentException(grammar + " has no " + field.label() + " field");
        }
        if (!isOneField(value, grammar, field)) {
            throw new IllegalArgumentException(Prose.quote(value) + " is not one field, and would shift the others");
        }
        if (tree.lines().size() != 1
                || tree.lines().getFirst().isOneTime()
                || tree.lines().getFirst().fields().isEmpty()) {
            throw new IllegalStateException(Prose.quote(tree.text()) + " is not one line of fields");
        }
        LineNode line = tree.lines().getFirst();
        if (grammar.has(Feature.CALENDAR_EVENT)) {
            return CalendarEvents.withField(tree, field, value);
        }
        FieldNode node = line.field(field).orElse(null);
        if (value.isEmpty()) {
            return line.isMacro() || node == null ? tree.text() : leaveOut(tree, line, node);
        }
        if (line.isMacro() || node == null) {
            String fuller = line.isMacro() ? spellOut(tree, line) : addOptionalField(tree, line, field);
            return replace(SyntaxTree.parse(fuller, tree.notation()), field, value);
        }
        boolean markedTwice = value.endsWith("&") && Printer.hasBothDaysMark(tree.text(), node);
        String edited = new TextEdit(node.start(), node.end() + (markedTwice ? 1 : 0), value).applyTo(tree.text());
        if (grammar.questionMark() != QuestionMark.REQUIRED
                || !grammar.field(field).isDayField()) {
            return edited;
        }
        // The other day field makes way, as long as that does not change what it says.
        Field otherDay = field == Field.DAY_OF_MONTH ? Field.DAY_OF_WEEK : Field.DAY_OF_MONTH;
        if (value.equals("*")
                && line.field(otherDay).filter(other -> !isOpen(other)).isPresent()) {
            return replace(tree, field, "?");
        }
        String open = value.equals("?") ? "*" : "?";
        return SyntaxTree.parse(edited, tree.notation())
                .field(otherDay)
                .filter(FieldEditor::isOpen)
                .map(other -> new TextEdit(other.start(), other.end(), open).applyTo(edited))
                .orElse(edited);
    }

    /** Whether the value stays in its field: no sign in it starts another field or line, or a comment, or joins the next. */
    private static boolean isOneField(String value, Grammar grammar, Field field) {
        if (grammar.has(Feature.CALENDAR_EVENT)) {
            return CalendarEvents.isOneField(value, field);
        }
        boolean runsOn = grammar.has(Feature.BLANK_AFTER_COMMA);
        String word = runsOn ? value.replaceAll(",[ \t]+", ",") : value;
        return word.matches(grammar.isOptional(field) ? "\\S*" : "\\S+")
                && !(runsOn && word.endsWith(","))
                && !(grammar.has(Feature.LINES) && word.startsWith("#"))
                && !(grammar.has(Feature.PIPES) && word.contains("|"));
    }

    private static boolean isOpen(FieldNode day) {
        return day.text().equals("*") || day.text().equals("?");
    }

    /** Takes an optional field away or, where the others would then be read as different fields, gives it its default. */
    private static String leaveOut(SyntaxTree tree, LineNode line, FieldNode node) {
        List<FieldNode> present = line.fields();
        Grammar grammar = tree.notation().grammar();
        if (present.size() <= grammar.fewestFields()
                || grammar.layoutOf(present.size() - 1).contains(grammar.field(node.field()))) {
            return new TextEdit(node.start(), node.end(), valueOfAbsent(node.field())).applyTo(tree.text());
        }
        int index = present.indexOf(node);
        TextEdit removal = index == 0
                ? new TextEdit(node.start(), present.get(1).start(), "")
                : new TextEdit(present.get(index - 1).end(), node.end(), "");
        return removal.applyTo(tree.text());
    }

    private static String valueOfAbsent(Field field) {
        return field == Field.SECOND ? "0" : "*";
    }

    private static String spellOut(SyntaxTree tree, LineNode macro) {
        String fields = tree.notation()
                .grammar()
                .expansionOf(tree.text().substring(macro.start(), macro.end()))
                .orElseThrow();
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
        String absent = valueOfAbsent(layout.get(index).field());
        int at = index < present.size()
                ? present.get(index).start()
                : present.get(index - 1).end();
        return new TextEdit(at, at, index < present.size() ? absent + " " : " " + absent).applyTo(tree.text());
    }
}
