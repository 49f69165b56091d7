package dev.cronglot;

import dev.cronglot.calendar.DstRule;

/** What a clock change does to a run whose wall-clock time it skips or repeats. */
public enum ClockEffect {
    /** The time does not exist, and the run is lost. */
    SKIPPED("skips the run"),
    /** The time does not exist, and the job runs when the gap ends. */
    MOVED("runs it when the gap ends"),
    /** The time comes twice, and the job runs both times. */
    REPEATED("runs it twice"),
    /** The time comes twice, and the job runs the first time. */
    FIRST_PASS("runs it the first time only"),
    /** The time comes twice, and the job runs the second time. */
    SECOND_PASS("runs it the second time only"),
    /** The time does not exist, and the job runs later by the gap's length. */
    SHIFTED("runs it later by the gap's length");

    private final String description;

    ClockEffect(String description) {
        this.description = description;
    }

    /** What a gap of the usual hour does under this rule, to a job that is {@linkplain Cron#isFixedTime fixed-time} or not. */
    public static ClockEffect inGap(DstRule rule, boolean fixedTime) {
        DstRule inForce = rule.forJob(fixedTime);
        return inForce == DstRule.AIRFLOW ? SHIFTED : inForce.firesAfterGap() ? MOVED : SKIPPED;
    }

    /** What an overlap of the usual hour does under this rule, to a job that is fixed-time or not. */
    public static ClockEffect inOverlap(DstRule rule, boolean fixedTime) {
        DstRule inForce = rule.forJob(fixedTime);
        if (!inForce.firesInFirstPass()) {
            return SECOND_PASS;
        }
        return inForce.firesInSecondPass() ? REPEATED : FIRST_PASS;
    }

    /** In English, to follow the name of a platform: {@code runs it twice}. */
    public String description() {
        return description;
    }
}
