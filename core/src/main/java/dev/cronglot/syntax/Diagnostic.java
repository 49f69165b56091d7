package dev.cronglot.syntax;

import dev.cronglot.calendar.Field;
import java.util.Optional;

/**
 * One reason why a text does not parse.
 *
 * @param field the field at fault, if the error lies in one
 * @param start the index in the text at which the fault starts
 * @param end the index just past it
 * @param problem what is wrong
 * @param allowed what may stand there, in words
 * @param fix the edit that mends this fault, where that is certain
 */
public record Diagnostic(
        ErrorCode code,
        Optional<Field> field,
        int start,
        int end,
        String problem,
        Optional<String> allowed,
        Optional<TextEdit> fix) {

    /** The problem, and what is allowed. */
    public String message() {
        return problem + allowed.map("; allowed: "::concat).orElse("");
    }
}
