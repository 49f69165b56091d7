package dev.cronglot.runner.process;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A process to start.
 *
 * @param program the path of its executable file
 * @param arguments the first is what the program is told its name is
 * @param variables what it has in its environment besides, or in place of, what all jobs inherit
 * @param folder where it starts, if not where the runner did
 * @param input its standard input
 * @param notBefore if this is within {@link #LEAD}, the start is made ready and then held back until that very instant
 */
public record Launch(
        String program,
        List<String> arguments,
        Map<String, String> variables,
        @Nullable Path folder,
        String input,
        Instant notBefore) {

    /** Making a start ready takes most of this in a JVM that has been idle. */
    public static final Duration LEAD = Duration.ofMillis(1);

    void awaitStart() {
        for (Instant now = Instant.now();
                now.isBefore(notBefore) && !now.plus(LEAD).isBefore(notBefore);
                now = Instant.now()) {
            Thread.onSpinWait();
        }
    }
}
