package dev.cronglot.calendar;

/**
 * What becomes of a firing whose wall-clock time a zone skips (a gap) or repeats (an overlap).
 *
 * <p>A rule is three answers: {@link #firesAfterGap}, {@link #firesInFirstPass} and {@link #firesInSecondPass}. Those of
 * {@link #UNIX} and {@link #AIRFLOW} have exceptions, so first narrow a rule with {@link #forJob} and {@link #forChange}.
 */
public enum DstRule {
    /**
     * Linux cron's rule, which neither loses nor doubles a daily job. A fixed-time job runs once when a gap ends, and
     * in the first pass of an overlap. Other jobs follow {@link #BOTH_PASSES}, as do all jobs in a gap of three hours
     * or more and in an overlap of more than three.
     */
    UNIX,
    /** A time in a gap is skipped, and a time in an overlap fires twice, as in Spring, Kubernetes and Jenkins. */
    BOTH_PASSES,
    /** A time in a gap is skipped, and a time in an overlap fires in its first pass, as in AWS. */
    FIRST_PASS,
    /** A time in a gap is skipped, and a time in an overlap fires in its second pass, as in Quartz. */
    SECOND_PASS,
    /**
     * Airflow's rule. The first time in a gap moves on by the gap's length, so that 02:30 runs at 03:30, and any others
     * there are skipped. A time in an overlap fires in its second pass. A job that runs in all 24 hours follows {@link
     * #BOTH_PASSES}.
     */
    AIRFLOW;

    // Linux cron takes a larger change for a correction of the clock, and makes up for nothing.
    private static final int CORRECTION_SECONDS = 3 * 3600;

    /** The rule that holds for a job which has fixed times, by this rule's own test, or has not. */
    public DstRule forJob(boolean fixedTime) {
        return (this == UNIX || this == AIRFLOW) && !fixedTime ? BOTH_PASSES : this;
    }

    /** The rule that holds when the clock is put forward by this many seconds, or back if they are negative. */
    public DstRule forChange(long seconds) {
        return this == UNIX && (seconds >= CORRECTION_SECONDS || seconds < -CORRECTION_SECONDS) ? BOTH_PASSES : this;
    }

    /** Whether the times in a gap fire, as one, after it. */
    public boolean firesAfterGap() {
        return this == UNIX || this == AIRFLOW;
    }

    /** Whether a time in an overlap fires before the clock goes back. */
    public boolean firesInFirstPass() {
        return this != SECOND_PASS && this != AIRFLOW;
    }

    /** Whether a time in an overlap fires after the clock has gone back. */
    public boolean firesInSecondPass() {
        return this != UNIX && this != FIRST_PASS;
    }
}
