package dev.cronglot.spring;

import dev.cronglot.Cron;
import dev.cronglot.Schedule;
import dev.cronglot.calendar.DstRule;
import java.time.Instant;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import org.springframework.scheduling.Trigger;
import org.springframework.scheduling.TriggerContext;

/**
 * A Spring {@link Trigger} for an expression in any dialect. It never gives one firing twice.
 *
 * <pre>{@code
 * public void configureTasks(ScheduledTaskRegistrar tasks) {
 *     tasks.addTriggerTask(this::report, CronglotTrigger.of(Cron.parse("30 2 * * *"), zone));
 * }
 * }</pre>
 */
public final class CronglotTrigger implements Trigger {
    private final Schedule schedule;

    private CronglotTrigger(Schedule schedule) {
        this.schedule = schedule;
    }

    /**
     * Under the rule chosen by {@link Cron#with(DstRule)}. Without one it is {@link DstRule#UNIX} whatever the dialect, so
     * that a daily task is neither lost nor doubled.
     */
    public static CronglotTrigger of(Cron cron, ZoneId zone) {
        return of(cron.forRunning().in(zone));
    }

    /** Under the schedule's own rule for clock changes. */
    public static CronglotTrigger of(Schedule schedule) {
        return new CronglotTrigger(schedule);
    }

    @Override
    public @Nullable Instant nextExecution(TriggerContext context) {
        Instant completed = context.lastCompletion();
        Instant scheduled = context.lastScheduledExecution();
        Instant after = completed == null ? context.getClock().instant() : completed;
        // Spring's timer can wake a little early, and a quick run then ends before its own firing.
        return schedule.next(scheduled != null && scheduled.isAfter(after) ? scheduled : after)
                .orElse(null);
    }

    @Override
    public String toString() {
        return schedule.toString();
    }
}
