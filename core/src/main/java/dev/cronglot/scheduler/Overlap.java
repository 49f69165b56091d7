package dev.cronglot.scheduler;

/** What happens when a job is due while its last run goes on. */
public enum Overlap {
    /** The new run is left out, and the {@link Listener} hears of it. */
    SKIP,
    /** Both run. */
    ALLOW
}
