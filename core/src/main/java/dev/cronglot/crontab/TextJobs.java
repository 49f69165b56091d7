package dev.cronglot.crontab;

import dev.cronglot.CronParseException;
import dev.cronglot.Dialect;
import dev.cronglot.ScheduleText;
import dev.cronglot.internal.dialects.Platform;
import dev.cronglot.internal.parser.UntimedForm;
import dev.cronglot.internal.schedule.Quoting;
import dev.cronglot.lint.Finding;
import dev.cronglot.lint.Trap;
import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.text.Prose;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the schedules in a crontab that are no cron expressions: {@code @(schedule text)}, and the platforms' intervals. */
final class TextJobs {
    static final String OPENING = "@(";

    private TextJobs() {}

    /** {@code @every} is taken in every dialect, and another platform's interval in that platform's. */
    static boolean isText(String expression, Dialect dialect) {
        return expression.startsWith(OPENING)
                || (!expression.endsWith("*")
                        && UntimedForm.resembling(expression)
                                .filter(form -> form == UntimedForm.EVERY
                                        || (form.isInterval()
                                                && Platform.of(dialect)
                                                        .untimedForm()
                                                        .equals(Optional.of(form))))
                                .isPresent());
    }

    /** How far into the job's expression its text starts. */
    static int offsetIn(String expression) {
        return expression.startsWith(OPENING) ? OPENING.length() : 0;
    }

    /** Null after reporting an error. */
    static @Nullable ScheduleText read(LineReporter line, int start, String expression, Dialect dialect) {
        int offset = offsetIn(expression);
        if (offset > 0 && Quoting.closingBracket(expression, offset) == expression.length()) {
            line.error(
                    ErrorCode.INCOMPLETE_ITEM,
                    start,
                    start + offset,
                    "this bracket is not closed; write @(schedule) and then the command");
            return null;
        }
        String inner = offset == 0 ? expression : expression.substring(offset, expression.length() - 1);
        try {
            ScheduleText text = (dialect == Dialect.UNIX || inner.startsWith("@every")
                            ? ScheduleText.parse(inner)
                            : ScheduleText.parse(inner, dialect))
                    .forRunning();
            // Bounds with an offset can be reversed in some zones only, and a job's zone is not known yet.
            Stream.of(ZoneOffset.MIN, ZoneOffset.MAX).forEach(text.forJob("")::in);
            return text;
        } catch (CronParseException error) {
            line.problems()
                    .add(Problem.inPart(line.number(), line.text(), start + offset, inner.length(), Finding.of(error)));
            return null;
        }
    }

    /** A file with such a line is one for cronglot, unless it shows no other sign of that. */
    static void checkPortability(
            LineReporter line, int start, String expression, Settings settings, boolean fileIsOurs) {
        if (settings.isForProgram() && !fileIsOurs) {
            line.warn(
                    Trap.NOT_PORTABLE,
                    start,
                    start + expression.length(),
                    "cronglot runs " + Prose.quote(expression) + ", but "
                            + settings.dialect().grammar().platform()
                            + " refuses it; if the file is for cronglot, write @(" + Prose.visible(expression) + ")");
        }
    }
}
