package dev.cronglot.runner.cluster;

import dev.cronglot.runner.load.Fingerprint;
import dev.cronglot.runner.load.Pairing;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds each job's row. A named job's is the one with its name. An unnamed job keeps the row that it had before it was
 * edited, so that the nodes with its old and its new line share one row, and with it the firings.
 */
final class RowFinder {
    /** A row that is overdue by this much, with no version listed, was left behind by nodes of version 0.1.0. */
    private static final Duration ABANDONED = Duration.ofMinutes(1);

    private RowFinder() {}

    static Pairing<ClusterJob, Row> match(List<ClusterJob> jobs, Collection<Row> rows, Instant now) {
        Function<ClusterJob, @Nullable Object> ownKey = job -> job.ownKey;
        Function<ClusterJob, @Nullable Object> print = job -> job.version.fingerprint();
        Function<Fingerprint, Object> whole = fingerprint -> fingerprint;
        Pairing<ClusterJob, Row> pairing = new Pairing<>(jobs, rows)
                .by(job -> job.task.name() == null ? null : job.ownKey, keyIf(row -> true))
                // Nodes that have not yet got the name that the job was given.
                .by(unnamed(print), row -> isNamed(row) ? prints(row, whole) : List.of())
                // Nodes of version 0.1.0 know no row but this one.
                .by(ownKey, keyIf(row -> row.versions().isEmpty() && !isAbandoned(row, now)))
                .by(
                        job -> List.of(job.ownKey, job.version.fingerprint()),
                        row -> prints(row, fingerprint -> List.of(row.key(), fingerprint)))
                .by(unnamed(print), row -> prints(row, whole))
                .by(ownKey, keyIf(row -> !isAbandoned(row, now)))
                // A job that has just been given a name. The caller renames the row.
                .by(print, row -> isNamed(row) || row.isHeldByOldNode() ? List.of() : prints(row, whole));
        for (Function<Fingerprint, Object> likeness : Fingerprint.LIKENESSES) {
            pairing.by(
                    unnamed(job -> likeness.apply(job.version.fingerprint())),
                    row -> isNamed(row) ? List.of() : prints(row, likeness));
        }
        return pairing.by(ownKey, keyIf(row -> true));
    }

    private static Function<ClusterJob, @Nullable Object> unnamed(Function<ClusterJob, @Nullable Object> key) {
        return job -> job.task.name() == null ? key.apply(job) : null;
    }

    private static Function<Row, List<?>> keyIf(Predicate<Row> condition) {
        return row -> condition.test(row) ? List.of(row.key()) : List.of();
    }

    private static List<?> prints(Row row, Function<Fingerprint, Object> part) {
        return row.versions().stream()
                .map(version -> part.apply(version.fingerprint()))
                .toList();
    }

    private static boolean isNamed(Row row) {
        return row.key().startsWith("name:");
    }

    private static boolean isAbandoned(Row row, Instant now) {
        return row.state() != null
                && row.versions().isEmpty()
                && row.pickedBy() == null
                && row.state().next().plus(ABANDONED).isBefore(now);
    }
}
