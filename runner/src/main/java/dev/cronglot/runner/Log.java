package dev.cronglot.runner;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import dev.cronglot.text.Prose;
import java.io.IOException;
import java.io.Writer;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** The runner's log, one line to an event. It holds no backlog: a job that outruns its reader is made to wait. */
public final class Log {
    /** How the lines are written. */
    public enum Format {
        TEXT,
        JSON
    }

    enum Level {
        INFO,
        WARNING,
        ERROR;

        private final String word = name().toLowerCase(Locale.ROOT);
    }

    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSXXX", Locale.ROOT);
    private static final JsonFactory JSON = JsonFactory.builder()
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
            .build();

    private final Writer running;
    private final Writer refusing;
    private volatile boolean started;
    private final Format format;
    private final ZoneId zone;

    // Fair, so that a job that floods the log cannot keep another from starting.
    private final Lock lock = new ReentrantLock(true);

    /** The log is the runner's result and goes to {@code out}; the errors that keep it from starting go to {@code err}. */
    public Log(Writer out, Writer err, Format format, ZoneId zone) {
        this.running = out;
        this.refusing = err;
        this.format = format;
        this.zone = zone;
    }

    void markStarted() {
        started = true;
    }

    void info(String event, String message) {
        write(Level.INFO, event, null, message, Map.of(), true);
    }

    void warning(String event, String message) {
        write(Level.WARNING, event, null, message, Map.of(), true);
    }

    void error(String event, String message) {
        write(Level.ERROR, event, null, message, Map.of(), true);
    }

    void job(Level level, String event, Task task, String message, Map<String, Object> details) {
        write(level, event, task, message, details, true);
    }

    void output(Task task, long run, String stream, String line, boolean flush) {
        write(
                Level.INFO,
                "output",
                task,
                format == Format.TEXT ? stream + ": " + line : line,
                Map.of("run", run, "stream", stream),
                flush);
    }

    private void write(
            Level level,
            String event,
            @Nullable Task task,
            String message,
            Map<String, Object> details,
            boolean flush) {
        Writer out = level == Level.ERROR && !started ? refusing : running;
        lock.lock();
        try {
            String time = TIME.format(OffsetDateTime.now(zone));
            if (format == Format.JSON) {
                json(out, time, level, event, task, message, details);
            } else {
                out.write(time + " " + level.word + " "
                        + Prose.visible((task == null ? "" : "[" + task.label() + "] ") + message));
            }
            out.write('\n');
            if (flush) {
                out.flush();
            }
        } catch (IOException lost) {
            // The jobs matter more than their log, and there is nowhere left to complain.
        } finally {
            lock.unlock();
        }
    }

    private static void json(
            Writer out,
            String time,
            Level level,
            String event,
            @Nullable Task task,
            String message,
            Map<String, Object> details)
            throws IOException {
        try (JsonGenerator json = JSON.createGenerator(out)) {
            json.writeStartObject();
            json.writeStringField("time", time);
            json.writeStringField("level", level.word);
            json.writeStringField("event", event);
            if (task != null) {
                json.writeStringField("job", task.label());
            }
            for (Map.Entry<String, Object> detail : details.entrySet()) {
                json.writeObjectField(detail.getKey(), detail.getValue());
            }
            json.writeStringField("message", message);
            json.writeEndObject();
        }
    }
}
