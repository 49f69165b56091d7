package dev.cronglot.runner;

import com.github.kagkarlsson.scheduler.ScheduledExecution;
import com.github.kagkarlsson.scheduler.SchedulerClient;
import com.github.kagkarlsson.scheduler.exceptions.ExecutionException;
import com.github.kagkarlsson.scheduler.exceptions.TaskInstanceException;
import com.github.kagkarlsson.scheduler.task.CompletionHandler;
import com.github.kagkarlsson.scheduler.task.Execution;
import com.github.kagkarlsson.scheduler.task.ExecutionComplete;
import com.github.kagkarlsson.scheduler.task.ExecutionContext;
import com.github.kagkarlsson.scheduler.task.ExecutionOperations;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import com.github.kagkarlsson.scheduler.task.helper.CustomTask;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import dev.cronglot.Schedule;
import dev.cronglot.dbscheduler.CronglotSchedule;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** One job as a db-scheduler task: what a node does with the job's row once it has picked it. */
final class ClusterJob {
    private static final String INSTANCE = "cron";

    /** How long a firing that is not in this node's schedule is left for a node that has the job's other version. */
    private static final Duration LEFT_FOR_OTHERS = Duration.ofSeconds(5);

    // The run must be over, SIGKILL included, before the other nodes take this one for dead.
    private static final double NEARLY_DEAD = 0.85;

    private final Task task;
    private final Schedule schedule;
    private final String description;
    private final CronglotSchedule firings;
    private final Duration lateness;
    private final Launcher launcher;

    ClusterJob(Task task, Schedule schedule, Duration lateness, Launcher launcher) {
        this.task = task;
        this.schedule = schedule;
        this.description = schedule.toString();
        this.firings = CronglotSchedule.of(schedule);
        this.lateness = lateness;
        this.launcher = launcher;
    }

    String id() {
        return task.id();
    }

    CustomTask<String> definition() {
        return Tasks.custom(task.id(), String.class)
                .onDeadExecution(this::onDead)
                .onFailure(this::onFailure)
                .execute(this::execute);
    }

    /** Creates the row, or brings it forward if another version of the job has left it later than this one fires. */
    void reconcile(SchedulerClient client, @Nullable ScheduledExecution<Object> row) {
        if (row == null) {
            Slot first = after(Instant.now());
            client.scheduleIfNotExists(new TaskInstance<>(task.id(), INSTANCE, first.toString()), first.due());
            return;
        }
        Slot stored = Slot.parse(row.getData()).orElse(null);
        // The margin keeps clear of a firing that another node may have run since the row was read.
        Slot own = after(Instant.now().plusSeconds(1));
        if (stored != null
                && !row.isPicked()
                && !stored.schedule().equals(description)
                && own.due().isBefore(stored.due())) {
            try {
                client.reschedule(row.getTaskInstance(), own.due(), own.toString());
            } catch (TaskInstanceException picked) {
                // Another node took the row meanwhile; the next round looks again.
            }
        }
    }

    private CompletionHandler<String> execute(TaskInstance<String> row, ExecutionContext context) {
        Instant picked = context.getExecution().lastHeartbeat;
        Slot slot = Slot.parse(row.getData()).orElse(null);
        if (slot == null) {
            launcher.log.job(
                    Log.Level.WARNING,
                    "skip",
                    task,
                    "its row was written by a later version of cronglot, and is left to those nodes",
                    Map.of());
            return (complete, operations) -> operations.reschedule(complete, picked.plusSeconds(1));
        }
        if (!slot.rerun()
                && !schedule.matches(slot.due())
                && picked.isBefore(slot.due().plus(LEFT_FOR_OTHERS))) {
            return (complete, operations) -> operations.reschedule(complete, picked.plusMillis(100));
        }
        // Of the firings that were missed, the latest stands for all.
        Instant due = slot.rerun()
                ? slot.due()
                : schedule.previous(picked.plusNanos(1))
                        .filter(latest -> !latest.isBefore(slot.due()))
                        .orElse(null);
        if (due == null) {
            return moveTo(after(picked));
        }
        if (!slot.rerun() && due.plus(lateness).isBefore(picked)) {
            launcher.skipped(
                    task, due, "no node was there, and it is later than the limit of " + lateness.toSeconds() + " s");
            return moveTo(after(picked));
        }
        if (task.job().mayOverlap() && !task.job().mayRerun()) {
            return (complete, operations) -> {
                // Letting go of the row first is what allows the next firing beside this one.
                moveTo(after(due)).complete(complete, operations);
                launcher.start(task, due);
            };
        }
        return hold(slot, due, context);
    }

    /** Holding the row while the command runs keeps every node from starting the next. */
    private CompletionHandler<String> hold(Slot slot, Instant due, ExecutionContext context) {
        Run run = launcher.start(task, due).orElse(null);
        try {
            boolean ending = false;
            while (run != null && !run.await(Duration.ofMillis(500))) {
                if (!ending
                        && context.getCurrentlyExecuting().getHeartbeatState().getFractionDead() > NEARLY_DEAD) {
                    ending = true;
                    run.end("this node lost the database, and another will take the job over");
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        if (run == null ? launcher.isRefusing() : run.isCancelled()) {
            return moveTo(slot);
        }
        Instant now = Instant.now();
        Slot next = after(now.isAfter(due) ? now : due);
        schedule.next(due)
                .filter(missed -> missed.isBefore(next.due()) && !slot.rerun())
                .ifPresent(missed -> {
                    long more = schedule.count(missed, next.due()) - 1;
                    launcher.skipped(
                            task,
                            missed,
                            "the last run went on" + (more == 0 ? "" : ", as it did for " + more + " more"));
                });
        return moveTo(next);
    }

    private void onDead(ExecutionComplete complete, ExecutionOperations<String> operations) {
        Execution dead = complete.getExecution();
        Slot slot = Slot.parse(dead.taskInstance.getData()).orElse(null);
        if (slot == null) {
            return;
        }
        // The node ran nothing that was due after its last heartbeat. Only the node that wins this update logs it.
        Slot next = task.job().mayRerun() ? new Slot(true, slot.due(), description) : after(dead.lastHeartbeat);
        operations.reschedule(complete, next.due(), next.toString());
        String outcome = next.rerun() ? "it will run again" : "it will not run again";
        launcher.log.job(
                Log.Level.ERROR,
                "lost",
                task,
                "the node " + dead.pickedBy + " died with the run due at " + slot.due() + "; " + outcome,
                Map.of("due", slot.due().toString()));
    }

    private void onFailure(ExecutionComplete complete, ExecutionOperations<String> operations) {
        launcher.log.job(
                Log.Level.ERROR,
                "lost",
                task,
                "its row could not be handled: " + complete.getCause().orElse(null),
                Map.of());
        moveTo(after(complete.getTimeDone())).complete(complete, operations);
    }

    /** It keeps trying through a restart of the database, since a row that stays picked would count as a dead node's. */
    private static CompletionHandler<String> moveTo(Slot slot) {
        return (complete, operations) -> {
            for (int tries = 1; ; tries++) {
                try {
                    operations.reschedule(complete, slot.due(), slot.toString());
                    return;
                } catch (RuntimeException e) {
                    if (e instanceof ExecutionException || tries == 20) {
                        throw e;
                    }
                    LockSupport.parkNanos(500_000_000);
                }
            }
        };
    }

    private Slot after(Instant instant) {
        return new Slot(false, firings.getInitialExecutionTime(instant), description);
    }
}
