package dev.cronglot.syntax;

/**
 * A way of writing cron expressions. The built-in ones are the constants of {@code Dialect}. For one of your own, start
 * from the nearest of those; an enum of yours can implement this too.
 *
 * <pre>{@code
 * Notation withSeconds = Dialect.UNIX.derive("unix-with-seconds")
 *         .fields(SECOND, MINUTE, HOUR, DAY_OF_MONTH, MONTH, DAY_OF_WEEK)
 *         .optional(SECOND)
 *         .build();
 * Cron cron = Cron.parse("30 0 9 * * MON", withSeconds);
 * }</pre>
 */
public interface Notation {
    /** All that sets it apart. It must be the same object at every call. */
    Grammar grammar();

    /**
     * A builder of a new dialect that starts out as this one. It reads text in the same way, but has none of this one's
     * platform: no limits, bugs or zone of its own.
     *
     * @param name what messages call it
     */
    default GrammarBuilder derive(String name) {
        return new GrammarBuilder(name, grammar());
    }
}
