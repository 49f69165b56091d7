package dev.cronglot.calendar;

/** What becomes of a firing whose wall-clock time a zone skips (a gap) or repeats (an overlap). */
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
    SECOND_PASS
}
