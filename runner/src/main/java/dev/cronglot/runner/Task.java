package dev.cronglot.runner;

import dev.cronglot.Schedule;
import dev.cronglot.crontab.Job;
import org.jspecify.annotations.Nullable;

/**
 * A job, ready to run.
 *
 * @param id what it is known by across reloads and machines; it does not reveal the command
 * @param label what logs and metrics call it
 * @param source its file and line
 * @param schedule null for {@code @reboot}
 */
record Task(
        String id,
        String label,
        String source,
        Job job,
        @Nullable Schedule schedule) {}
