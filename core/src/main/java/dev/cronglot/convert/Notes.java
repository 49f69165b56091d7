package dev.cronglot.convert;

import dev.cronglot.AffectedRun;
import dev.cronglot.ClockEffect;
import dev.cronglot.Cron;
import dev.cronglot.Schedule;
import dev.cronglot.calendar.DstRule;
import dev.cronglot.calendar.Field;
import dev.cronglot.calendar.Years;
import dev.cronglot.internal.dialects.Platform;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.search.ClockChanges;
import dev.cronglot.internal.search.Patterns;
import dev.cronglot.lint.Finding;
import dev.cronglot.lint.Linter;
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
import java.util.List;
import java.util.Optional;

/** What an exact conversion still leaves to be said. */
final class Notes {
    // The hours from 1 to 3, in which most zones change their clocks.
    private static final int USUAL_HOURS = 0b1110;

    private static final Duration NEAR = Duration.ofHours(3);
    private static final int DAY = 86_400;

    private final Original source;
    private final Grammar target;
    private final List<Cron> results;
    private final Placement placement;
    private final ZonedDateTime now;
    private final List<Note> notes = new ArrayList<>(4);

    Notes(Original source, Notation target, List<Cron> results, Placement placement, ZonedDateTime now) {
        this.source = source;
        this.target = target.grammar();
        this.results = results;
        this.placement = placement;
        this.now = placement.atZone(now);
    }

    List<Note> all() {
        if (results.size() > 1) {
            several();
        }
        if (placement.note() != null && results.getFirst().zone().isEmpty() && !movedOntoItself()) {
            add(placement.note());
        }
        if (!Patterns.haveAllYears(source.patterns())) {
            years();
        }
        Cron cron = source.cron();
        if (source.times() != null && (cron == null || !cron.needsJobName())) {
            clockChanges(source.times());
        }
        if (cron != null && Platform.of(cron.notation()).misreadsSomeText()) {
            linter().checkPlatform(cron).stream()
                    .filter(Finding::isMisreading)
                    .forEach(bug -> add(
                            NoteCode.SOURCE_MISREAD,
                            "the result follows the source's text, and not this bug: " + bug.message()));
        }
        for (Cron result : results) {
            if (Expressions.leansOnAStar(result)) {
                add(
                        NoteCode.KEEP_STAR,
                        "the star at the start of a day field is what makes both day fields count; keep it there");
            }
            if (mayHaveFindings(result)) {
                for (Finding finding : linter().checkPlatform(result)) {
                    add(new Note(finding.kind(), finding.severity(), finding.message()));
                }
            }
        }
        return List.copyOf(notes);
    }

    private Linter linter() {
        return Linter.using(Clock.fixed(now.toInstant(), now.getZone()));
    }

    /** A source that is only printed again has no patterns here, and may hold anything that its dialect takes. */
    private boolean mayHaveFindings(Cron result) {
        return source.patterns().isEmpty()
                || Platform.of(target)
                        .mayObjectToWritten(
                                result.text(),
                                MaskPattern.all(result.patterns()).getFirst());
    }

    private void add(NoteCode code, String message) {
        add(code.note(message));
    }

    private void add(Note note) {
        if (!notes.contains(note)) {
            notes.add(note);
        }
    }

    /** Whether the times are the same in both zones, as those of every quarter of an hour are. */
    private boolean movedOntoItself() {
        WallTimes times = source.times();
        return times != null
                && source.movedFrom() != null
                && placement.setting() == null
                && source.patterns().equals(times.patterns());
    }

    private void several() {
        Optional<String> trigger = Platform.of(target).commonTrigger();
        if (trigger.isPresent()) {
            add(NoteCode.SEVERAL_EXPRESSIONS, "put these " + results.size() + " lines into one " + trigger.get());
            return;
        }
        String needs = target + " needs " + (results.size() == 2 ? "both" : "all " + results.size()) + " expressions; ";
        Patterns.next(Expressions.sharedTimes(results), now.toLocalDateTime())
                .ifPresentOrElse(
                        time -> add(
                                NoteCode.RUNS_TWICE,
                                needs + "they sometimes fire together, next at " + Prose.time(time)
                                        + ", so the job would run twice"),
                        () -> add(NoteCode.SEVERAL_EXPRESSIONS, needs + "they never fire together"));
    }

    private void years() {
        FieldSyntax syntax = target.field(Field.YEAR);
        for (MaskPattern pattern : source.patterns()) {
            Years years = pattern.years();
            if (!years.isAll() && (years.ceiling(Years.MIN) < syntax.min() || years.floor(Years.MAX) > syntax.max())) {
                add(
                        NoteCode.YEARS_CUT,
                        target + " can name only the years " + syntax.values()
                                + "; the source also fires outside them");
            }
        }
    }

    private void clockChanges(WallTimes times) {
        ZoneId movedFrom = source.movedFrom();
        if (movedFrom != null) {
            afterMove(times.in(movedFrom));
            return;
        }
        boolean changes = ClockChanges.next(now.getZone(), now.toInstant()) != null;
        DstRule rule = times.rule();
        for (Cron written : results) {
            // A chosen rule is not part of the text, so the platform will follow its own.
            Cron result = written.with(target.dstRule());
            if (changes) {
                for (Comparison.ClockChangeDifference difference :
                        Comparison.clockChangeDifferences(times, WallTimes.of(result), now)) {
                    AffectedRun run = difference.first();
                    part(
                            Prose.clockChange(run.time(), run.change(), now.getZone()),
                            times,
                            run.effect(),
                            difference.second().effect());
                }
            } else if (placement.zone() == null
                    && rule != null
                    && target.defaultZone().isEmpty()
                    && (Patterns.hourMask(MaskPattern.all(result.patterns())) & USUAL_HOURS) != 0) {
                // This zone has no clock changes, but the job may be meant for one that has.
                part(
                        "in a zone with daylight saving, when a clock change skips the time of a run",
                        times,
                        ClockEffect.inGap(rule, true),
                        ClockEffect.inGap(result.dstRuleInForce(), true));
                part(
                        "in a zone with daylight saving, when a clock change repeats the time of a run",
                        times,
                        ClockEffect.inOverlap(rule, true),
                        ClockEffect.inOverlap(result.dstRuleInForce(), true));
            }
        }
    }

    private void part(String when, WallTimes times, ClockEffect before, ClockEffect after) {
        if (before != after) {
            add(
                    NoteCode.CLOCK_CHANGE,
                    when + ": " + times.name() + " " + before.description() + ", but " + target + " "
                            + after.description());
        }
    }

    /** In two zones the rules have no common ground, so the runs around the coming changes are compared as instants. */
    private void afterMove(Schedule schedule) {
        for (ZoneId zone : List.of(schedule.zone(), now.getZone())) {
            ZoneOffsetTransition change = ClockChanges.next(zone, now.toInstant());
            for (int seen = 0;
                    change != null && seen < 2;
                    seen++, change = ClockChanges.next(zone, change.getInstant())) {
                Instant from = change.getInstant().minus(NEAR);
                Instant to = change.getInstant().plus(NEAR);
                if (agreeByTheClock(schedule, from, to)) {
                    continue;
                }
                List<Instant> before = Expressions.firings(schedule, from, to);
                List<Instant> after = Expressions.firings(results, now.getZone(), from, to);
                if (!before.equals(after)) {
                    LocalDateTime date = change.getDateTimeBefore();
                    add(
                            NoteCode.CLOCK_CHANGE,
                            "the two treat the clock change of " + Prose.date(date.toLocalDate()) + " in " + zone
                                    + " differently, so a run near it is lost, added or moved");
                }
            }
        }
    }

    /** The move has shown that the two clocks name the same instants from now on, so only a DST rule can part them. */
    private boolean agreeByTheClock(Schedule schedule, Instant from, Instant to) {
        boolean agree = from.getEpochSecond() >= now.toEpochSecond()
                && Patterns.haveAllYears(source.patterns())
                && followsItsClock(schedule, from, to);
        for (int i = 0; agree && i < results.size(); i++) {
            agree = followsItsClock(results.get(i).in(now.getZone()), from, to);
        }
        return agree;
    }

    /** Whether, between these instants, it fires just when its clock shows one of its times. */
    private static boolean followsItsClock(Schedule schedule, Instant from, Instant to) {
        // A change just outside can reach in.
        for (ZoneOffsetTransition change = ClockChanges.next(schedule.zone(), from.minusSeconds(DAY));
                change != null && change.toEpochSecond() < to.getEpochSecond() + DAY;
                change = ClockChanges.next(schedule.zone(), change.getInstant())) {
            AffectedRun run = schedule.firstRunAffectedBy(change).orElse(null);
            if (run != null && run.effect() != ClockEffect.SKIPPED && run.effect() != ClockEffect.REPEATED) {
                return false;
            }
        }
        return true;
    }
}
