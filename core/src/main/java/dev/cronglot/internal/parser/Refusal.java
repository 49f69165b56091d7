package dev.cronglot.internal.parser;

import dev.cronglot.calendar.Field;
import dev.cronglot.syntax.Diagnostic;
import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.syntax.TextEdit;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Why a text does not parse. It has no stack trace, since trying a text in every dialect makes many. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    public final ErrorCode code;
    public final @Nullable Field field;
    public final int start;
    public final int end;
    public final String problem;
    public final @Nullable String allowed;

    /** The whole text, corrected. */
    public final @Nullable String fix;

    public Refusal(
            ErrorCode code,
            @Nullable Field field,
            int start,
            int end,
            String problem,
            @Nullable String allowed,
            @Nullable String fix) {
        super(problem, null, false, false);
        this.code = code;
        this.field = field;
        this.start = start;
        this.end = end;
        this.problem = problem;
        this.allowed = allowed;
        this.fix = fix;
    }

    public Diagnostic toDiagnostic(String text) {
        Optional<TextEdit> edit = Optional.ofNullable(fix).map(corrected -> TextEdit.between(text, corrected));
        return new Diagnostic(
                code, Optional.ofNullable(field), start, end, problem, Optional.ofNullable(allowed), edit);
    }

    public Refusal withFix(@Nullable String corrected) {
        return new Refusal(code, field, start, end, problem, allowed, corrected);
    }

    /** With the fix that puts this in the place of the span. */
    Refusal replacing(String text, @Nullable String replacement) {
        return withFix(replacement == null ? null : text.substring(0, start) + replacement + text.substring(end));
    }
}
