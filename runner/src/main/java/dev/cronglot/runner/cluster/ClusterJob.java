package dev.cronglot.runner.cluster;

import dev.cronglot.Cron;
import dev.cronglot.Schedule;
import dev.cronglot.runner.dispatch.Timing;
import dev.cronglot.runner.load.Fingerprint;
import dev.cronglot.runner.load.Task;
import dev.cronglot.text.Prose;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A job that this node has, and what the node knows of it beyond its row. */
final class ClusterJob {
    final Task task;
    final JobVersion version;

    /** The key of a row that is made for it. The row that it uses may be an earlier version's. */
    final String ownKey;

    /** When this node got the job with this schedule, as elapsed time, since the database's may not be known yet. */
    long loadedNanos;

    /** When it appeared in a crontab that had been running without it, if it did. */
    final @Nullable Long addedNanos;

    @Nullable
    String key;

    /** The latest firing known to be dealt with. It outlasts a failover to a standby that has not heard of it. */
    Instant remembered = Instant.MIN;

    /** When the job next needs attention, by the database's clock. */
    Instant wake = Instant.MAX;

    /** Its zone where the row does not settle one: its own, or the one that rules for this node's other jobs. */
    ZoneId defaultZone;

    private final Schedule schedule;
    private final String expression;
    private final Map<ZoneId, Timing> timings = new HashMap<>();
    private final long seed;
    private volatile ZoneId zone;

    /**
     * @param twin which of the jobs with this very schedule and command it is, from 1
     * @param before the job as it was before a reload, if it was there
     * @param reloaded whether the node has been running
     */
    ClusterJob(Task task, int twin, long clusterSeed, long nanos, @Nullable ClusterJob before, boolean reloaded) {
        this.task = task;
        this.schedule = Objects.requireNonNull(task.schedule());
        // The row is one line, whose parts are set apart by a bar between blanks.
        this.expression = task.job()
                .cron()
                .map(Cron::toString)
                .orElseGet(() -> Prose.visible(task.job().expression()).replaceAll(" *\\| *", "|"));
        this.zone = schedule.zone();
        this.defaultZone = zone;
        this.version = new JobVersion(
                task.fingerprint(),
                task.job().hasOwnZone()
                        ? JobVersion.OWN_ZONE
                        : zone.normalized().getId(),
                null);
        this.ownKey = task.name() == null ? lineKey(twin) : "name:" + task.name();
        this.seed = clusterSeed + ((long) task.label().hashCode() << 32);
        boolean sameSchedule = before != null
                && before.task
                        .fingerprint()
                        .schedule()
                        .equals(task.fingerprint().schedule());
        this.loadedNanos = before != null && sameSchedule ? before.loadedNanos : nanos;
        this.addedNanos = before != null ? before.addedNanos : reloaded ? Long.valueOf(nanos) : null;
        if (before != null) {
            remembered = before.remembered;
            zone = sameSchedule ? before.zone : zone;
        }
    }

    String lineKey(int twin) {
        return "hash:" + Fingerprint.ofLine(task.job()) + (twin == 1 ? "" : "-" + twin);
    }

    /** In the zone that rules for it now. Any thread may ask. */
    Schedule schedule() {
        return scheduleIn(zone);
    }

    private Schedule scheduleIn(ZoneId ruling) {
        return Objects.requireNonNull(Task.scheduleOf(task.job(), ruling));
    }

    /** Its timing in the zone that rules for it, which is remembered. */
    Timing timingIn(ZoneId ruling, Moment moment) {
        // A zone that takes over reaches back only over the wait to see whether the other one's nodes are gone.
        long waitBegan = moment.nanos() - Member.SETTLING.plus(Member.BEAT).toNanos();
        if (!ruling.equals(zone) && waitBegan - loadedNanos > 0) {
            loadedNanos = waitBegan;
        }
        zone = ruling;
        return timings.computeIfAbsent(
                ruling, unseen -> new Timing(scheduleIn(ruling), task.job().jitter(), seed));
    }

    boolean hasOwnZone() {
        return version.defaultZone().equals(JobVersion.OWN_ZONE);
    }

    ZoneId ownZone() {
        return schedule.zone();
    }

    String describe(ZoneId ruling) {
        return expression + " in " + ruling;
    }

    String dialect() {
        return task.job().dialect().toString();
    }

    /** The state of a new row, for which all firings after this time are still to come. */
    JobState firstState(Instant since, String origin) {
        Instant last = Timing.later(remembered, since.truncatedTo(ChronoUnit.SECONDS));
        return new JobState(
                scheduleIn(defaultZone).next(last).orElse(JobState.NEVER),
                describe(defaultZone),
                dialect(),
                last,
                origin,
                null,
                List.of(version),
                List.of(),
                List.of());
    }
}
