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
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects what the parser reads into the parts of a syntax tree, and lets it go on after an error. */
public final class TreeBuilder implements TermListener {
    private final String text;
    private final List<LineNode> lines = new ArrayList<>(1);
    private final List<Refusal> refusals = new ArrayList<>();
    private String zone = "";
    private @Nullable String fix;

    // The line being read.
    private Term[] terms = new Term[8];
    private int termCount;
    private int fieldCount;
    private int earlierRefusals;

    private TreeBuilder(String text) {
        this.text = text;
    }

    public static TreeBuilder read(String text, Grammar grammar) {
        TreeBuilder tree = new TreeBuilder(text);
        Parser.parse(text, grammar, tree);
        if (tree.refusals.isEmpty() && grammar.has(Feature.REAL_DATES_ONLY)) {
            // Only the pattern can tell whether a date exists.
            Compiler.refusalOf(text, grammar).ifPresent(tree::refused);
        }
        if (!tree.refusals.isEmpty()) {
            tree.diagnose(grammar);
        }
        return tree;
    }

    /** The fields of a text that is one line of them, valid or not. */
    static List<FieldNode> fieldsOf(String text, Grammar grammar) {
        TreeBuilder tree = new TreeBuilder(text);
        Parser.parse(text, grammar, tree);
        boolean plain = tree.lines.size() == 1 && tree.lines.getFirst().kind() == LineNode.Kind.FIELDS;
        return plain ? tree.lines.getFirst().fields() : List.of();
    }

    private void diagnose(Grammar grammar) {
        Refusal first = refusals.getFirst();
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
        return lines.size() == 1 ? List.of(lines.getFirst()) : List.copyOf(lines);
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
        return termCount == 0 ? text.length() : terms[0].start();
    }

    @Override
    public void term(FieldSyntax syntax, Form form, int from, int to, int step, int start, int end) {
        // A macro's terms lie in its expansion, which is not known until the line ends.
        String written = end <= text.length() ? text.substring(start, end) : "";
        add(new Term(syntax, form, from, to, step, start, end, written));
    }

    @Override
    public void wildcard(FieldSyntax syntax, Form form, int start) {
        String written = form == Form.STAR ? "*" : "?";
        add(new Term(syntax, form, syntax.starFrom(), syntax.max(), 0, start, start + 1, written));
    }

    @Override
    public void number(FieldSyntax syntax, int value, int start, int end) {
        String digits = Numerals.of(value);
        if (digits.length() == end - start) {
            add(new Term(syntax, Form.VALUE, value, value, 0, start, end, digits));
        } else {
            term(syntax, Form.VALUE, value, value, 0, start, end);
        }
    }

    private void add(Term term) {
        // A term may turn out to be invalid after its first part was read.
        if (term.form() == Form.INVALID && termCount > 0 && terms[termCount - 1].start() == term.start()) {
            terms[termCount - 1] = term;
            return;
        }
        if (termCount == terms.length) {
            terms = Arrays.copyOf(terms, termCount * 2);
        }
        fieldCount += termCount > 0 && terms[termCount - 1].field() == term.field() ? 0 : 1;
        terms[termCount++] = term;
    }

    @Override
    public void line(LineNode.Kind kind, String source, int start, int end) {
        FieldNode[] fields = new FieldNode[fieldCount];
        for (int index = 0, first = 0; index < fields.length; index++) {
            FieldNode field = fieldFrom(first, source);
            first += field.terms().size();
            fields[index] = kind == LineNode.Kind.MACRO ? inMacro(field, source, start, end) : field;
        }
        lines.add(new LineNode(kind, start, end, List.of(fields)));
        termCount = 0;
        fieldCount = 0;
        earlierRefusals = refusals.size();
    }

    /** The field that starts with the term at this index. */
    private FieldNode fieldFrom(int first, String source) {
        Term term = terms[first];
        int after = first + 1;
        while (after < termCount && terms[after].field() == term.field()) {
            after++;
        }
        if (after == first + 1) {
            return new FieldNode(term.field(), term.start(), term.end(), term.text(), List.of(term));
        }
        int end = terms[after - 1].end();
        List<Term> listed = List.of(Arrays.copyOfRange(terms, first, after));
        return new FieldNode(term.field(), term.start(), end, source.substring(term.start(), end), listed);
    }

    /** A field of a macro has the macro's span, and the text of its expansion. */
    private static FieldNode inMacro(FieldNode field, String expansion, int start, int end) {
        List<Term> terms = new ArrayList<>();
        for (Term term : field.terms()) {
            String written = expansion.substring(term.start(), term.end());
            terms.add(new Term(term.syntax(), term.form(), term.from(), term.to(), term.step(), start, end, written));
        }
        String written = expansion.substring(field.start(), field.end());
        return new FieldNode(field.field(), start, end, written, List.copyOf(terms));
    }

    @Override
    public void zone(ZoneId named, int start, int end) {
        zone = text.substring(start, end);
    }
}
