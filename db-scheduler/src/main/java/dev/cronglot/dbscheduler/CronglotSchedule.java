package dev.cronglot.dbscheduler;

import com.github.kagkarlsson.scheduler.task.ExecutionComplete;
import com.github.kagkarlsson.scheduler.task.schedule.Schedule;
import dev.cronglot.Cron;
import dev.cronglot.calendar.DstRule;
import java.time.Instant;
import java.time.ZoneId;

/**
 * A db-scheduler {@link Schedule} for an expression in any dialect.
 *
 * <pre>{@code
 * Tasks.recurring("report", CronglotSchedule.of(Cron.parse("0 0 9 ? * MON#1"), zone)).execute(handler)
 * }</pre>
 */
public final class CronglotSchedule implements Schedule {
    private final dev.cronglot.Schedule schedule;

    private CronglotSchedule(dev.cronglot.Schedule schedule) {
        this.schedule = schedule;
    }

    /**
     * Under the rule chosen by {@link Cron#with(DstRule)}. Without one it is {@link DstRule#UNIX} whatever the dialect, so
     * that a daily task is neither lost nor doubled.
     */
    public static CronglotSchedule of(Cron cron, ZoneId zone) {
        return of(cron.forRunning().in(zone));
    }

    /** Under the schedule's own rule for clock changes. */
    public static CronglotSchedule of(dev.cronglot.Schedule schedule) {
        return new CronglotSchedule(schedule);
    }

    /** The first firing after the last run, or {@link #NEVER} when there is none. */
    @Override
    public Instant getNextExecutionTime(ExecutionComplete complete) {
        // A clock that was set back must not bring the same firing again.
        Instant due = complete.getExecution().executionTime;
        return schedule.next(due.isAfter(complete.getTimeDone()) ? due : complete.getTimeDone())
                .orElse(NEVER);
    }

    @Override
    public boolean isDeterministic() {
        return true;
    }

    @Override
    public String toString() {
        return schedule.toString();
    }
}
