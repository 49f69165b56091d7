package dev.cronglot.runner.cluster;

import dev.cronglot.runner.events.Health;
import dev.cronglot.runner.load.Fingerprint;
import dev.cronglot.runner.log.Log;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Says where other nodes have a job differently. That is usual during a rolling update, and a fault if it lasts. */
final class Disagreements {
    private static final Duration LASTING = Duration.ofMinutes(5);

    /** Another version of the job with this key. */
    private record Rival(String key, Fingerprint fingerprint, String defaultZone) {}

    private record FirstSeen(JobVersion version, long nanos) {}

    private final Log log;
    private final Health health;
    private Map<Rival, FirstSeen> rivals = new HashMap<>();
    private final Set<Object> warned = new HashSet<>();

    Disagreements(Log log, Health health) {
        this.log = log;
        this.health = health;
    }

    /** To be called with all jobs and rows, at each beat. */
    void review(List<ClusterJob> jobs, Map<String, Row> rows, long nanos) {
        Map<Rival, FirstSeen> current = new HashMap<>();
        Set<Object> warnings = new HashSet<>();
        for (ClusterJob job : jobs) {
            Row row = rows.get(job.key);
            if (row != null && row.state() == null) {
                warn(
                        warnings,
                        "the row of the job " + job.task.label()
                                + " was written by a later version of cronglot, and is left to those nodes");
            }
            for (JobVersion other : row == null ? List.<JobVersion>of() : row.versions()) {
                if (row != null && !other.isSameAs(job.version)) {
                    Rival rival = new Rival(row.key(), other.fingerprint(), other.defaultZone());
                    FirstSeen first = rivals.get(rival);
                    first = first == null || first.version().until() == null ? new FirstSeen(other, nanos) : first;
                    current.put(rival, first);
                    // Only a version that is being renewed is one that a living node has.
                    if (!other.equals(first.version())) {
                        report(job, rival, Duration.ofNanos(nanos - first.nanos()), warnings);
                    }
                }
            }
        }
        rivals.keySet().stream()
                .filter(Predicate.not(current::containsKey))
                .forEach(rival -> health.clear(rival, "the nodes agree again on " + rival.key()));
        rivals = current;
        warned.retainAll(warnings);
    }

    private void report(ClusterJob job, Rival rival, Duration lasted, Set<Object> warnings) {
        Fingerprint own = job.version.fingerprint();
        Fingerprint other = rival.fingerprint();
        if (!job.schedule().zone().getRules().equals(job.ownZone().getRules())) {
            warn(
                    warnings,
                    "the default zone is " + job.ownZone() + " here, but the nodes that were there first have "
                            + job.schedule().zone()
                            + ", which rules until those nodes are gone;"
                            + " give all nodes the same -z");
        }
        if (own.equals(other)) {
            return;
        }
        String difference = !own.command().equals(other.command())
                ? "another command"
                : own.schedule().equals(other.schedule()) ? "other settings" : "another schedule";
        String clash = "another node has the job " + job.task.label() + " with " + difference
                + ", and each firing runs on only one of the two";
        String cure = "if they are two jobs, give them different names, or each team a --namespace";
        boolean isOtherJob = job.task.name() != null && !difference.equals("other settings");
        if (isOtherJob && lasted.compareTo(LASTING) > 0) {
            health.report(rival, "clash", clash + "; that has lasted too long for a rolling update: " + cure);
        } else {
            warn(warnings, clash + "; that is as it should be during a rolling update, but " + cure);
        }
    }

    private void warn(Set<Object> warnings, String message) {
        warnings.add(message);
        if (warned.add(message)) {
            log.warning("clash", message);
        }
    }
}
