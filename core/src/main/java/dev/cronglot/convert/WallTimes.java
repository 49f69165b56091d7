package dev.cronglot.convert;

import dev.cronglot.Cron;
import dev.cronglot.Schedule;
import dev.cronglot.calendar.DstRule;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.schedule.AbstractSchedule;
import dev.cronglot.internal.schedule.PatternSchedule;
import dev.cronglot.internal.schedule.Union;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Wall-clock times with their rules for clock changes: those of an expression, or what {@link Reduction} has made of
 * another schedule.
 *
 * @param parts none if there is an expression
 */
record WallTimes(@Nullable Cron cron, List<PatternSchedule> parts) {
    static WallTimes of(Cron cron) {
        return new WallTimes(cron, List.of());
    }

    /** @param from the epoch second before which its firings do not matter */
    static WallTimes of(Schedule schedule, long from) throws Loss {
        Cron cron = schedule.asCron().orElse(null);
        return cron != null
                ? of(cron)
                : new WallTimes(null, new Reduction(schedule.zone(), from).of(AbstractSchedule.of(schedule)));
    }

    List<MaskPattern> patterns() {
        return cron != null
                ? MaskPattern.all(cron.patterns())
                : parts.stream().flatMap(part -> part.patterns().stream()).toList();
    }

    /** The zone that its expression names. */
    Optional<ZoneId> zone() {
        return cron == null ? Optional.empty() : cron.zone();
    }

    Schedule in(ZoneId zone) {
        return cron != null
                ? cron.in(zone)
                : Union.of(
                        parts.stream()
                                .<AbstractSchedule>map(part -> PatternSchedule.of(part.patterns(), zone, part.rule()))
                                .toList(),
                        zone);
    }

    /** The rule in force; null if its parts have different ones. */
    @Nullable
    DstRule rule() {
        if (cron != null) {
            return cron.dstRuleInForce();
        }
        return parts.stream().allMatch(part -> part.rule() == parts.getFirst().rule())
                ? parts.getFirst().rule()
                : null;
    }

    /** What a note calls it. */
    String name() {
        return cron != null && cron.dstRule() == cron.notation().grammar().dstRule()
                ? cron.notation().grammar().name()
                : "the source";
    }
}
