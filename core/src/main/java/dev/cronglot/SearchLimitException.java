package dev.cronglot;

/**
 * A search gave up, because excepted days took every run for a hundred years. That mostly means that the schedule never
 * fires, as {@code every Saturday except weekends} does not, but the search has not shown it. Dates that are listed one by
 * one, or as ranges, do not count towards the limit.
 */
public final class SearchLimitException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    /** For a kind of schedule that has a limit of its own too. */
    public SearchLimitException(String message) {
        super(message);
    }
}
