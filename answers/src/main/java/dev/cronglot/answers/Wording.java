package dev.cronglot.answers;

import dev.cronglot.Cron;
import dev.cronglot.CronParseException;
import dev.cronglot.Dialect;
import dev.cronglot.ScheduleText;
import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.syntax.Notation;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides whether a text that looks like English or a schedule's is to be read so, given the dialect that was named. */
final class Wording {
    /** Without one of these, a text that the named dialect refuses is more likely a slip in that, as {@code daily} is in unix. */
    private static final Pattern PLAINLY_OURS = Pattern.compile(
            "(?i)(^|\\s)(every|each|at|on|from|until|except|starting|or|in)\\s|^(?!rate|cron\\(|at\\()\\w+\\(");

    private Wording() {}

    /** Null if it is to be read as a cron expression, whether or not it is a valid one. */
    static @Nullable ScheduleText read(String text, @Nullable Notation named) {
        if (named == null) {
            // A comment among Jenkins' lines can hold any words.
            return text.contains("#") && !Cron.readings(text).isEmpty() ? null : ScheduleText.parse(text);
        }
        try {
            Cron.parse(text, named);
            return null;
        } catch (CronParseException refused) {
            boolean mayBeOurs = refused.kind() == ErrorCode.NOT_A_SCHEDULE
                    || (refused.kind() != ErrorCode.NOT_A_PATTERN
                            && PLAINLY_OURS.matcher(text).find());
            return mayBeOurs && named instanceof Dialect dialect ? ScheduleText.parse(text, dialect) : null;
        }
    }
}
