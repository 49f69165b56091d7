package dev.cronglot.crontab;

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
    private static final int DEBIAN_LIMIT = 998;

    void error(ErrorCode code, int start, int end, String message) {
        problems.add(
                new Problem(number, text, new Finding(code, Severity.ERROR, message, start, end, Optional.empty())));
    }

    void report(Trap trap, Severity severity, int start, int end, String message, @Nullable String fix) {
        problems.add(
                new Problem(number, text, new Finding(trap, severity, message, start, end, Optional.ofNullable(fix))));
    }

    void warnAtEnd(Trap trap, String message) {
        report(trap, Severity.WARNING, text.length(), text.length(), message, null);
    }

    /** Warns if the text from this index on is more than Debian's cron takes. */
    void checkLength(int start, String consequence) {
        if ((text.length() - start) * 3 > DEBIAN_LIMIT
                && text.substring(start).getBytes(StandardCharsets.UTF_8).length > DEBIAN_LIMIT) {
            report(
                    Trap.LINE_TOO_LONG,
                    Severity.WARNING,
                    start,
                    text.length(),
                    "Debian's cron " + consequence + " of more than " + DEBIAN_LIMIT + " bytes",
                    null);
        }
    }
}
