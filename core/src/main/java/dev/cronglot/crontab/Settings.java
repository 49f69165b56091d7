package dev.cronglot.crontab;

import java.time.Duration;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The settings as they stand at one line. All jobs share one history, in which each name has its values by line, since
 * a copy for each job would grow with the square of the file.
 */
record Settings(
        Map<String, NavigableMap<Integer, String>> history,
        int line,
        @Nullable String name,
        @Nullable ZoneId zone) {
    static final String DIALECT = "CRONGLOT_DIALECT";
    static final String NAME = "CRONGLOT_NAME";
    static final String TIMEOUT = "CRONGLOT_TIMEOUT";
    static final String JITTER = "CRONGLOT_JITTER";
    static final String OVERLAP = "CRONGLOT_OVERLAP";
    static final String RERUN = "CRONGLOT_RERUN";

    @Nullable
    String get(String key) {
        NavigableMap<Integer, String> values = history.get(key);
        Map.Entry<Integer, String> last = values == null ? null : values.floorEntry(line);
        return key.equals(NAME) ? name : last == null ? null : last.getValue();
    }

    Map<String, String> toMap() {
        Map<String, String> map = new LinkedHashMap<>();
        for (String key : history.keySet()) {
            String value = get(key);
            if (value != null) {
                map.put(key, value);
            }
        }
        return map;
    }

    /** As {@code 90s} or {@code 1h30m}; nothing and {@code 0} are no time. */
    static Optional<Duration> duration(String text) {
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
