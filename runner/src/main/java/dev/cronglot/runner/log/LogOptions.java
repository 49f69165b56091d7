package dev.cronglot.runner.log;

import java.time.ZoneId;

/**
 * How the log is written.
 *
 * @param zone that of its times
 * @param least the lowest level that is written
 * @param passthrough whether the jobs' output is {@linkplain Log#pass passed on} as it is
 */
public record LogOptions(LineFormat format, ZoneId zone, Entry.Level least, boolean passthrough) {
    /** Everything is logged, the jobs' output too. */
    public static LogOptions of(LineFormat format, ZoneId zone) {
        return new LogOptions(format, zone, Entry.Level.INFO, false);
    }
}
