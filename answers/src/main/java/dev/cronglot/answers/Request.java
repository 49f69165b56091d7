package dev.cronglot.answers;

import dev.cronglot.Cron;
import dev.cronglot.Dialect;
import dev.cronglot.Schedule;
import dev.cronglot.ScheduleText;
import dev.cronglot.lint.Linter;
import dev.cronglot.syntax.Notation;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How expressions are to be read.
 *
 * @param dialect null if none was named
 * @param zoneNamed whether the zone was asked for, and is not just the system's
 */
public record Request(
        @Nullable Notation dialect,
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

    public Request in(Notation other) {
        return new Request(other, zone, zoneNamed, jobName, now);
    }

    /** The expression, which may still need a job name. */
    public Cron read(String text) {
        Cron cron = dialect == null ? Cron.parse(text) : Cron.parse(text, dialect);
        refuseAnotherZone(cron.zone().orElse(null));
        return jobName != null && cron.needsJobName() ? cron.forJob(jobName) : cron;
    }

    private void refuseAnotherZone(@Nullable ZoneId own) {
        if (zoneNamed && own != null && !isSameClock(own, zone)) {
            throw Failure.of(
                    FailureCode.ZONE_CONFLICT,
                    "the expression names the zone " + own + ", which rules; leave out the other zone, " + zone);
        }
    }

    /** The text as English or a schedule's; null if it is to be read as a cron expression. */
    @Nullable
    ScheduleText scheduleText(String text) {
        ScheduleText read = ScheduleText.resembles(text) ? Wording.read(text, dialect) : null;
        if (read != null && zoneNamed) {
            refuseAnotherZone(read.zone().orElse(null));
        }
        return read != null && jobName != null ? read.forJob(jobName) : read;
    }

    Schedule schedule(ScheduleText text) {
        return zoneNamed ? text.in(zone) : text.assuming(zone);
    }

    /** The expression, with times. */
    public Cron cron(String text) {
        Cron cron = read(text);
        if (cron.needsJobName()) {
            throw needsJobName();
        }
        return cron;
    }

    /** Whether two zones differ in name at most, as {@code UTC} and {@code Etc/UTC} do. */
    public static boolean isSameClock(ZoneId one, ZoneId other) {
        return one.getRules().equals(other.getRules()) || one.normalized().equals(other.normalized());
    }

    static Failure needsJobName() {
        return Failure.of(
                FailureCode.NEEDS_JOB_NAME, "the times of H depend on the job's name; give it with --job-name");
    }

    public Schedule schedule(String text) {
        return schedule(cron(text));
    }

    Schedule schedule(Cron cron) {
        return cron.in(ownZone(cron).orElse(zone));
    }

    /** The zone that the text names, or else the one that its platform runs in, if none was asked for or it has no other. */
    Optional<ZoneId> ownZone(Cron cron) {
        boolean fixed = cron.notation() instanceof Dialect builtIn && builtIn.isZoneFixed();
        return cron.zone().isPresent() || (zoneNamed && !fixed) ? cron.zone() : cron.defaultZone();
    }

    /** This request as if no dialect had been named. */
    Request inAnyDialect() {
        return new Request(null, zone, zoneNamed, jobName, now);
    }

    /** This request with another zone in the place of the machine's. */
    Request withDefaultZone(ZoneId other) {
        return zoneNamed ? this : new Request(dialect, other, false, jobName, now);
    }

    /** This request as if no zone had been asked for. */
    Request withZoneUnnamed() {
        return new Request(dialect, zone, false, jobName, now);
    }

    public Linter linter() {
        Linter linter = Linter.using(Clock.fixed(now, zone));
        return zoneNamed ? linter : linter.assumingZone();
    }
}
