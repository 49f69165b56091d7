package dev.cronglot.internal.dialects;

/** Where a platform's jobs can have shell commands put in front of them. */
public enum JobShell {
    /** Nowhere: its jobs are not shell commands. */
    NONE,
    /** In a line of a crontab, where a percent sign needs a backslash. */
    CRONTAB,
    /** In a line of a crontab whose percent signs are plain text. */
    PLAIN_CRONTAB,
    /** In a container, whose clock need not be in the schedule's zone. */
    CONTAINER
}
