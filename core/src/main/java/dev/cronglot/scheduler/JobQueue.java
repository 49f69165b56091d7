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

    /** A job that is no longer in the queue, since its schedule threw. */
    record Stopped(ScheduledJob job, Throwable failure) {}

    private final List<Stopped> stopped = new ArrayList<>();
    private final NavigableMap<Instant, Set<ScheduledJob>> byTime = new TreeMap<>();

    /** Enters the job at its first firing after this instant, and says whether no job is due sooner. */
    boolean add(ScheduledJob job, Instant after) {
        Instant next = job.schedule().next(after).orElse(null);
        if (next != null && !next.isAfter(after)) {
            throw new IllegalStateException(
                    "the next firing after " + after + " cannot be " + next + ", as " + job + " has it");
        }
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
                addAgain(job, now);
            }
        }
    }

    /** Nobody is there to catch an exception, and the other jobs must go on. */
    private void addAgain(ScheduledJob job, Instant after) {
        try {
            add(job, after);
        } catch (Throwable failure) {
            job.next = null;
            stopped.add(new Stopped(job, failure));
        }
    }

    /** Those that have stopped since the last call. */
    List<Stopped> takeStopped() {
        List<Stopped> taken = List.copyOf(stopped);
        stopped.clear();
        return taken;
    }

    Optional<Instant> first() {
        return byTime.isEmpty() ? Optional.empty() : Optional.of(byTime.firstKey());
    }

    void restart(Instant now) {
        clear().forEach(job -> addAgain(job, now));
    }

    List<ScheduledJob> clear() {
        List<ScheduledJob> jobs = new ArrayList<>();
        byTime.values().forEach(jobs::addAll);
        byTime.clear();
        jobs.forEach(job -> job.next = null);
        return jobs;
    }
}
