package dev.cronglot.runner.cluster;

import dev.cronglot.text.Prose;
import java.time.Duration;

/**
 * How a runner takes part in a cluster.
 *
 * @param namespace keeps these jobs apart from other teams' in the same database; it may be empty
 * @param lateness how late a firing that every node missed is still run
 */
public record ClusterOptions(DatabaseUrl url, String namespace, Duration lateness) {
    /** Where the URL comes from if no option gives it. */
    public static final String URL_VARIABLE = "CRONGLOT_CLUSTER_URL";

    /** @throws IllegalArgumentException if the namespace is not a plain word */
    public ClusterOptions {
        if (!namespace.matches("[-\\w]{0,64}")) {
            throw new IllegalArgumentException(
                    "a namespace has up to 64 letters, digits, _ and -, unlike " + Prose.quote(namespace));
        }
    }
}
