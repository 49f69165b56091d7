package dev.cronglot.runner.cluster;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The versions of a job that its row lists. A lone one costs no writes. Once there is a second, each must be renewed by
 * its nodes, so that a version which nobody has any more drops out and a lasting disagreement shows.
 */
final class Versions {
    private static final Duration LIFE = Member.BEAT.multipliedBy(4);

    private Versions() {}

    /** The list once this node has put in, or renewed, its own. */
    static List<JobVersion> renew(List<JobVersion> listed, JobVersion own, Moment moment) {
        Instant renewed = moment.second().plus(LIFE);
        List<JobVersion> versions = new ArrayList<>();
        for (JobVersion version : listed) {
            Instant until = version.until();
            boolean fresh = until != null && !until.isAfter(renewed);
            if (!fresh || (version.isSameAs(own) && until != null && until.isBefore(renewed.minusSeconds(1)))) {
                versions.add(version.withUntil(renewed));
            } else if (until != null && (until.isAfter(moment.now()) || !moment.settled())) {
                versions.add(version);
            }
        }
        if (versions.stream().noneMatch(own::isSameAs)) {
            versions.add(own.withUntil(renewed));
        }
        return versions.size() == 1 ? List.of(own) : versions;
    }

    /**
     * Where nodes differ in their default zone, the row's stays in force for as long as any node has it. Otherwise a daily
     * job would run once in each zone.
     */
    static Optional<ZoneId> contestedZone(JobState state, List<JobVersion> versions, ClusterJob job) {
        if (versions.size() < 2 || job.hasOwnZone()) {
            return Optional.empty();
        }
        ZoneId stored = ZoneId.of(state.zone());
        String id = stored.normalized().getId();
        return Optional.of(stored)
                .filter(zone -> versions.stream()
                        .anyMatch(version -> version.defaultZone().equals(id)));
    }
}
