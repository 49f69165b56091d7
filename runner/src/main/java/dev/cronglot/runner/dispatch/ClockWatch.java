package dev.cronglot.runner.dispatch;

import dev.cronglot.runner.log.Log;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Notices when a clock steps, by holding it against elapsed time, and logs that. */
public final class ClockWatch {
    private final String clock;
    private final Duration tolerance;
    private final Log log;
    private @Nullable Instant lastReading;
    private long lastNanos;

    /** The clock is named as in "the database's clock". */
    public ClockWatch(String clock, Duration tolerance, Log log) {
        this.clock = clock;
        this.tolerance = tolerance;
        this.log = log;
    }

    /** Says whether the clock has stepped since the last reading. */
    public boolean note(Instant reading, long nanos) {
        Duration step = lastReading == null
                ? Duration.ZERO
                : Duration.between(lastReading, reading).minusNanos(nanos - lastNanos);
        lastReading = reading;
        lastNanos = nanos;
        boolean stepped = step.abs().compareTo(tolerance) > 0;
        if (stepped) {
            long seconds = step.abs().plusMillis(500).toSeconds();
            log.warning("clock", clock + (step.isNegative() ? " went back by " : " jumped ahead by ") + seconds + " s");
        }
        return stepped;
    }
}
