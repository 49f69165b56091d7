package dev.cronglot.convert;

import dev.cronglot.Cron;
import dev.cronglot.Schedule;
import dev.cronglot.calendar.Field;
import dev.cronglot.internal.dialects.JobShell;
import dev.cronglot.internal.dialects.Platform;
import dev.cronglot.internal.pattern.DayRule;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.search.Patterns;
import dev.cronglot.syntax.Notation;
import dev.cronglot.text.Prose;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Puts a cover together: its expressions, its guard and its notes. */
final class CoverFinder {
    /** One that leaves little room for the command in a crontab's line. */
    private static final int LONG_GUARD = 700;

    private final Original source;
    private final Notation target;
    private final Placement placement;
    private final JobShell shell;
    /** The source's seconds, as bits, if the target lacks the field; and otherwise second 0, as there is no wait. */
    private final long lostSeconds;

    CoverFinder(Original source, Notation target, Placement placement) {
        this.source = source;
        this.target = target;
        this.placement = placement;
        this.shell = Platform.of(target.grammar()).jobShell();
        this.lostSeconds = target.grammar().has(Field.SECOND)
                ? 1
                : source.patterns().stream().mapToLong(MaskPattern::secondMask).reduce(0, (a, b) -> a | b);
    }

    /** The cover of patterns that are on the target's clock. */
    Optional<Cover> find() {
        List<MaskPattern> wanted = starts();
        List<Cron> cover = widen(wanted);
        if (cover.isEmpty()) {
            return Optional.empty();
        }
        String test = ShellGuard.test(wanted, mayStart(cover), placement.zone());
        return Optional.of(cover(cover, wanted, test, source.movedFrom() == null ? source.times() : null));
    }

    /** The cover of patterns that are still on the schedule's clock, as no one set of them can follow it in this zone. */
    Optional<Cover> find(Schedule schedule, ZoneId zone, Instant now) {
        try {
            OtherClock clock = new OtherClock(schedule, starts(), zone, now);
            List<Cron> cover = widen(clock.wanted());
            if (cover.isEmpty() || !clock.isExactNearChanges(cover, waitSeconds())) {
                return Optional.empty();
            }
            // The clock changes have just been compared, so the notes need no source to compare with.
            return Optional.of(cover(cover, List.of(), clock.test(mayStart(cover)), null));
        } catch (Loss noCover) {
            return Optional.empty();
        }
    }

    /** What can be done instead, where the seconds rule a cover out. */
    @Nullable
    Note adviceOnSeconds() {
        if (Long.bitCount(lostSeconds) > 1) {
            return NoteCode.NO_COVER.note(
                    target + " starts a job once a minute at most: start it in these minutes and let"
                            + " it repeat by itself, or use a scheduler with seconds, such as cronglot run");
        }
        return waitSeconds() > 0 && shell == JobShell.NONE
                ? NoteCode.NO_COVER.note("start the job at second 0 instead, and let it wait "
                        + Prose.count(waitSeconds(), "second") + " by itself")
                : null;
    }

    private int waitSeconds() {
        return lostSeconds == 0 ? 0 : Long.numberOfTrailingZeros(lostSeconds);
    }

    /** The times at which the target must start the job. */
    private List<MaskPattern> starts() {
        return source.patterns().stream()
                .map(each -> waitSeconds() == 0 ? each : each.withTimes(1, each.minuteMask(), each.hourMask()))
                .toList();
    }

    /** When a cover may start the job. Not every cron has the rule of the leading star, so no guard relies on it. */
    private static List<MaskPattern> mayStart(List<Cron> cover) {
        boolean anyDay = cover.stream().anyMatch(Expressions::leansOnAStar);
        return Expressions.patterns(cover).stream()
                .map(each -> anyDay ? each.withDates(DayRule.EVERY_DAY, each.monthMask(), each.years()) : each)
                .toList();
    }

    private List<Cron> widen(List<MaskPattern> wanted) {
        return adviceOnSeconds() != null ? List.of() : new Widening(target.grammar(), this::write).cover(wanted);
    }

    private List<Cron> write(List<MaskPattern> patterns) {
        try {
            return new Writer(new Original(source.times(), patterns, source.zone(), source.movedFrom()), target)
                    .write();
        } catch (Loss loss) {
            return List.of();
        }
    }

    private Cover cover(List<Cron> expressions, List<MaskPattern> wanted, String test, @Nullable WallTimes compared) {
        List<String> commands = new ArrayList<>();
        if (!test.equals(ShellGuard.ALWAYS)) {
            // A skipped run is no failure, which a runner would report or try again.
            commands.add(test + " || exit 0");
        }
        if (waitSeconds() > 0 || commands.isEmpty()) {
            commands.add(waitSeconds() > 0 ? "sleep " + waitSeconds() : ShellGuard.ALWAYS);
        }
        String plain = String.join("; ", commands);
        String guard = switch (shell) {
            case NONE -> null;
            case CRONTAB -> plain.replace("%", "\\%");
            case PLAIN_CRONTAB, CONTAINER -> plain;
        };
        return new Cover(expressions, guard, now -> {
            List<Note> notes = new ArrayList<>(List.of(tooOften(expressions, wanted, placement.atZone(now))));
            if (guard != null) {
                notes.addAll(needs(test));
            }
            notes.addAll(new Notes(new Original(compared, List.of(), null, null), target, expressions, placement, now)
                    .all());
            return List.copyOf(notes);
        });
    }

    /** With no wanted times it names no example. */
    private Note tooOften(List<Cron> cover, List<MaskPattern> wanted, ZonedDateTime now) {
        List<MaskPattern> extra = Patterns.minus(Expressions.patterns(cover), wanted);
        String early = "fires " + Prose.count(waitSeconds(), "second") + " early";
        if (extra.isEmpty() && waitSeconds() > 0) {
            return NoteCode.FIRES_EARLY.note("by itself, the cover " + early);
        }
        String example = Patterns.next(wanted.isEmpty() ? List.of() : extra, now.toLocalDateTime())
                .map(time -> ", next at " + Prose.time(time))
                .orElse("");
        return NoteCode.FIRES_TOO_OFTEN.note(
                "by itself, the cover " + (waitSeconds() > 0 ? early + ", and " : "") + "fires too often" + example);
    }

    private List<Note> needs(String test) {
        List<Note> notes = new ArrayList<>();
        if (shell == JobShell.CRONTAB && test.length() > LONG_GUARD) {
            notes.add(NoteCode.GUARD_NEEDS.note(
                    "cron takes under 1000 characters of a command, so put the guard and the command into a script"));
        }
        if (ShellGuard.readsTimeOfDay(test)) {
            notes.add(NoteCode.GUARD_NEEDS.note(
                    "the guard reads the time of day, so it may skip a job that starts late"));
        }
        if (ShellGuard.needsZoneData(test)) {
            notes.add(NoteCode.GUARD_NEEDS.note("the guard needs the zone database (tzdata) where it runs"));
        } else if (shell == JobShell.CONTAINER && placement.zone() == null && !test.equals(ShellGuard.ALWAYS)) {
            notes.add(NoteCode.GUARD_NEEDS.note(
                    "the guard reads the container's clock, so set TZ there to the job's zone"));
        }
        return notes;
    }
}
