package dev.cronglot.migrate;

import dev.cronglot.Cron;
import dev.cronglot.Dialect;
import dev.cronglot.Schedule;
import dev.cronglot.convert.Conversion;
import dev.cronglot.convert.Cover;
import dev.cronglot.convert.Note;
import dev.cronglot.convert.NoteCode;
import dev.cronglot.crontab.Job;
import dev.cronglot.internal.parser.Zones;
import dev.cronglot.lint.Linter;
import dev.cronglot.lint.Severity;
import dev.cronglot.lint.Trap;
import dev.cronglot.syntax.Code;
import dev.cronglot.text.ZoneNames;
import java.time.Clock;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Converts each job's schedule, and reports what the conversion has to say. */
final class Timings {
    /**
     * When the target is to start a job.
     *
     * @param zone a name from the time zone database, or null for the zone of the machine
     * @param guard shell text that exits unless the job is due, where the expressions fire too often
     */
    record Timing(
            List<Cron> expressions,
            @Nullable String zone,
            @Nullable String guard) {}

    /** What a platform's jobs are timed by. */
    enum Trigger {
        /** Takes many expressions and starts one run where they meet. With no zone it follows its machine's. */
        TIMER,
        /** Takes one expression. With no zone it follows that of a controller, which need not be the crontab's. */
        CRON_JOB
    }

    /** The writers see to these themselves. */
    private static final Set<Code> SETTLED = Set.of(
            NoteCode.NEEDS_ZONE,
            NoteCode.SEVERAL_EXPRESSIONS,
            NoteCode.RUNS_TWICE,
            NoteCode.FIRES_TOO_OFTEN,
            NoteCode.FIRES_EARLY,
            NoteCode.SOURCE_MISREAD,
            Trap.COARSE_TIMER);

    /** On a host whose own time is abbreviated so, systemd takes the name for that, and finds no run in summer. */
    private static final Map<String, String> SAFER_NAMES = Map.of(
            "CET",
            "Europe/Brussels",
            "MET",
            "Europe/Brussels",
            "EET",
            "Europe/Athens",
            "WET",
            "Europe/Lisbon",
            "GMT",
            "UTC");

    private final @Nullable ZoneId namedZone;
    private final Clock clock;
    private final Notices notices;

    Timings(@Nullable ZoneId namedZone, Clock clock, Notices notices) {
        this.namedZone = namedZone;
        this.clock = clock;
        this.notices = notices;
    }

    /** For a job that has a schedule. It is empty if the job is left out. */
    Optional<Timing> of(Job job, Dialect target, Trigger trigger) {
        Schedule given = job.schedule(Objects.requireNonNullElse(namedZone, clock.getZone()))
                .orElseThrow();
        boolean named = namedZone != null || job.hasOwnZone();
        // A conversion from a platform with a zone of its own always states one.
        boolean stated = named
                || trigger == Trigger.CRON_JOB
                || given.asCron().flatMap(Cron::defaultZone).isPresent();
        String zone = stated ? listedName(given.zone()) : null;
        if (stated && zone == null) {
            return leaveOut(job, target + " takes the name of a zone, and has none for " + given.zone());
        }
        if (stated && !named && !ZoneNames.isListed(given.zone().getId()) && !"UTC".equals(zone)) {
            // Java takes today's offset for a machine's zone that it does not know, and the clocks there may change.
            return leaveOut(job, "this machine's zone has no name that can be told; name one with -z");
        } else if (stated && !named) {
            notices.addOnce(
                    job,
                    NoticeCode.ZONE_ASSUMED,
                    "no zone is named, so the times are taken to be those of this machine, in " + zone);
        }
        ZonedDateTime now = clock.instant().atZone(given.zone());
        Conversion conversion = Conversion.of(given, target, clock.instant());
        Cover cover =
                conversion.cover().filter(found -> found.guard().isPresent()).orElse(null);
        List<Note> notes = cover == null ? conversion.noteDetails(now) : cover.noteDetails(now);
        for (Note note : notes) {
            if (note.severity() == Severity.ERROR
                    || (note.code() == NoteCode.RUNS_TWICE && trigger == Trigger.CRON_JOB)) {
                return leaveOut(job, note.message());
            }
        }
        // Where the zone has no clock changes, a note on them is about other zones, in which the job will not run.
        boolean steady = stated && given.zone().getRules().nextTransition(clock.instant()) == null;
        notes.stream()
                .filter(note -> !SETTLED.contains(note.code()) && !(steady && note.code() == NoteCode.CLOCK_CHANGE))
                .forEach(note -> notices.note(job.line(), note.code(), note.message()));
        if (cover == null) {
            return Optional.of(new Timing(conversion.results(), zone, null));
        }
        notices.add(
                job,
                NoticeCode.GUARDED,
                conversion.loss().orElseThrow() + "; so a guard before the command keeps the job to its own times");
        return Optional.of(new Timing(cover.expressions(), zone, cover.guard().orElseThrow()));
    }

    Linter linter() {
        return Linter.using(clock);
    }

    private Optional<Timing> leaveOut(Job job, String reason) {
        notices.leaveOut(job, reason);
        return Optional.empty();
    }

    /** Neither platform takes an offset. The database has names for whole hours, with the sign turned round. */
    private static @Nullable String listedName(ZoneId zone) {
        if (ZoneNames.isListed(zone.getId()) || !(zone.normalized() instanceof ZoneOffset offset)) {
            return Zones.isInTheDatabase(zone.getId()) ? SAFER_NAMES.getOrDefault(zone.getId(), zone.getId()) : null;
        }
        int seconds = offset.getTotalSeconds();
        String name = seconds == 0 ? "UTC" : String.format(Locale.ROOT, "Etc/GMT%+d", -seconds / 3600);
        return seconds % 3600 == 0 && ZoneNames.isListed(name) ? name : null;
    }
}
