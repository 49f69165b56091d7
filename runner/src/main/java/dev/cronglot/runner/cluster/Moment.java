package dev.cronglot.runner.cluster;

import java.time.Instant;
import java.time.temporal.ChronoUnit;

/**
 * A reading of the database's clock, which is the cluster's only one, beside this node's elapsed time.
 *
 * @param settled whether the database has been there, with a steady clock, for long enough that every living node has
 *     reported. Until then nobody's silence means anything.
 */
record Moment(Instant now, long nanos, boolean settled) {
    /** The database's time at another reading of {@link System#nanoTime}. */
    Instant at(long otherNanos) {
        return now.plusNanos(otherNanos - nanos);
    }

    /** As it is stored. */
    Instant second() {
        return now.truncatedTo(ChronoUnit.SECONDS);
    }
}
