package dev.cronglot.runner;

import dev.cronglot.runner.log.LineFormat;
import dev.cronglot.runner.log.Log;
import dev.cronglot.runner.log.LogOptions;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.time.ZoneOffset;

/** A real log, and what it has written. */
public final class RecordedLog {
    private final ByteArrayOutputStream written = new ByteArrayOutputStream();
    public final Log log = Log.open(written, written, LogOptions.of(LineFormat.TEXT, ZoneOffset.UTC));

    public String text() {
        try {
            log.close();
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
        return written.toString(StandardCharsets.UTF_8);
    }
}
