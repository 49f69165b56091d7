package dev.cronglot;

import dev.cronglot.calendar.DstRule;
import dev.cronglot.internal.parser.Grammar;
import dev.cronglot.internal.parser.Grammars;
import dev.cronglot.text.Prose;
import java.util.Arrays;
import java.util.stream.Collectors;

/** A platform's way of reading cron expressions. */
public enum Dialect {
    /** Debian's cron and cronie: five fields, and one day field is enough unless either starts with a star. */
    UNIX,
    /** Quartz: six or seven fields, and 1 is Sunday. */
    QUARTZ,
    /** Alibaba Cloud Assistant: six or seven fields and a zone, and 1 is Monday. */
    ALIBABA,
    /** Spring's {@code CronExpression}: six fields, and both day fields must match. */
    SPRING,
    /** Kubernetes CronJobs: five fields, and no weekday 7. */
    KUBERNETES,
    /** GitHub Actions: five fields, and no macros. */
    GITHUB,
    /** AWS EventBridge: minutes first and the year last, bare or in {@code cron(...)}, and 1 is Sunday. */
    AWS,
    /** Azure Functions (NCRONTAB): five or six fields, and both day fields must match. */
    AZURE,
    /** Jenkins: lines of five fields with {@code H}, and both day fields must match. */
    JENKINS;

    Grammar grammar() {
        return Grammars.of(this);
    }

    /**
     * The dialect of this name, in any case.
     *
     * @throws IllegalArgumentException if there is none; the message lists the names
     */
    public static Dialect named(String name) {
        for (Dialect dialect : values()) {
            if (dialect.name().equalsIgnoreCase(name)) {
                return dialect;
            }
        }
        String known = Arrays.stream(values()).map(Dialect::toString).collect(Collectors.joining(", "));
        throw new IllegalArgumentException(Prose.quote(name) + " is not a dialect; the dialects are " + known);
    }

    /** What the platform does when the clocks change. */
    public DstRule dstRule() {
        return grammar().dstRule();
    }

    /** The name in lower case, as {@link #named} and the command line take it. */
    @Override
    public String toString() {
        return grammar().name();
    }
}
