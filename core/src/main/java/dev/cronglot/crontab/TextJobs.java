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
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the schedules in a crontab that are no cron expressions: {@code @(schedule text)}, and the platforms' intervals. */
final class TextJobs {
    static final String OPENING = "@(";

    private static final Pattern MORE_SCHEDULE =
            Pattern.compile("(?i)(starting|except|moved|from|in|or|(\\d++[hms])++|until\\s+\\d{4}-\\S+)(\\s|$)");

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

    /** Reports a command that starts with what was meant for the schedule, and says whether it did. */
    static boolean reportOverflow(LineReporter line, int command) {
        boolean overflows = MORE_SCHEDULE
                .matcher(line.text())
                .region(command, line.text().length())
                .lookingAt();
        if (overflows) {
            line.error(
                    ErrorCode.EXTRA_TEXT,
                    command,
                    line.wordEnd(command),
                    Prose.quote(line.wordAt(command))
                            + " would be taken for the command; put the whole schedule within @(...), and a duration in one word, as 1h30m");
        }
        return overflows;
    }

    /** To be added to the error of a line that starts with English. */
    static String hintFor(String expression) {
        return expression.matches("(?i)(every|each|daily|hourly|weekdays|at|on)\\s.*")
                ? "; English goes in brackets, as in @(every day at 9) and then the command"
                : "";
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
