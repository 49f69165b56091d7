package dev.cronglot.internal.parser;

import dev.cronglot.calendar.Field;
import dev.cronglot.syntax.Diagnostic;
import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.FieldNode;
import dev.cronglot.syntax.FieldSyntax;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.LineNode;
import dev.cronglot.syntax.Term;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects what the parser reads into the parts of a syntax tree, and lets it go on after an error. */
public final class TreeBuilder implements TermListener {
    private final String text;
    private final List<LineNode> lines = new ArrayList<>();
    private final List<Refusal> refusals = new ArrayList<>();
    private String zone = "";
    private @Nullable String fix;

    // The line being read.
    private final List<Term> terms = new ArrayList<>();
    private int earlierRefusals;

    private TreeBuilder(String text) {
        this.text = text;
    }

    public static TreeBuilder read(String text, Grammar grammar) {
        TreeBuilder tree = new TreeBuilder(text);
        Parser.parse(text, grammar, tree);
        if (!tree.refusals.isEmpty()) {
            tree.diagnose(grammar);
        }
        return tree;
    }

    /** The fields of a text that is one line of them, valid or not. */
    static List<FieldNode> fieldsOf(String text, Grammar grammar) {
        TreeBuilder tree = new TreeBuilder(text);
        Parser.parse(text, grammar, tree);
        boolean plain = tree.lines.size() == 1 && tree.lines.get(0).kind() == LineNode.Kind.FIELDS;
        return plain ? tree.lines.get(0).fields() : List.of();
    }

    private void diagnose(Grammar grammar) {
        Refusal first = refusals.get(0);
        Refusal cause = Diagnosis.of(text, grammar, first);
        fix = cause.code == ErrorCode.QUESTION_MARK && mayStartWithSeconds(grammar) ? null : cause.fix;
        // A cause in the text as a whole accounts for whatever the parser made of its parts.
        if (refusals.size() == 1 || cause.code != first.code || cause.start != first.start) {
            refusals.clear();
            refusals.add(cause);
        }
        // A missing ? is a sign of another dialect's habits, so its edit is certain only as part of a whole fix.
        refusals.replaceAll(
                refusal -> refusal.code == ErrorCode.QUESTION_MARK && fix == null ? refusal.withFix(null) : refusal);
        refusals.sort(Comparator.comparingInt(refusal -> refusal.start));
    }

    /** Six fields that end with a year here may have been written for a dialect that starts with a second. */
    private boolean mayStartWithSeconds(Grammar grammar) {
        if (grammar.has(Field.SECOND) || !grammar.has(Field.YEAR)) {
            return false;
        }
        Grammar secondsFirst = Grammar.builder("seconds-first")
                .fields(Field.SECOND, Field.MINUTE, Field.HOUR, Field.DAY_OF_MONTH, Field.MONTH, Field.DAY_OF_WEEK)
                .with(Feature.NAMES, Feature.OPEN_STEP)
                .build();
        return Compiler.attempt(text, secondsFirst) != null;
    }

    public List<LineNode> lines() {
        return List.copyOf(lines);
    }

    /** The zone as written, or nothing. */
    public String zone() {
        return zone;
    }

    public List<Diagnostic> diagnostics() {
        return refusals.isEmpty()
                ? List.of()
                : refusals.stream().map(refusal -> refusal.toDiagnostic(text)).toList();
    }

    public @Nullable String fix() {
        return fix;
    }

    @Override
    public boolean goesOnAfterErrors() {
        return true;
    }

    @Override
    public void refused(Refusal refusal) {
        // With a field too many or too few, what the others seem to hold says nothing.
        if (refusal.field == null && refusal.code != ErrorCode.INCOMPLETE_ITEM && refusal.start <= firstTermStart()) {
            refusals.subList(earlierRefusals, refusals.size()).removeIf(earlier -> earlier.field != null);
        }
        boolean repeats = refusals.size() > earlierRefusals
                && refusals.stream()
                        .anyMatch(earlier -> earlier.code == refusal.code && earlier.start == refusal.start);
        if (!repeats) {
            refusals.add(refusal);
        }
    }

    private int firstTermStart() {
        return terms.isEmpty() ? text.length() : terms.get(0).start();
    }

    @Override
    public void term(FieldSyntax syntax, Form form, int from, int to, int step, int start, int end) {
        // A term may turn out to be invalid after its first part was read.
        if (form == Form.INVALID
                && !terms.isEmpty()
                && terms.get(terms.size() - 1).start() == start) {
            terms.remove(terms.size() - 1);
        }
        terms.add(new Term(syntax, form, from, to, step, start, end, ""));
    }

    @Override
    public void line(LineNode.Kind kind, String source, int start, int end) {
        boolean macro = kind == LineNode.Kind.MACRO;
        List<FieldNode> fields = new ArrayList<>(7);
        for (int first = 0, last; first < terms.size(); first = last) {
            Field field = terms.get(first).field();
            List<Term> written = new ArrayList<>(1);
            for (last = first; last < terms.size() && terms.get(last).field() == field; last++) {
                Term term = terms.get(last);
                written.add(new Term(
                        term.syntax(),
                        term.form(),
                        term.from(),
                        term.to(),
                        term.step(),
                        macro ? start : term.start(),
                        macro ? end : term.end(),
                        source.substring(term.start(), term.end())));
            }
            String fieldText = written.size() == 1
                    ? written.get(0).text()
                    : source.substring(
                            terms.get(first).start(), terms.get(last - 1).end());
            int fieldEnd = written.get(written.size() - 1).end();
            fields.add(new FieldNode(field, written.get(0).start(), fieldEnd, fieldText, List.copyOf(written)));
        }
        lines.add(new LineNode(kind, start, end, List.copyOf(fields)));
        terms.clear();
        earlierRefusals = refusals.size();
    }

    @Override
    public void zone(ZoneId named, int start, int end) {
        zone = text.substring(start, end);
    }
}
