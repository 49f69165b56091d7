package dev.cronglot.crontab;

import dev.cronglot.Dialect;
import dev.cronglot.lint.Linter;
import java.util.List;

/**
 * A schedule that the file's own program takes and no pattern can hold, as cronie's {@code 0~30}. It is an error to
 * whoever needs its times, but not to a check.
 *
 * @param start its index in the error's line
 */
record UnknownTimes(Problem error, int start, String expression, Dialect dialect) {
    List<Problem> check(Linter linter) {
        return linter.check(expression, dialect).stream()
                .map(finding -> Problem.inPart(error.line(), error.text(), start, expression.length(), finding))
                .toList();
    }
}
