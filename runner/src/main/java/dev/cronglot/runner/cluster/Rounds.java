package dev.cronglot.runner.cluster;

import dev.cronglot.runner.dispatch.Outcome;
import dev.cronglot.runner.dispatch.Timing;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A node's two kinds of transaction. A survey reads all rows and finds those that need a {@link Visit}. A round locks
 * some, visits them, and starts what it has taken once that is committed: so no firing is taken twice.
 */
final class Rounds {
    /** A node takes no more firings at once than it can start at once, which leaves the rest to the other nodes. */
    static final int MOST_TAKEN = 32;

    private static final int MOST_LOCKED = 200;

    private final Member self;
    private final JobTable table;
    private final Assignments assignments;
    private final DatabaseClock clock;
    private final Consumer<HeldRun> start;
    private final Consumer<HeldRun> interrupt;
    private final Map<String, List<HeldRun>> held = new HashMap<>();
    private final Set<String> toVisit = new LinkedHashSet<>();
    private final Map<String, Long> lockedSince = new HashMap<>();
    private Map<String, Row> rows = new HashMap<>();

    Rounds(
            Member self,
            JobTable table,
            Assignments assignments,
            DatabaseClock clock,
            Consumer<HeldRun> start,
            Consumer<HeldRun> interrupt) {
        this.self = self;
        this.table = table;
        this.assignments = assignments;
        this.clock = clock;
        this.start = start;
        this.interrupt = interrupt;
    }

    Map<String, Row> rows() {
        return rows;
    }

    Stream<HeldRun> heldRuns() {
        return held.values().stream().flatMap(List::stream);
    }

    /** Has the row of a run that has ended visited. */
    void noteEnd(HeldRun run) {
        toVisit.add(run.key);
    }

    void survey() throws SQLException {
        Moment moment;
        boolean complete;
        int tries = 0;
        do {
            JobTable.Snapshot snapshot = table.readAll(rows);
            moment = clock.read(snapshot.now());
            table.commit();
            rows = snapshot.rows();
            complete = assignments.assign(rows, moment);
            table.commit();
        } while (!complete && ++tries < 3);
        followRenamedRows();
        toVisit.clear();
        toVisit.addAll(held.keySet());
        toVisit.addAll(assignments.removed());
        for (ClusterJob job : assignments.jobs()) {
            Row row = rows.get(job.key);
            job.wake = Instant.MAX;
            if (row != null && row.state() != null) {
                Visit trial = visit(row, row.state(), moment, false);
                job.wake = trial.wake;
                if (!trial.state().equals(row.state())) {
                    toVisit.add(row.key());
                } else {
                    remember(job, row.state());
                }
            }
        }
        lockedSince.keySet().retainAll(rows.keySet());
    }

    private void followRenamedRows() {
        List<HeldRun> homeless =
                heldRuns().filter(run -> !rows.containsKey(run.key)).toList();
        held.keySet().retainAll(rows.keySet());
        for (HeldRun run : homeless) {
            ClusterJob job = assignments.ofTask(run.task);
            if (job != null && job.key != null) {
                run.key = job.key;
                hold(run);
            }
        }
    }

    /** When a job next wants to take a firing, by the database's clock. */
    Instant nextWake() {
        Instant wake = Instant.MAX;
        for (ClusterJob job : assignments.jobs()) {
            wake = Timing.earlier(wake, job.wake);
        }
        return wake;
    }

    boolean hasRowsToVisit() {
        return !toVisit.isEmpty();
    }

    /** The keys of the rows that somebody else has kept locked for this long. */
    List<String> lockedFor(Duration time, long nanos) {
        return lockedSince.entrySet().stream()
                .filter(entry -> nanos - entry.getValue() > time.toNanos())
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }

    /** One round. Says whether it got to any row. */
    boolean serve(boolean mayTake) throws SQLException {
        Instant now = clock.estimate();
        Set<String> due = new HashSet<>();
        assignments.jobs().stream()
                .filter(job -> mayTake && job.key != null && !job.wake.isAfter(now))
                .sorted(Comparator.comparing(job -> job.wake))
                .limit(MOST_TAKEN)
                .forEach(job -> due.add(job.key));
        Set<String> keys = new HashSet<>(due);
        toVisit.stream().limit(MOST_LOCKED).forEach(keys::add);
        if (keys.isEmpty()) {
            return false;
        }
        JobTable.Snapshot locked = table.lock(keys, rows);
        Moment moment = clock.read(locked.now());
        keys.stream().filter(key -> !locked.rows().containsKey(key)).forEach(key -> tryAgain(key, moment));

        Map<String, Visit> visits = new HashMap<>();
        List<JobTable.Change> changes = new ArrayList<>();
        for (Row row : locked.rows().values()) {
            JobState stored = row.state();
            if (stored != null) {
                Visit visit = visit(row, stored, moment, due.contains(row.key()));
                visits.put(row.key(), visit);
                JobState state = visit.state();
                if (!state.equals(stored)) {
                    state = assignments.ofRow(row.key()) == null ? state : state.withOrigin(self.origin());
                    changes.add(new JobTable.Change(row.key(), state, visit.outcome));
                }
            }
        }
        table.update(changes);
        // If this node dies here, it is better that a skip is told twice than that it is never told.
        visits.values().forEach(visit -> visit.reports.forEach(Runnable::run));
        commitAndStart(visits, moment);

        rows.putAll(locked.rows());
        changes.forEach(change -> rows.computeIfPresent(change.key(), (key, row) -> row.with(change.state())));
        locked.rows().keySet().forEach(key -> conclude(key, visits.get(key), moment));
        return !locked.rows().isEmpty();
    }

    private Visit visit(Row row, JobState stored, Moment moment, boolean mayTake) {
        Visit visit = new Visit(self, moment, stored);
        ClusterJob job = assignments.ofRow(row.key());
        if (visit.enter(row, held.getOrDefault(row.key(), List.of()), job)) {
            if (job != null) {
                visit.serve(job, mayTake);
            } else if (assignments.removed().contains(row.key())) {
                visit.switchOff();
            }
        }
        return visit;
    }

    /** Another node is visiting the row this moment, most likely for the same firing. */
    private void tryAgain(String key, Moment moment) {
        long since = lockedSince.computeIfAbsent(key, unseen -> moment.nanos());
        ClusterJob job = assignments.ofRow(key);
        if (job != null) {
            job.wake = moment.now().plusMillis(20);
        }
        // One that stays locked is left for the next survey, so that it does not keep the others waiting.
        if (moment.nanos() - since > Member.BEAT.toNanos()) {
            toVisit.remove(key);
        }
    }

    private void commitAndStart(Map<String, Visit> visits, Moment moment) throws SQLException {
        List<HeldRun> taken = new ArrayList<>();
        visits.forEach((key, visit) -> {
            ClusterJob job = assignments.ofRow(key);
            if (job != null) {
                visit.taken.forEach(due -> taken.add(new HeldRun(job.task, due, key, moment)));
            }
        });
        taken.forEach(this::hold);
        try {
            table.commit();
        } catch (SQLException e) {
            // Nobody knows whether the claims were stored. If they were, the next visit gives them back.
            taken.forEach(run -> run.outcome = Outcome.NOT_STARTED);
            throw e;
        }
        taken.forEach(start);
    }

    private void hold(HeldRun run) {
        held.computeIfAbsent(run.key, key -> new ArrayList<>()).add(run);
    }

    /** Without a visit, the row is a later version's. */
    private void conclude(String key, @Nullable Visit visit, Moment moment) {
        toVisit.remove(key);
        lockedSince.remove(key);
        assignments.removed().remove(key);
        List<HeldRun> runs = held.getOrDefault(key, new ArrayList<>());
        List<HeldRun> released = visit == null ? List.copyOf(runs) : visit.released;
        released.stream().filter(run -> run.outcome == null && run.isLeased()).forEach(interrupt);
        runs.removeAll(released);
        runs.forEach(run -> run.renewed = moment);
        if (runs.isEmpty()) {
            held.remove(key);
        }
        ClusterJob job = assignments.ofRow(key);
        if (job != null) {
            job.wake = visit == null ? Instant.MAX : visit.wake;
            if (visit != null) {
                remember(job, visit.state());
            }
        }
    }

    private static void remember(ClusterJob job, JobState state) {
        if (state.last() != null) {
            job.remembered = state.last();
        }
    }
}
