package dev.cronglot.migrate;

import dev.cronglot.lint.Severity;
import dev.cronglot.syntax.Code;

/**
 * Something to know about a line of a crontab that is moved.
 *
 * @param line counted from 1
 * @param code a {@link NoticeCode}, or the code of an error, a trap or a conversion's note
 * @param severity an error if the line is left out, a warning if its job is written without something, or else a note
 */
public record Notice(int line, Code code, Severity severity, String message) {}
