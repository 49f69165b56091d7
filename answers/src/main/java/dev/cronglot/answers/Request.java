package dev.cronglot.answers;

import dev.cronglot.Cron;
import dev.cronglot.Dialect;
import dev.cronglot.Schedule;
import dev.cronglot.lint.Linter;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * How expressions are to be read.
 *
 * @param dialect null if none was named
 * @param zoneNamed whether the zone was asked for, and is not just the system's
 */
public record Request(
        @Nullable Dialect dialect,
        ZoneId zone,
        boolean zoneNamed,
        @Nullable String jobName,
        Instant now) {
    public static Request of(@Nullable String dialect, @Nullable String zone, @Nullable String jobName, Clock clock) {
        return new Request(
                dialect == null ? null : Arguments.dialect(dialect),
                zone == null ? clock.getZone() : Arguments.zone(zone),
                zone != null,
                jobName,
                clock.instant());
    }

    public Request in(Dialect other) {
        return new Request(other, zone, zoneNamed, jobName, now);
    }

    /** The expression, which may still need a job name. */
    public Cron read(String text) {
        Cron cron = dialect == null ? Cron.parse(text) : Cron.parse(text, dialect);
        ZoneId own = cron.zone().orElse(null);
        if (zoneNamed
                && own != null
                && !own.getRules().equals(zone.getRules())
                && !own.normalized().equals(zone.normalized())) {
            throw Failure.of(
                    FailureCode.ZONE_CONFLICT,
                    "the expression names the zone " + own + ", which rules; leave out the other zone, " + zone);
        }
        return jobName != null && cron.needsJobName() ? cron.forJob(jobName) : cron;
    }

    /** The expression, with times. */
    public Cron cron(String text) {
        Cron cron = read(text);
        if (cron.needsJobName()) {
            throw needsJobName();
        }
        return cron;
    }

    static Failure needsJobName() {
        return Failure.of(
                FailureCode.NEEDS_JOB_NAME, "the times of H depend on the job's name; give it with --job-name");
    }

    public Schedule schedule(String text) {
        return cron(text).in(zone);
    }

    public Linter linter() {
        return Linter.using(Clock.fixed(now, zone));
    }
}
