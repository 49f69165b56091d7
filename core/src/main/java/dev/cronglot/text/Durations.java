package dev.cronglot.text;

import java.time.Duration;
import java.util.Optional;

/** Durations as settings and options write them. */
public final class Durations {
    private Durations() {}

    /** As {@code 90s} or {@code 1h30m}; nothing and {@code 0} are no time. */
    public static Optional<Duration> parse(String text) {
        if (text.isEmpty() || text.equals("0")) {
            return Optional.of(Duration.ZERO);
        }
        if (!text.matches("(\\d{1,4}d)?(\\d{1,6}h)?(\\d{1,6}m)?(\\d{1,6}s)?")) {
            return Optional.empty();
        }
        int days = text.indexOf('d') + 1;
        return Optional.of(Duration.parse(
                "P" + text.substring(0, days) + (days < text.length() ? "T" : "") + text.substring(days)));
    }
}
