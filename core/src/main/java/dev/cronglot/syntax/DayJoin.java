package dev.cronglot.syntax;

/**
 * Whether a date must match both day fields, or only one. Under every rule but {@link #BOTH}, one is enough unless a day
 * field counts as a star: {@code 0 0 13 * FRI} fires on each 13th and on each Friday. Those rules differ in what counts as a
 * star, which {@code ?} always does.
 */
public enum DayJoin {
    /** Both must always match, as in Spring: {@code 0 0 13 * FRI} is Friday the 13th. */
    BOTH,
    /** A field is a star if its first item is one, with any step, as in Linux cron. */
    LEADING_STAR,
    /** A field is a star if any of its items is one, with no step above 1, as in Kubernetes. */
    ANY_STAR,
    /** A field is a star only if it is nothing else, as in POSIX. */
    BARE_STAR,
    /** A field is a star if any of its items is one with no step at all, as in supercronic, Airflow and GitLab. */
    ANY_BARE_STAR,
    /** One of the two must be a lone star, as in Vercel. Any other text is refused. */
    EXCLUSIVE
}
