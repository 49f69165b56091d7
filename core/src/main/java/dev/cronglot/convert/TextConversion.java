package dev.cronglot.convert;

import dev.cronglot.Cron;
import dev.cronglot.Schedule;
import dev.cronglot.ScheduleText;
import dev.cronglot.internal.dialects.Platform;
import dev.cronglot.internal.schedule.ElapsedInterval;
import dev.cronglot.lint.Severity;
import dev.cronglot.lint.Trap;
import dev.cronglot.syntax.Notation;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Converts a text, which may lack a zone or, as a platform's interval does, a start. */
final class TextConversion {
    /** Stands for a zone that is not known. Nobody writes it so. */
    private static final ZoneId UNNAMED = ZoneId.of("UT");

    private static final int HOUR = 3600;

    private TextConversion() {}

    static Conversion of(ScheduleText text, Notation target, @Nullable ZoneId given, Instant now) {
        Schedule schedule = given == null
                ? text.forRunning().assuming(UNNAMED)
                : text.forRunning().in(given);
        if (text.needsStart() && schedule instanceof ElapsedInterval interval) {
            return unstarted(interval, target, now);
        }
        schedule = given == null ? text.assuming(UNNAMED) : text.in(given);
        Cron cron = schedule.asCron().orElse(null);
        if (!schedule.zone().equals(UNNAMED)) {
            return Conversion.of(schedule, target, now, text.zone().isPresent());
        }
        Conversion conversion = cron != null ? Conversion.of(cron, target) : Conversion.zoneless(schedule, target, now);
        return schedule instanceof ElapsedInterval interval ? withDrift(conversion, interval, target) : conversion;
    }

    private static Conversion unstarted(ElapsedInterval interval, Notation target, Instant now) {
        Platform platform = Platform.of(target);
        String written = platform.writeInterval(interval.seconds)
                .filter(text -> platform.intervalSeconds(text) == interval.seconds)
                .orElse(null);
        Optional<Platform.Objection> objection = written == null ? Optional.empty() : platform.checkUntimed(written);
        if (written != null
                && objection.filter(found -> found.severity() == Severity.ERROR).isEmpty()) {
            Conversion conversion = Conversion.ofInterval(written, target)
                    .withNote(NoteCode.OTHER_START.note(
                            "neither text holds a start: " + target + " counts from when the job is set up"));
            return objection
                    .map(found -> conversion.withNote(new Note(Trap.BAD_INTERVAL, found.severity(), found.message())))
                    .orElse(conversion);
        }
        // With no start, any phase is as good as another, so nothing needs shifting to the platform's zone.
        boolean steady =
                target.grammar().defaultZone().isPresent() || interval.zone().equals(UNNAMED);
        ZoneId zone = steady ? UNNAMED : interval.zone();
        long midnight = LocalDate.ofInstant(now, zone)
                .with(DayOfWeek.MONDAY)
                .atStartOfDay(zone)
                .toEpochSecond();
        Conversion conversion = Conversion.zoneless(new ElapsedInterval(midnight, interval.seconds, zone), target, now)
                .withNote(NoteCode.OTHER_START.note(
                        "the interval counts from when its job was set up, and the expression from midnight"));
        return steady ? withDrift(conversion, interval, target) : conversion;
    }

    /** In a zone that is not known, the clocks may change. */
    private static Conversion withDrift(Conversion conversion, ElapsedInterval interval, Notation target) {
        return HOUR % interval.seconds == 0 || target.grammar().defaultZone().isPresent()
                ? conversion
                : conversion.withNote(
                        NoteCode.CLOCK_CHANGE.note(
                                "in a zone with daylight saving, the expression keeps its wall-clock times when the clocks change, and the interval its gaps"));
    }
}
