package dev.cronglot.runner.cluster;

import dev.cronglot.runner.load.Fingerprint;
import dev.cronglot.runner.load.Pairing;
import dev.cronglot.runner.load.Task;
import java.sql.SQLException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** This node's jobs, and which row each of them has. */
final class Assignments {
    private final JobTable table;
    private final String origin;
    private final long seed;
    private volatile Map<Long, ClusterJob> byTask = Map.of();
    private List<ClusterJob> jobs = List.of();
    private Map<String, ClusterJob> byKey = Map.of();
    private final Set<String> removed = new HashSet<>();
    private boolean loaded;
    private boolean surveyed;

    /** The seed is for the jitter, and the same on all nodes. */
    Assignments(JobTable table, String origin, long seed) {
        this.table = table;
        this.origin = origin;
        this.seed = seed;
    }

    List<ClusterJob> jobs() {
        return jobs;
    }

    /** Any thread may ask. */
    @Nullable
    ClusterJob ofTask(Task task) {
        return byTask.get(task.id());
    }

    @Nullable
    ClusterJob ofRow(String key) {
        return byKey.get(key);
    }

    /** The jobs have no rows until {@link #assign} is called. */
    void follow(List<Task> tasks, long nanos) {
        Map<Task, Integer> twins = numberTwins(tasks);
        List<ClusterJob> next = new ArrayList<>();
        for (Task task : tasks) {
            if (task.schedule() != null) {
                next.add(new ClusterJob(task, twins.getOrDefault(task, 1), seed, nanos, ofTask(task), loaded));
            }
        }
        removed.addAll(byKey.keySet());
        jobs = next;
        byTask = next.stream().collect(Collectors.toMap(job -> job.task.id(), job -> job));
        byKey = Map.of();
        loaded = true;
    }

    /** The node is stopping, which is not to say that its jobs are switched off. */
    void clear() {
        jobs = List.of();
        byKey = Map.of();
    }

    /** Unnamed jobs with one schedule and command differ at most in their settings, which put them in a lasting order. */
    private static Map<Task, Integer> numberTwins(List<Task> tasks) {
        Map<UUID, List<Task>> byLine = tasks.stream()
                .filter(task -> task.name() == null)
                .collect(Collectors.groupingBy(task -> Fingerprint.ofLine(task.job())));
        Map<Task, Integer> numbers = new HashMap<>();
        for (List<Task> twins : byLine.values()) {
            twins.sort(Comparator.comparing(task -> new TreeMap<>(task.job().settings()).toString()));
            for (int index = 1; index < twins.size(); index++) {
                numbers.put(twins.get(index), index + 1);
            }
        }
        return numbers;
    }

    /** Finds each job's row, and says whether all had one. Those that are missing are made, in the open transaction. */
    boolean assign(Map<String, Row> rows, Moment moment) throws SQLException {
        Pairing<ClusterJob, Row> found = RowFinder.match(jobs, rows.values(), moment.now());
        Optional<ZoneId> ruling = foreignZone(found);
        Map<String, ClusterJob> assigned = new HashMap<>();
        List<JobTable.Change> missing = new ArrayList<>();
        Set<String> newKeys = new HashSet<>();
        for (ClusterJob job : jobs) {
            Row row = found.partnerOf(job);
            job.key = null;
            job.defaultZone = job.hasOwnZone() ? job.ownZone() : ruling.orElse(job.ownZone());
            if (row == null) {
                String key = job.ownKey;
                for (int twin = 2; rows.containsKey(key) || !newKeys.add(key); twin++) {
                    key = job.lineKey(twin);
                }
                missing.add(new JobTable.Change(key, job.firstState(moment.at(job.loadedNanos), origin), null));
            } else if (job.task.name() != null && !row.key().equals(job.ownKey)) {
                table.rename(row, job.ownKey);
            } else {
                job.key = row.key();
                assigned.put(row.key(), job);
            }
        }
        table.insert(missing);
        byKey = assigned;
        if (loaded && !surveyed) {
            // These were taken out of this machine's crontabs while it was not running.
            rows.values().stream()
                    .filter(row -> row.state() != null && row.state().origin().equals(origin))
                    .forEach(row -> removed.add(row.key()));
            surveyed = true;
        }
        removed.removeAll(assigned.keySet());
        removed.retainAll(rows.keySet());
        return assigned.size() == jobs.size();
    }

    /** Another node's default zone, if that rules for any job. It then rules for all, so that a crontab has one zone. */
    private Optional<ZoneId> foreignZone(Pairing<ClusterJob, Row> found) {
        for (ClusterJob job : jobs) {
            Row row = found.partnerOf(job);
            if (row != null && row.state() != null) {
                Optional<ZoneId> zone = Versions.contestedZone(row.state(), row.versions(), job)
                        .filter(ruling ->
                                !ruling.getRules().equals(job.ownZone().getRules()));
                if (zone.isPresent()) {
                    return zone;
                }
            }
        }
        return Optional.empty();
    }

    /** The rows of jobs that this node had and no longer has. The caller takes out those that it has switched off. */
    Set<String> removed() {
        return removed;
    }
}
