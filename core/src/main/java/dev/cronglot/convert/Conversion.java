package dev.cronglot.convert;

import dev.cronglot.Cron;
import dev.cronglot.Schedule;
import dev.cronglot.internal.dialects.Platform;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.syntax.Notation;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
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

    private final Original source;
    private final Notation target;
    private final Placement placement;
    private final List<Cron> results;
    private final @Nullable Refusal refusal;

    // Kept once it is found, since the setting asks for it too. A race only finds it twice.
    private @Nullable Cover cover;

    private Conversion(
            Original source, Notation target, Placement placement, List<Cron> results, @Nullable Refusal refusal) {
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
        return unshifted(cron, named, target, Placement.of(zone, target.grammar()));
    }

    /**
     * The schedule as it is to be pasted into the target. For a platform with a zone of its own, as GitHub has UTC, it is
     * rewritten for that zone, as the zones stand from {@code now} on. Where that cannot be done, it keeps its times and
     * comes with the platform's zone {@link #setting}, if there is one.
     *
     * @throws IllegalStateException if the schedule is not {@linkplain Schedule#asCron a cron expression}
     */
    public static Conversion of(Schedule schedule, Notation target, Instant now) {
        Cron cron = schedule.cron();
        ZoneId zone = schedule.zone();
        ZoneId targetZone = target.grammar().defaultZone().orElse(null);
        if (targetZone == null) {
            // A zone that belongs to the job and not to its machine, by its text or its platform, goes with it.
            return cron.zone().isPresent()
                            || cron.defaultZone().isPresent()
                            || Platform.of(target).needsZoneStated()
                    ? unshifted(cron, zone, target, Placement.of(zone, target.grammar()))
                    : unshifted(cron, null, target, Placement.settled(zone));
        }
        Placement.Options options = Placement.options(zone, target.grammar());
        Placement kept = options.kept();
        Placement shifted = options.shifted();
        if (shifted == null) {
            return unshifted(cron, zone, target, kept);
        }
        ZoneMove move = new ZoneMove(schedule, targetZone, now);
        if (kept.setting() != null && move.failsAtAGlance()) {
            return unshifted(cron, zone, target, kept);
        }
        Conversion moved = moved(move, target, shifted, now);
        return moved.isExact() || kept.setting() == null ? moved : unshifted(cron, zone, target, kept);
    }

    /** The same instants from {@code now} on, in the target dialect and on the clock of another zone. */
    public static Conversion of(Schedule schedule, Notation target, ZoneId targetZone, Instant now) {
        return moved(
                new ZoneMove(schedule, targetZone, now), target, Placement.chosen(targetZone, target.grammar()), now);
    }

    static Conversion of(Original source, Notation target, Placement placement) {
        try {
            return new Conversion(source, target, placement, new Writer(source, target).write(), null);
        } catch (Loss loss) {
            return new Conversion(source, target, placement, List.of(), new Refusal(loss.reason(), CoverFinder::find));
        }
    }

    private static Conversion unshifted(Cron cron, @Nullable ZoneId stated, Notation target, Placement placement) {
        if (cron.notation().grammar().equals(target.grammar())) {
            Cron printed = Cron.parse(cron.toString(), target).with(cron.dstRule());
            Cron named = cron.jobName().map(printed::forJob).orElse(printed);
            if (named.text().length() <= Platform.of(target).longestText()) {
                return new Conversion(
                        new Original(cron, List.of(), null, null), target, placement, List.of(named), null);
            }
        }
        return of(new Original(cron, MaskPattern.all(cron.patterns()), stated, null), target, placement);
    }

    private static Conversion moved(ZoneMove move, Notation target, Placement placement, Instant now) {
        Schedule schedule = move.schedule;
        ZoneId zone = move.target;
        Cron cron = schedule.cron();
        try {
            return of(new Original(cron, move.patterns(), zone, schedule.zone()), target, placement);
        } catch (Loss loss) {
            Original unmoved = new Original(cron, MaskPattern.all(cron.patterns()), zone, schedule.zone());
            Refusal refusal = new Refusal(loss.reason(), finder -> finder.find(schedule, zone, now));
            return new Conversion(unmoved, target, placement, List.of(), refusal);
        }
    }

    /** Whether there are results. */
    public boolean isExact() {
        return refusal == null;
    }

    /** One expression where one is enough, several that are all needed, or none. */
    public List<Cron> results() {
        return results;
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
        List<String> texts = new ArrayList<>(results.size());
        results.forEach(result -> texts.add(result.text()));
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
            return new Notes(source, target, results, placement, now).all();
        }
        Note loss = NoteCode.NOT_EXACT.note(refusal.loss());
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
