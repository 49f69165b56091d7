package dev.cronglot.migrate;

import dev.cronglot.lint.Severity;
import dev.cronglot.syntax.Code;

/** What a {@link Notice} is about, where the move itself is the cause. */
public enum NoticeCode implements Code {
    /** The target cannot run the job, so nothing is written for it. */
    JOB_LEFT_OUT(Severity.ERROR),
    /** The job is written, but without one of its settings or its user. */
    NOT_CARRIED_OVER(Severity.WARNING),
    /** No zone was named, so the job is written for the clock's. */
    ZONE_ASSUMED(Severity.NOTE),
    /** The job is started more often than it is due, and skips the other times by itself. */
    GUARDED(Severity.WARNING),
    /** The schedule needs several CronJobs, whose runs can overlap. */
    SEVERAL_CRON_JOBS(Severity.NOTE),
    /** The target ends what the command leaves running. */
    BACKGROUND_ENDED(Severity.NOTE),
    /** The job started in the working folder of its runner, which the crontab does not name. */
    FOLDER_UNKNOWN(Severity.NOTE),
    /** A variable looks like a secret, and the target shows it to others. */
    SECRET_VISIBLE(Severity.NOTE);

    private final Severity severity;

    NoticeCode(Severity severity) {
        this.severity = severity;
    }

    Severity severity() {
        return severity;
    }
}
