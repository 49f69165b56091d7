package dev.cronglot.convert;

import dev.cronglot.Cron;
import dev.cronglot.Schedule;
import dev.cronglot.ScheduleText;
import dev.cronglot.calendar.Field;
import dev.cronglot.internal.dialects.Platform;
import dev.cronglot.internal.schedule.AbstractSchedule;
import dev.cronglot.internal.schedule.PatternSchedule;
import dev.cronglot.internal.search.Patterns;
import dev.cronglot.syntax.Notation;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A schedule written in another dialect, or the reason why it cannot be. The results are never an approximation: they have
 * been parsed back, and together have the source's times within the years that the target can name. Where there are
 * none, there is mostly a {@link #cover}.
 *
 * <pre>{@code
 * Cron cron = Cron.parse("0 8 * * 1-5");
 * Conversion.of(cron, Dialect.QUARTZ).results();                  // [0 0 8 ? * MON-FRI]
 * Conversion.of(cron.in(tokyo), Dialect.GITHUB, now).results();   // [0 23 * * SUN-THU], as GitHub runs in UTC
 * }</pre>
 */
public final class Conversion {
    /** Why there are no results, and how to look for a cover, which is slow and so waits until it is asked for. */
    private record Refusal(String loss, Function<CoverFinder, Optional<Cover>> cover) {}

    private static final Original NOTHING = new Original(null, List.of(), null, null);
    private static final Placement NOWHERE = new Placement(null, null, null);

    private final Original source;
    private final Notation target;
    private final Placement placement;
    private final List<Cron> results;
    private final @Nullable Refusal refusal;

    /** The result, where it is an interval and no cron expression. */
    private final @Nullable String interval;

    private final List<Note> ownNotes;

    // Kept once it is found, since the setting asks for it too. A race only finds it twice.
    private @Nullable Cover cover;

    private Conversion(
            Original source, Notation target, Placement placement, List<Cron> results, @Nullable Refusal refusal) {
        this(source, target, placement, results, refusal, null, List.of());
    }

    private Conversion(
            Original source,
            Notation target,
            Placement placement,
            List<Cron> results,
            @Nullable Refusal refusal,
            @Nullable String interval,
            List<Note> ownNotes) {
        this.interval = interval;
        this.ownNotes = ownNotes;
        this.source = source;
        this.target = target;
        this.placement = placement;
        this.results = results;
        this.refusal = refusal;
    }

    /** The same wall-clock times in the target dialect. Nothing is shifted, whatever zone the target runs in. */
    public static Conversion of(Cron cron, Notation target) {
        ZoneId named = cron.zone().orElse(null);
        ZoneId zone = named != null ? named : cron.defaultZone().orElse(null);
        return unshifted(WallTimes.of(cron), named, target, Placement.of(zone, target.grammar()));
    }

    /**
     * The schedule as it is to be pasted into the target. For a platform with a zone of its own, as GitHub has UTC, it is
     * rewritten for that zone, as the zones stand from {@code now} on. Where that cannot be done, it keeps its times and
     * comes with the platform's zone {@link #setting}, if there is one.
     *
     * <p>A schedule of another kind than an expression's is converted if patterns have exactly its firings from now on.
     */
    public static Conversion of(Schedule schedule, Notation target, Instant now) {
        Cron cron = schedule.asCron().orElse(null);
        return cron == null
                ? of(schedule, target, now, false)
                : placed(
                        WallTimes.of(cron),
                        schedule.zone(),
                        cron.zone().isPresent() || cron.defaultZone().isPresent(),
                        target,
                        now);
    }

    /**
     * English or a schedule's text, as it is to be pasted into the target. A platform's interval with no start becomes the
     * target's own, if it has one.
     *
     * @param zone for a text that names none; if it is null, nothing is shifted
     */
    public static Conversion of(ScheduleText text, Notation target, @Nullable ZoneId zone, Instant now) {
        return TextConversion.of(text, target, zone, now);
    }

    /** @param zoneIsItsOwn whether the zone belongs to the job and not to its machine, and so goes with it */
    static Conversion of(Schedule schedule, Notation target, Instant now, boolean zoneIsItsOwn) {
        return reduced(schedule, target, now, times -> placed(times, schedule.zone(), zoneIsItsOwn, target, now));
    }

    /** For a schedule whose zone only stands in for one that is not known. */
    static Conversion zoneless(Schedule schedule, Notation target, Instant now) {
        return reduced(
                schedule, target, now, times -> unshifted(times, null, target, Placement.of(null, target.grammar())));
    }

    static Conversion ofInterval(String interval, Notation target) {
        return new Conversion(NOTHING, target, NOWHERE, List.of(), null, interval, List.of());
    }

    /** With this note before the others, if there are results. */
    Conversion withNote(Note note) {
        List<Note> notes = Stream.concat(ownNotes.stream(), Stream.of(note)).toList();
        return new Conversion(source, target, placement, results, refusal, interval, notes);
    }

    private Conversion withLoss(String loss) {
        return refusal == null
                ? this
                : new Conversion(source, target, placement, results, new Refusal(loss, refusal.cover()));
    }

    private static Conversion reduced(
            Schedule schedule, Notation target, Instant now, Function<WallTimes, Conversion> convert) {
        try {
            WallTimes times = WallTimes.of(schedule, AbstractSchedule.clamp(now.getEpochSecond()));
            if (times.cron() == null && times.patterns().isEmpty()) {
                throw new Loss("it has no run to come");
            }
            Conversion conversion = convert.apply(times);
            boolean lacksYears = !target.grammar().has(Field.YEAR)
                    && times.cron() == null
                    && !(schedule instanceof PatternSchedule)
                    && !Patterns.haveAllYears(times.patterns());
            return lacksYears
                    ? conversion.withLoss(target + " has no year field, so it cannot keep to the schedule's dates")
                    : conversion;
        } catch (Loss loss) {
            return new Conversion(
                    NOTHING, target, NOWHERE, List.of(), new Refusal(loss.reason(), finder -> Optional.empty()));
        }
    }

    private static Conversion placed(WallTimes times, ZoneId zone, boolean zoneIsItsOwn, Notation target, Instant now) {
        ZoneId targetZone = target.grammar().defaultZone().orElse(null);
        if (targetZone == null) {
            return zoneIsItsOwn || Platform.of(target).needsZoneStated()
                    ? unshifted(times, zone, target, Placement.of(zone, target.grammar()))
                    : unshifted(times, null, target, Placement.settled(zone));
        }
        Placement.Options options = Placement.options(zone, target.grammar());
        Placement kept = options.kept();
        Placement shifted = options.shifted();
        if (shifted == null) {
            return unshifted(times, zone, target, kept);
        }
        ZoneMove move = new ZoneMove(times, zone, targetZone, now);
        if (kept.setting() != null && move.failsAtAGlance()) {
            return unshifted(times, zone, target, kept);
        }
        Conversion moved = moved(move, target, shifted, now);
        return moved.isExact() || kept.setting() == null ? moved : unshifted(times, zone, target, kept);
    }

    /** The same instants from {@code now} on, in the target dialect and on the clock of another zone. */
    public static Conversion of(Schedule schedule, Notation target, ZoneId targetZone, Instant now) {
        Placement placement = Placement.chosen(targetZone, target.grammar());
        return reduced(
                schedule,
                target,
                now,
                times -> moved(new ZoneMove(times, schedule.zone(), targetZone, now), target, placement, now));
    }

    static Conversion of(Original source, Notation target, Placement placement) {
        try {
            return new Conversion(source, target, placement, new Writer(source, target).write(), null);
        } catch (Loss loss) {
            return new Conversion(source, target, placement, List.of(), new Refusal(loss.reason(), CoverFinder::find));
        }
    }

    private static Conversion unshifted(
            WallTimes times, @Nullable ZoneId stated, Notation target, Placement placement) {
        Cron cron = times.cron();
        if (cron != null && cron.notation().grammar().equals(target.grammar())) {
            Cron printed = Cron.parse(cron.toString(), target).with(cron.dstRule());
            Cron named = cron.jobName().map(printed::forJob).orElse(printed);
            if (named.text().length() <= Platform.of(target).longestText()) {
                return new Conversion(
                        new Original(times, List.of(), null, null), target, placement, List.of(named), null);
            }
        }
        return of(new Original(times, times.patterns(), stated, null), target, placement);
    }

    private static Conversion moved(ZoneMove move, Notation target, Placement placement, Instant now) {
        Schedule schedule = move.schedule;
        ZoneId zone = move.target;
        WallTimes times = move.times;
        try {
            return of(new Original(times, move.patterns(), zone, schedule.zone()), target, placement);
        } catch (Loss loss) {
            Original unmoved = new Original(times, times.patterns(), zone, schedule.zone());
            Refusal refusal = new Refusal(loss.reason(), finder -> finder.find(schedule, zone, now));
            return new Conversion(unmoved, target, placement, List.of(), refusal);
        }
    }

    /** Whether there are results. */
    public boolean isExact() {
        return refusal == null;
    }

    /** One expression where one is enough, several that are all needed, or none. An interval is only among the {@link #texts}. */
    public List<Cron> results() {
        return results;
    }

    /** The text of each result, or that of an interval such as {@code rate(5 minutes)}. */
    public List<String> texts() {
        List<String> texts = new ArrayList<>(results.size());
        results.forEach(result -> texts.add(result.text()));
        return interval == null ? Collections.unmodifiableList(texts) : List.of(interval);
    }

    /**
     * The platform's zone setting, such as GitHub's {@code timezone: Europe/Paris}, where the results or the cover have
     * the right times only with it.
     */
    public Optional<String> setting() {
        return Optional.ofNullable(placement.setting()).filter(setting -> isExact() || cover().isPresent());
    }

    /** The results, one to a line, or with their {@link #setting} as the platform's configuration has them. */
    public String text() {
        List<String> texts = texts();
        String setting = placement.setting();
        return setting == null || texts.isEmpty()
                ? String.join("\n", texts)
                : Platform.of(target).withZoneSetting(texts, setting);
    }

    /** What the target cannot say, where there are no results. */
    public Optional<String> loss() {
        return refusal == null ? Optional.empty() : Optional.of(refusal.loss());
    }

    /**
     * Where there are no results, expressions that fire whenever the source does and as little more as they can. There
     * are none where even that cannot be had, as for several runs a minute in a dialect without seconds.
     */
    public Optional<Cover> cover() {
        Cover known = cover;
        if (known == null && refusal != null) {
            known = refusal.cover()
                    .apply(new CoverFinder(source, target, placement))
                    .orElse(null);
            cover = known;
        }
        return Optional.ofNullable(known);
    }

    /**
     * What to know before relying on the results: their zone, times at which two of them fire, clock changes that the
     * platforms treat differently, and the target's limits and bugs. Where there are none, the first is the {@link #loss}.
     *
     * @param now the present, in the zone in which the source runs
     */
    public List<Note> noteDetails(ZonedDateTime now) {
        if (refusal == null) {
            List<Note> notes = interval != null ? List.of() : new Notes(source, target, results, placement, now).all();
            return ownNotes.isEmpty()
                    ? notes
                    : Stream.concat(ownNotes.stream(), notes.stream()).toList();
        }
        Note loss = NoteCode.NOT_EXACT.note(refusal.loss());
        if (source.patterns().isEmpty() && source.times() == null) {
            return List.of(
                    loss,
                    NoteCode.RUN_WITH_CRONGLOT.note(
                            "cronglot runs any schedule: in a crontab as @(schedule) command, and in Java"));
        }
        Note advice = new CoverFinder(source, target, placement).adviceOnSeconds();
        if (advice == null && source.movedFrom() != null && cover().isEmpty()) {
            advice = NoteCode.NO_COVER.note(
                    "nor is there a cover: no guard could tell the runs near a clock change apart");
        }
        return advice == null ? List.of(loss) : List.of(loss, advice);
    }

    /** The messages of {@link #noteDetails}. */
    public List<String> notes(ZonedDateTime now) {
        return noteDetails(now).stream().map(Note::message).toList();
    }
}
