package dev.cronglot.internal.dialects;

import static dev.cronglot.text.Prose.quote;

import dev.cronglot.internal.parser.Compiler;
import dev.cronglot.internal.parser.Refusal;
import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.LineNode;
import dev.cronglot.syntax.Notation;
import dev.cronglot.syntax.SyntaxTree;
import dev.cronglot.syntax.Term;
import dev.cronglot.syntax.TextEdit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A text with terms that its platform takes and no pattern can hold, and the same text with plain terms in their place. */
public final class BeyondPatterns {
    private final SyntaxTree tree;
    private final List<TextEdit> edits = new ArrayList<>();
    private final List<Refusal> refusals = new ArrayList<>();

    private BeyondPatterns(SyntaxTree tree) {
        this.tree = tree;
    }

    /** Empty if the text has no such term. */
    public static Optional<BeyondPatterns> in(String text, Notation notation) {
        BeyondPatterns found = new BeyondPatterns(SyntaxTree.parse(text, notation));
        for (LineNode line : found.tree.lines()) {
            for (Term term : line.terms()) {
                if (term.form() == Form.INVALID) {
                    Platform.of(notation).standIn(term).ifPresent(standIn -> found.add(term, standIn));
                }
            }
        }
        return found.edits.isEmpty() ? Optional.empty() : Optional.of(found);
    }

    private void add(Term term, Platform.StandIn standIn) {
        edits.add(new TextEdit(term.start(), term.end(), standIn.text()));
        String problem = term.field().label() + " " + quote(term.text()) + " " + standIn.meaning()
                + ", so cronglot cannot say when it fires";
        refusals.add(new Refusal(ErrorCode.NOT_A_PATTERN, term.field(), term.start(), term.end(), problem, null, null));
    }

    /** The text with the plain terms. */
    public String plainText() {
        String text = tree.text();
        for (int index = edits.size() - 1; index >= 0; index--) {
            text = edits.get(index).applyTo(text);
        }
        return text;
    }

    /** Why the text is refused: for a fault in the rest of it, or else for the first such term. */
    public Refusal refusal() {
        return Compiler.refusalOf(plainText(), tree.notation().grammar())
                .map(fault -> new Refusal(
                        fault.code,
                        fault.field,
                        start(fault.start),
                        end(fault.end),
                        fault.problem,
                        fault.allowed,
                        null))
                .orElse(refusals.getFirst());
    }

    /** Whether this span of the plain text takes in one of the plain terms. */
    public boolean touches(int start, int end) {
        return edits.stream().anyMatch(edit -> start(start) < edit.end() && end(end) > edit.start());
    }

    /** The index in the text at which a span of the plain text starts. One that starts in a plain term takes in all of the original. */
    public int start(int index) {
        return original(index, false);
    }

    /** The same for its end. */
    public int end(int index) {
        return original(index, true);
    }

    private int original(int index, boolean isEnd) {
        int shifted = index;
        for (TextEdit edit : edits) {
            int plainEnd = edit.start() + edit.replacement().length();
            if (shifted >= plainEnd) {
                shifted += edit.end() - plainEnd;
            } else if (shifted > edit.start()) {
                return isEnd ? edit.end() : edit.start();
            }
        }
        return shifted;
    }
}
