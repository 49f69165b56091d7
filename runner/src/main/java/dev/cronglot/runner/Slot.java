package dev.cronglot.runner;

import com.github.kagkarlsson.scheduler.serializer.Serializer;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a job's row holds: the firing that it waits for, and the schedule that gave it. In the table it is one line of
 * UTF-8, such as {@code v1 due 2027-01-02T08:00:00Z 0 9 * * * in Europe/Paris}.
 *
 * @param rerun whether it is a firing whose node died, to be run again
 */
record Slot(boolean rerun, Instant due, String schedule) {
    static final Serializer TEXT = new Serializer() {
        @Override
        public byte[] serialize(Object data) {
            return data.toString().getBytes(StandardCharsets.UTF_8);
        }

        @Override
        public <T> T deserialize(Class<T> type, byte[] data) {
            return type.cast(new String(Objects.requireNonNullElse(data, new byte[0]), StandardCharsets.UTF_8));
        }
    };

    private static final Pattern VERSION_1 =
            Pattern.compile("v1 (due|rerun) (\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\dZ) (.*)");

    /** Empty for the data of a later version. */
    static Optional<Slot> parse(Object data) {
        Matcher matcher = VERSION_1.matcher(String.valueOf(data));
        return matcher.matches()
                ? Optional.of(
                        new Slot(matcher.group(1).equals("rerun"), Instant.parse(matcher.group(2)), matcher.group(3)))
                : Optional.empty();
    }

    @Override
    public String toString() {
        return "v1 " + (rerun ? "rerun " : "due ") + due + " " + schedule;
    }
}
