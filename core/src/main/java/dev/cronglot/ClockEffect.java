package dev.cronglot;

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
    SECOND_PASS("runs it the second time only");

    private final String description;

    ClockEffect(String description) {
        this.description = description;
    }

    /** In English, to follow the name of a platform: {@code runs it twice}. */
    public String description() {
        return description;
    }
}
