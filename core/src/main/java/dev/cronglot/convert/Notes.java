package dev.cronglot.convert;

import dev.cronglot.AffectedRun;
import dev.cronglot.ClockEffect;
import dev.cronglot.Cron;
import dev.cronglot.Schedule;
import dev.cronglot.calendar.Field;
import dev.cronglot.calendar.Years;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.search.ClockChanges;
import dev.cronglot.internal.search.Patterns;
import dev.cronglot.lint.Linter;
import dev.cronglot.syntax.DayJoin;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.FieldSyntax;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.Notation;
import dev.cronglot.text.Prose;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.zone.ZoneOffsetTransition;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What an exact conversion still leaves to be said. */
final class Notes {
    // The hours from 1 to 3, in which most zones change their clocks.
    private static final int USUAL_HOURS = 0b1110;

    private final Original source;
    private final Grammar target;
    private final List<Cron> results;
    private final ZonedDateTime now;
    private final Set<String> notes = new LinkedHashSet<>();

    Notes(Original source, Notation target, List<Cron> results, ZonedDateTime now) {
        this.source = source;
        this.target = target.grammar();
        this.results = results;
        this.now = source.zone() == null ? now : now.withZoneSameInstant(source.zone());
    }

    List<String> all() {
        if (results.size() > 1) {
            several();
        }
        if (source.zone() != null && results.get(0).zone().isEmpty()) {
            notes.add("the times are those of " + source.zone() + ", which " + target
                    + " cannot say in the expression: the job must run in that zone");
        }
        years();
        Cron cron = source.cron();
        if (cron != null && !cron.needsJobName()) {
            clockChanges(cron);
        }
        Linter linter = Linter.using(Clock.fixed(now.toInstant(), now.getZone()));
        for (Cron result : results) {
            if (target.dayJoin() == DayJoin.LEADING_STAR
                    && leansOnAStar(result.text().split(" ", -1))) {
                notes.add("the star at the start of a day field is what makes both day fields count; keep it there");
            }
            linter.checkPlatform(result).forEach(finding -> notes.add(finding.message()));
        }
        return List.copyOf(notes);
    }

    private static boolean leansOnAStar(String[] fields) {
        return fields.length == 5
                && !fields[2].equals("*")
                && !fields[4].equals("*")
                && (fields[2].startsWith("*") || fields[4].startsWith("*"));
    }

    private void several() {
        if (target.has(Feature.LINES)) {
            notes.add("put these " + results.size() + " lines into one trigger");
            return;
        }
        List<MaskPattern> earlier = new ArrayList<>();
        List<MaskPattern> twice = new ArrayList<>();
        for (Cron result : results) {
            twice.addAll(Patterns.and(earlier, MaskPattern.all(result.patterns())));
            earlier.addAll(MaskPattern.all(result.patterns()));
        }
        notes.add(target + " needs " + (results.size() == 2 ? "both" : "all " + results.size()) + " expressions; "
                + Patterns.next(twice, now.toLocalDateTime())
                        .map(time -> "they sometimes fire together, next at " + Prose.time(time)
                                + ", so the job would run twice")
                        .orElse("they never fire together"));
    }

    private void years() {
        FieldSyntax syntax = target.field(Field.YEAR);
        for (MaskPattern pattern : source.patterns()) {
            Years years = pattern.years();
            if (!years.isAll() && (years.ceiling(Years.MIN) < syntax.min() || years.floor(Years.MAX) > syntax.max())) {
                notes.add(target + " can name only the years " + syntax.values()
                        + "; the source also fires outside them");
            }
        }
    }

    private void clockChanges(Cron cron) {
        ZoneId movedFrom = source.movedFrom();
        if (movedFrom != null) {
            afterMove(cron.in(movedFrom));
            return;
        }
        boolean changes = ClockChanges.next(now.getZone(), now.toInstant()) != null;
        for (Cron result : results) {
            if (changes) {
                for (Comparison.ClockChangeDifference difference :
                        Comparison.of(cron, result).clockChangeDifferences(now)) {
                    AffectedRun run = difference.first();
                    part(
                            Prose.clockChange(run.time(), run.change(), now.getZone()),
                            cron,
                            run.effect(),
                            difference.second().effect());
                }
            } else if (cron.zone().isEmpty()
                    && (Patterns.hourMask(MaskPattern.all(result.patterns())) & USUAL_HOURS) != 0) {
                // This zone has no clock changes, but the job may be meant for one that has.
                part(
                        "in a zone with daylight saving, when a clock change skips the time of a run",
                        cron,
                        inGap(cron),
                        inGap(result));
                part(
                        "in a zone with daylight saving, when a clock change repeats the time of a run",
                        cron,
                        inOverlap(cron),
                        inOverlap(result));
            }
        }
    }

    private void part(String when, Cron cron, ClockEffect before, ClockEffect after) {
        if (before != after) {
            String from = cron.dstRule() == cron.notation().grammar().dstRule()
                    ? cron.notation().grammar().name()
                    : "the source";
            notes.add(when + ": " + from + " " + before.description() + ", but " + target + " " + after.description());
        }
    }

    private static ClockEffect inGap(Cron cron) {
        return ClockEffect.inGap(cron.dstRule(), cron.isFixedTime());
    }

    private static ClockEffect inOverlap(Cron cron) {
        return ClockEffect.inOverlap(cron.dstRule(), cron.isFixedTime());
    }

    /** In two zones the rules have no common ground, so the runs around the coming changes are compared as instants. */
    private void afterMove(Schedule schedule) {
        for (ZoneId zone : List.of(schedule.zone(), now.getZone())) {
            ZoneOffsetTransition change = ClockChanges.next(zone, now.toInstant());
            for (int seen = 0;
                    change != null && seen < 2;
                    seen++, change = ClockChanges.next(zone, change.getInstant())) {
                Instant from = change.getInstant().minus(Duration.ofHours(3));
                Instant to = change.getInstant().plus(Duration.ofHours(3));
                List<Instant> before =
                        schedule.after(from).takeWhile(to::isAfter).toList();
                List<Instant> after = results.stream()
                        .flatMap(result -> result.in(now.getZone()).after(from).takeWhile(to::isAfter))
                        .distinct()
                        .sorted()
                        .toList();
                if (!before.equals(after)) {
                    LocalDateTime date = change.getDateTimeBefore();
                    notes.add("the two treat the clock change of " + Prose.date(date.toLocalDate()) + " in " + zone
                            + " differently, so a run near it is lost, added or moved");
                }
            }
        }
    }
}
