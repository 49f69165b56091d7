package dev.cronglot.runner;

import dev.cronglot.Schedule;
import dev.cronglot.scheduler.Overlap;
import dev.cronglot.scheduler.ScheduledJob;
import dev.cronglot.scheduler.Scheduler;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** Announces each task's firings. The tasks can be replaced at one instant, which no firing straddles. */
final class Timetable {
    private final Scheduler scheduler =
            Scheduler.builder().executor(Runnable::run).start();
    private final BiConsumer<Task, Instant> onDue;

    // A timer for each distinct schedule, which a reload leaves alone for as long as any task has that schedule.
    private final Map<Schedule, ScheduledJob> timers = new HashMap<>();
    private Map<Schedule, List<Task>> before = Map.of();
    private Map<Schedule, List<Task>> after = Map.of();
    private Instant change = Instant.MIN;

    /** The listener is called on the timer's thread, so it must be quick. */
    Timetable(BiConsumer<Task, Instant> onDue) {
        this.onDue = onDue;
    }

    void follow(List<Task> tasks) {
        Map<Schedule, List<Task>> bySchedule = new HashMap<>();
        for (Task task : tasks) {
            if (task.schedule() != null) {
                bySchedule
                        .computeIfAbsent(task.schedule(), schedule -> new ArrayList<>())
                        .add(task);
            }
        }
        for (Schedule schedule : bySchedule.keySet()) {
            timers.computeIfAbsent(
                    schedule,
                    key -> scheduler.schedule(
                            key, Overlap.ALLOW, due -> tasksAt(key, due).forEach(task -> onDue.accept(task, due))));
        }
        synchronized (this) {
            before = after;
            after = bySchedule;
            change = Instant.now();
        }
        scheduler.runDue();
        synchronized (this) {
            before = bySchedule;
        }
        timers.entrySet().removeIf(timer -> {
            boolean unused = !bySchedule.containsKey(timer.getKey());
            if (unused) {
                timer.getValue().cancel();
            }
            return unused;
        });
    }

    private synchronized List<Task> tasksAt(Schedule schedule, Instant due) {
        return (due.isAfter(change) ? after : before).getOrDefault(schedule, List.of());
    }

    void close() {
        scheduler.close();
    }
}
