package dev.cronglot;

import dev.cronglot.calendar.Field;
import dev.cronglot.internal.parser.Refusal;
import dev.cronglot.syntax.Diagnostic;
import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.syntax.Notation;
import dev.cronglot.syntax.SyntaxTree;
import dev.cronglot.text.Prose;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Text that is not a schedule. The message holds every part that is known, and each is also there on its own. */
public final class CronParseException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final String text;
    private final Refusal refusal;
    private final transient @Nullable Notation notation;
    private final @Nullable Dialect dialect;
    private final Dialect[] validIn;
    private final @Nullable String hint;

    CronParseException(
            String text, Refusal refusal, @Nullable Notation notation, List<Dialect> validIn, @Nullable String hint) {
        super(message(refusal, validIn, hint));
        this.text = text;
        this.refusal = refusal;
        this.notation = notation;
        this.dialect = notation instanceof Dialect builtIn ? builtIn : null;
        this.validIn = validIn.toArray(new Dialect[0]);
        this.hint = hint;
    }

    /** The kind of error. */
    public ErrorCode kind() {
        return refusal.code;
    }

    /** The stable name of its kind, such as {@code out-of-range}. */
    public String code() {
        return kind().code();
    }

    /** All that is wrong with the text. The first is the one that the rest of this exception is about. */
    public List<Diagnostic> diagnostics() {
        List<Diagnostic> all = new ArrayList<>(
                notation == null ? List.of() : SyntaxTree.parse(text, notation).diagnostics());
        // Otherwise this is a cause in the text as a whole, which accounts for the others.
        if (!all.removeIf(other -> other.code() == kind() && other.start() == start())) {
            all.clear();
        }
        Diagnostic own = refusal.toDiagnostic(text);
        all.addFirst(own);
        return List.copyOf(all);
    }

    /** A way on, where the text cannot simply be corrected. */
    public Optional<String> hint() {
        return Optional.ofNullable(hint);
    }

    /** Whether the text is valid, but in dialects that disagree on its meaning. */
    public boolean isAmbiguous() {
        return kind() == ErrorCode.AMBIGUOUS;
    }

    /** The whole text that was refused. */
    public String text() {
        return text;
    }

    /** The built-in dialect in which it was read; empty if it is ambiguous, or was read in one of your own. */
    public Optional<Dialect> dialect() {
        return Optional.ofNullable(dialect);
    }

    /** The field at fault, if the error lies in one. */
    public Optional<Field> field() {
        return Optional.ofNullable(refusal.field);
    }

    /** The index in the text at which the fault starts. */
    public int start() {
        return refusal.start;
    }

    /** The index just past the fault. */
    public int end() {
        return refusal.end;
    }

    /** The text at fault. */
    public String found() {
        return text.substring(start(), end());
    }

    /** What is wrong, without the rest of the message. */
    public String problem() {
        return refusal.problem;
    }

    /** What may stand there, in words. */
    public Optional<String> allowed() {
        return Optional.ofNullable(refusal.allowed);
    }

    /** The whole expression corrected, where the correction is certain. It parses in the same dialect. */
    public Optional<String> fix() {
        return Optional.ofNullable(refusal.fix);
    }

    /** The dialects that accept the text as it is, and in which it means what its author plainly meant. */
    public List<Dialect> validIn() {
        return List.of(validIn);
    }

    private static String message(Refusal refusal, List<Dialect> validIn, @Nullable String hint) {
        return refusal.problem
                + (refusal.allowed == null ? "" : "; allowed: " + refusal.allowed)
                + (hint == null ? "" : "; " + hint)
                + (refusal.fix == null ? "" : "; did you mean " + Prose.quote(refusal.fix) + "?")
                + (validIn.isEmpty() || refusal.code == ErrorCode.AMBIGUOUS
                        ? ""
                        : " (valid in " + names(validIn) + ")");
    }

    static String names(List<Dialect> dialects) {
        return dialects.stream().map(Dialect::toString).collect(Collectors.joining(", "));
    }
}
