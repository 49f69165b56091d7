package dev.cronglot.crontab;

import dev.cronglot.internal.parser.Words;
import dev.cronglot.lint.Finding;
import dev.cronglot.lint.Severity;
import dev.cronglot.lint.Trap;
import dev.cronglot.syntax.ErrorCode;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A line being read, and where its problems go. */
record LineReporter(int number, String text, List<Problem> problems) {
    /** Where the blanks at this index end. */
    int skip(int index) {
        return Words.skip(text, index, text.length());
    }

    int wordEnd(int index) {
        return Words.end(text, index, text.length());
    }

    String wordAt(int index) {
        return text.substring(index, wordEnd(index));
    }

    void error(ErrorCode code, int start, int end, String message) {
        problems.add(
                new Problem(number, text, new Finding(code, Severity.ERROR, message, start, end, Optional.empty())));
    }

    void report(Trap trap, Severity severity, int start, int end, String message, @Nullable String fix) {
        problems.add(
                new Problem(number, text, new Finding(trap, severity, message, start, end, Optional.ofNullable(fix))));
    }

    void warn(Trap trap, int start, int end, String message) {
        report(trap, Severity.WARNING, start, end, message, null);
    }

    void note(Trap trap, int start, int end, String message) {
        report(trap, Severity.NOTE, start, end, message, null);
    }

    /** Warns if the text from this index on has more bytes than a program takes. */
    void checkLength(int start, int limit, String consequence) {
        if ((text.length() - start) * 3 > limit
                && text.substring(start).getBytes(StandardCharsets.UTF_8).length > limit) {
            warn(Trap.LINE_TOO_LONG, start, text.length(), consequence + " of more than " + limit + " bytes");
        }
    }
}
