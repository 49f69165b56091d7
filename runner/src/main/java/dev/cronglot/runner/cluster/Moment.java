package dev.cronglot.runner.cluster;

import java.time.Instant;
import java.time.temporal.ChronoUnit;

/**
 * A reading of the database's clock, which is the cluster's only one, beside this node's elapsed time.
 *
 * @param settled whether the database has been there, with a steady clock, for long enough that every living node has
 *     reported. Until then nobody's silence means anything.
 * @param doubtfulBefore firings due before this are not to be taken yet: after a failover the rows may not show that a
 *     living node has taken them, until it has reported
 */
record Moment(Instant now, long nanos, boolean settled, Instant doubtfulBefore) {
    /** The database's time at another reading of {@link System#nanoTime}. */
    Instant at(long otherNanos) {
        return now.plusNanos(otherNanos - nanos);
    }

    /** As it is stored. */
    Instant second() {
        return now.truncatedTo(ChronoUnit.SECONDS);
    }
}
