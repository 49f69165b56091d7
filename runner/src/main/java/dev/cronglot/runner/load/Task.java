package dev.cronglot.runner.load;

import dev.cronglot.Schedule;
import dev.cronglot.crontab.Job;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * A job, ready to run.
 *
 * @param id what this runner knows it by, through reloads that edit or rename it
 * @param name its name, if it has one
 * @param label what logs and metrics call it; it does not reveal the command
 * @param source its file and line
 * @param schedule null for {@code @reboot}
 */
public record Task(
        long id,
        @Nullable String name,
        String label,
        Fingerprint fingerprint,
        String source,
        Job job,
        @Nullable Schedule schedule) {

    /** A job's firings, in this zone unless it has its own; null for {@code @reboot}. */
    public static @Nullable Schedule scheduleOf(Job job, ZoneId defaultZone) {
        return job.schedule(defaultZone)
                .map(schedule -> schedule.asCron().isPresent() ? schedule : new EndingAtTheLimit(schedule))
                .orElse(null);
    }
}
