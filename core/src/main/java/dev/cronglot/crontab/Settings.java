package dev.cronglot.crontab;

import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableMap;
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
}
