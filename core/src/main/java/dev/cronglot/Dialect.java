package dev.cronglot;

import dev.cronglot.calendar.DstRule;
import dev.cronglot.internal.dialects.Airflow;
import dev.cronglot.internal.dialects.Alibaba;
import dev.cronglot.internal.dialects.Aws;
import dev.cronglot.internal.dialects.Azure;
import dev.cronglot.internal.dialects.Cloudflare;
import dev.cronglot.internal.dialects.Cron4j;
import dev.cronglot.internal.dialects.GitHub;
import dev.cronglot.internal.dialects.GitLab;
import dev.cronglot.internal.dialects.Google;
import dev.cronglot.internal.dialects.Jenkins;
import dev.cronglot.internal.dialects.Kubernetes;
import dev.cronglot.internal.dialects.Platform;
import dev.cronglot.internal.dialects.Quartz;
import dev.cronglot.internal.dialects.Spring;
import dev.cronglot.internal.dialects.Supercronic;
import dev.cronglot.internal.dialects.Systemd;
import dev.cronglot.internal.dialects.Unix;
import dev.cronglot.internal.dialects.Vercel;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.Notation;
import dev.cronglot.text.Prose;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** The built-in platforms' ways of reading cron expressions. {@link #derive} starts one of your own. */
public enum Dialect implements Notation {
    /** Debian's cron and cronie: five fields, and one day field is enough unless either starts with a star. */
    UNIX(new Unix()),
    /** Quartz: six or seven fields, and 1 is Sunday. */
    QUARTZ(new Quartz()),
    /** Alibaba Cloud Assistant: six or seven fields and a zone, and 1 is Monday. */
    ALIBABA(new Alibaba()),
    /** Spring's {@code CronExpression}: six fields, and both day fields must match. */
    SPRING(new Spring()),
    /** Kubernetes CronJobs: five fields, and no weekday 7. */
    KUBERNETES(new Kubernetes()),
    /** GitHub Actions: five fields, and no macros. */
    GITHUB(new GitHub()),
    /** Amazon EventBridge: minutes first and the year last, bare or in {@code cron(...)}, and 1 is Sunday. */
    AWS(new Aws()),
    /** Azure Functions (NCRONTAB): five or six fields, and both day fields must match. */
    AZURE(new Azure()),
    /** Jenkins: lines of five fields with {@code H}, and both day fields must match. */
    JENKINS(new Jenkins()),
    /** The calendar events of systemd's timers, such as {@code Mon..Fri 09:00}. */
    SYSTEMD(new Systemd()),
    /** supercronic: five to seven fields, and a sixth is the year. */
    SUPERCRONIC(new Supercronic()),
    /** Apache Airflow, by way of croniter: five to seven fields, and a sixth is the second. */
    AIRFLOW(new Airflow()),
    /** GitLab's pipeline schedules, by way of fugit: five or six fields, with days that count from the month's end. */
    GITLAB(new GitLab()),
    /** cron4j: sets of five fields with {@code |} between them, and both day fields must match. */
    CRON4J(new Cron4j()),
    /** Google Cloud Scheduler: five fields, and no macros. */
    GOOGLE(new Google()),
    /** Cloudflare Workers: five fields in UTC, and 1 is Sunday. */
    CLOUDFLARE(new Cloudflare()),
    /** Vercel: five fields in UTC, with no names, and one day field must be a star. */
    VERCEL(new Vercel());

    @SuppressWarnings("ImmutableEnumChecker") // It is immutable, but core has no annotation to say so.
    private final Grammar grammar;

    Dialect(Platform platform) {
        this.grammar = platform.register();
    }

    @Override
    public Grammar grammar() {
        return grammar;
    }

    /**
     * The dialect of this name, or of another that its platform goes by, such as {@code k8s}, in any case.
     *
     * @throws IllegalArgumentException if there is none; the message lists the names
     */
    public static Dialect named(String name) {
        for (Dialect dialect : values()) {
            if (dialect.name().equalsIgnoreCase(name)
                    || Platform.of(dialect).aliases().contains(name.toLowerCase(Locale.ROOT))) {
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

    /** Whether {@link #dstRule} is our assumption, for want of a full rule from the vendor. */
    public boolean isDstRuleAssumed() {
        return Platform.of(this).isDstRuleAssumed();
    }

    /** Whether its platform always runs in its {@linkplain Grammar#defaultZone default zone}, having no setting for another. */
    public boolean isZoneFixed() {
        return Platform.of(this).isZoneFixed();
    }

    /** The name in lower case, as {@link #named} and the command line take it. */
    @Override
    public String toString() {
        return grammar().name();
    }
}
