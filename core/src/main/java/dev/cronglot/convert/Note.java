package dev.cronglot.convert;

import dev.cronglot.lint.Severity;
import dev.cronglot.syntax.Code;

/**
 * One thing to know about a conversion.
 *
 * @param code a {@link NoteCode}, or the {@link dev.cronglot.lint.Trap} of a limit or bug of the target's platform
 */
public record Note(Code code, Severity severity, String message) {}
