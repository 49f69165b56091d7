package dev.cronglot.scheduler;

import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The jobs by their next time. Jobs crowd into few seconds, so each second has a set. Callers hold its lock. */
final class JobQueue {
    record Firing(ScheduledJob job, Instant time) {}

    private final NavigableMap<Instant, Set<ScheduledJob>> byTime = new TreeMap<>();

    /** Enters the job at its first firing after this instant, and says whether no job is due sooner. */
    boolean add(ScheduledJob job, Instant after) {
        Instant next = job.schedule().next(after).orElse(null);
        job.next = next;
        if (next == null) {
            return false;
        }
        byTime.computeIfAbsent(next, time -> new LinkedHashSet<>()).add(job);
        return next.equals(byTime.firstKey());
    }

    void remove(ScheduledJob job) {
        Instant next = job.next;
        job.next = null;
        if (next != null) {
            byTime.computeIfPresent(next, (time, jobs) -> jobs.remove(job) && jobs.isEmpty() ? null : jobs);
        }
    }

    /** Moves each due job to its first firing after now, which is why missed firings make one run and not a burst. */
    void takeDue(Instant now, List<Firing> due) {
        while (!byTime.isEmpty() && !byTime.firstKey().isAfter(now)) {
            Map.Entry<Instant, Set<ScheduledJob>> first = byTime.pollFirstEntry();
            for (ScheduledJob job : first.getValue()) {
                due.add(new Firing(job, first.getKey()));
                add(job, now);
            }
        }
    }

    Optional<Instant> first() {
        return byTime.isEmpty() ? Optional.empty() : Optional.of(byTime.firstKey());
    }

    void restart(Instant now) {
        clear().forEach(job -> add(job, now));
    }

    List<ScheduledJob> clear() {
        List<ScheduledJob> jobs = new ArrayList<>();
        byTime.values().forEach(jobs::addAll);
        byTime.clear();
        jobs.forEach(job -> job.next = null);
        return jobs;
    }
}
