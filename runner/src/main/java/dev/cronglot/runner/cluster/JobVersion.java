package dev.cronglot.runner.cluster;

import dev.cronglot.runner.load.Fingerprint;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A job as some nodes have it. A row lists several while nodes disagree, as in a rolling update.
 *
 * @param defaultZone those nodes' default zone, or {@link #OWN_ZONE} if the job does not depend on it
 * @param until when it is dropped unless one of those nodes renews it; null while it is the only one
 */
record JobVersion(
        Fingerprint fingerprint,
        String defaultZone,
        @Nullable Instant until) {
    static final String OWN_ZONE = "-";

    JobVersion withUntil(@Nullable Instant time) {
        return new JobVersion(fingerprint, defaultZone, time);
    }

    boolean isSameAs(JobVersion other) {
        return fingerprint.equals(other.fingerprint) && defaultZone.equals(other.defaultZone);
    }
}
