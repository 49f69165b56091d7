package dev.cronglot.runner.log;

import java.time.Instant;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Something to log.
 *
 * @param event the kind of entry, as programs know it
 * @param job the label of the job that it is about
 * @param details more keys for JSON, each followed by its value
 * @param stream for a job's output, where it came from; each line of the message is then a line of the log
 */
public record Entry(
        Instant time,
        Level level,
        String event,
        @Nullable String job,
        List<Object> details,
        @Nullable String stream,
        String message) {

    /** How much an entry matters. */
    public enum Level {
        INFO,
        WARNING,
        ERROR;

        final String word = name().toLowerCase(Locale.ROOT);
    }

    static Entry of(Level level, String event, String message) {
        return new Entry(Instant.now(), level, event, null, List.of(), null, message);
    }

    Entry with(Object... keysAndValues) {
        return new Entry(time, level, event, job, List.of(keysAndValues), stream, message);
    }

    int lines() {
        int lines = 1;
        for (int at = message.indexOf('\n'); stream != null && at >= 0; at = message.indexOf('\n', at + 1)) {
            lines++;
        }
        return lines;
    }

    /** Roughly the memory that it takes. */
    int size() {
        return 300 + message.length();
    }
}
