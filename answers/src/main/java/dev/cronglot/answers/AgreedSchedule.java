package dev.cronglot.answers;

import dev.cronglot.AffectedRun;
import dev.cronglot.Cron;
import dev.cronglot.Schedule;
import dev.cronglot.ScheduleText;
import dev.cronglot.syntax.Notation;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The schedule that an answer follows, and the dialects that it speaks for. Those agree on the wall-clock times, but
 * may part when the clocks change. English and schedule text speak for none.
 */
public record AgreedSchedule(
        String text, Schedule schedule, boolean namesItsZone, List<Notation> dialects, Request request) {
    /** No clock change reaches further than this from its instant. */
    static final Duration REACH = Duration.ofDays(1);

    static AgreedSchedule of(Cron cron, Request request) {
        return of(cron, request.schedule(cron), cron.readIn(), request);
    }

    static AgreedSchedule of(Cron cron, Schedule schedule, List<Notation> dialects, Request request) {
        return new AgreedSchedule(cron.text(), schedule, cron.zone().isPresent(), dialects, request);
    }

    static AgreedSchedule of(ScheduleText text, Request request) {
        return new AgreedSchedule(
                text.text(),
                request.schedule(text),
                request.zoneNamed() && text.zone().isPresent(),
                List.of(),
                request);
    }

    static AgreedSchedule of(String text, Request request) {
        ScheduleText words = request.scheduleText(text);
        return words != null ? of(words, request) : of(request.cron(text), request);
    }

    /** Null for English and schedule text. */
    @Nullable
    Cron cron() {
        return dialects.isEmpty() ? null : schedule.cron();
    }

    /** The schedule as it would be if this dialect had been named. */
    Schedule in(Notation dialect) {
        return request.in(dialect).schedule(text);
    }

    /** The zone that this dialect's platform would run it in, if that is not the answer's. */
    public Optional<ZoneId> otherZoneOf(Notation dialect) {
        return request.zoneNamed() || namesItsZone
                ? Optional.empty()
                : dialect.grammar().defaultZone().filter(zone -> !Request.isSameClock(zone, schedule.zone()));
    }

    /** The first gap and the first overlap at which the dialects part over a run from {@code from} to before {@code to}. */
    List<ClockDisagreement> disagreements(Instant from, Instant to) {
        if (dialects.size() < 2) {
            return List.of();
        }
        List<ClockDisagreement> found = new ArrayList<>();
        Map<Notation, Schedule> own = new LinkedHashMap<>();
        for (ZoneOffsetTransition change = nextChange(from.minus(REACH));
                change != null && change.getInstant().isBefore(to.plus(REACH)) && found.size() < 2;
                change = nextChange(change.getInstant())) {
            boolean kindSeen =
                    !found.isEmpty() && found.getFirst().run().change().isGap() == change.isGap();
            AffectedRun run =
                    kindSeen ? null : schedule.firstRunAffectedBy(change).orElse(null);
            if (run != null) {
                dialects.forEach(dialect -> own.computeIfAbsent(dialect, this::in));
                ClockDisagreement candidate = ClockDisagreement.at(run, schedule.zone(), own);
                boolean touches = Stream.concat(Stream.of(schedule), own.values().stream())
                        .anyMatch(any -> firesDuring(any, run.change(), from, to));
                if (touches && candidate.isReal()) {
                    found.add(candidate);
                }
            }
        }
        return List.copyOf(found);
    }

    /** Where the dialects part in the 13 months from this time, which hold a change of each kind. */
    List<ClockDisagreement> comingDisagreements(Instant from) {
        return disagreements(from, from.plus(Duration.ofDays(396)));
    }

    private @Nullable ZoneOffsetTransition nextChange(Instant after) {
        return schedule.zone().getRules().nextTransition(after);
    }

    /** Whether it fires, between these times, in either pass of an overlap or at the very end of a gap. */
    private boolean firesDuring(Schedule other, ZoneOffsetTransition change, Instant from, Instant to) {
        Duration length = change.getDuration().abs();
        Instant start =
                change.isGap() ? change.getInstant() : change.getInstant().minus(length);
        Instant end = change.getInstant().plus(change.isGap() ? Duration.ofSeconds(1) : length);
        return other.zone().equals(schedule.zone())
                && other.count(start.isAfter(from) ? start : from, end.isBefore(to) ? end : to) > 0;
    }
}
