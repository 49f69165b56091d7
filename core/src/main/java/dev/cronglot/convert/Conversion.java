package dev.cronglot.convert;

import dev.cronglot.Cron;
import dev.cronglot.Schedule;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.syntax.Notation;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A schedule written in another dialect, or the reason why it cannot be. It is never an approximation: the results have
 * been parsed back, and together have the source's wall-clock times within the years that the target can name.
 *
 * <pre>{@code
 * Conversion conversion = Conversion.of(Cron.parse("0 9 * * 1-5"), Dialect.QUARTZ);
 * conversion.results();  // [0 0 9 ? * MON-FRI]
 * }</pre>
 */
public final class Conversion {
    private final Original source;
    private final Notation target;
    private final List<Cron> results;
    private final @Nullable String loss;

    private Conversion(Original source, Notation target, List<Cron> results, @Nullable String loss) {
        this.source = source;
        this.target = target;
        this.results = results;
        this.loss = loss;
    }

    /** The same wall-clock times in the target dialect. */
    public static Conversion of(Cron cron, Notation target) {
        if (cron.notation().grammar().equals(target.grammar())) {
            Cron printed = Cron.parse(cron.toString(), target);
            Cron named = cron.jobName().map(printed::forJob).orElse(printed);
            return new Conversion(new Original(cron, List.of(), null, null), target, List.of(named), null);
        }
        return of(
                new Original(cron, MaskPattern.all(cron.patterns()), cron.zone().orElse(null), null), target);
    }

    /** The same instants from {@code now} on, in the target dialect and on the clock of another zone. */
    public static Conversion of(Schedule schedule, Notation target, ZoneId targetZone, Instant now) {
        try {
            List<MaskPattern> moved = ZoneMove.move(schedule, targetZone, now);
            return of(new Original(schedule.cron(), moved, targetZone, schedule.zone()), target);
        } catch (Loss loss) {
            return new Conversion(new Original(null, List.of(), null, null), target, List.of(), loss.getMessage());
        }
    }

    static Conversion of(Original source, Notation target) {
        try {
            return new Conversion(source, target, new Writer(source, target).write(), null);
        } catch (Loss loss) {
            return new Conversion(source, target, List.of(), loss.getMessage());
        }
    }

    /** Whether there are results. */
    public boolean isExact() {
        return loss == null;
    }

    /** One expression where one is enough, several that are all needed, or none. */
    public List<Cron> results() {
        return results;
    }

    /** What the target cannot say, where there are no results. */
    public Optional<String> loss() {
        return Optional.ofNullable(loss);
    }

    /**
     * What to know before relying on the results, or the {@link #loss}: times at which two results fire, clock changes
     * that the platforms treat differently, and the target's limits and bugs.
     *
     * @param now the present, in the zone in which the source runs
     */
    public List<String> notes(ZonedDateTime now) {
        return loss != null ? List.of(loss) : new Notes(source, target, results, now).all();
    }
}
