package dev.cronglot;

import dev.cronglot.calendar.Field;
import dev.cronglot.internal.parser.Refusal;
import dev.cronglot.text.Prose;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Text that is not a schedule. The message holds every part that is known, and each is also there on its own. */
public final class CronParseException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final String text;
    private final Refusal refusal;
    private final @Nullable Dialect dialect;
    private final Dialect[] validIn;

    CronParseException(String text, Refusal refusal, @Nullable Dialect dialect, List<Dialect> validIn) {
        super(message(refusal, validIn));
        this.text = text;
        this.refusal = refusal;
        this.dialect = dialect;
        this.validIn = validIn.toArray(new Dialect[0]);
    }

    /** A stable name for the kind of error, such as {@code out-of-range}. */
    public String code() {
        return refusal.code;
    }

    /** Whether the text is valid, but in dialects that disagree on its meaning. */
    public boolean isAmbiguous() {
        return code().equals(Guess.AMBIGUOUS);
    }

    /** The whole text that was refused. */
    public String text() {
        return text;
    }

    /** The dialect in which it was read; empty if it is ambiguous. */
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

    /** The dialects that accept the text as it is. */
    public List<Dialect> validIn() {
        return List.of(validIn);
    }

    private static String message(Refusal refusal, List<Dialect> validIn) {
        return refusal.problem
                + (refusal.allowed == null ? "" : "; allowed: " + refusal.allowed)
                + (refusal.fix == null ? "" : "; did you mean " + Prose.quote(refusal.fix) + "?")
                + (validIn.isEmpty() || refusal.code.equals(Guess.AMBIGUOUS)
                        ? ""
                        : " (valid in " + names(validIn) + ")");
    }

    static String names(List<Dialect> dialects) {
        return dialects.stream().map(Dialect::toString).collect(Collectors.joining(", "));
    }
}
