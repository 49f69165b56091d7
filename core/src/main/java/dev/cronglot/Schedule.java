package dev.cronglot;

import java.time.Instant;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The instants at which something fires, from the year 1 to 9999. They are one fixed set of whole seconds, so all methods
 * agree wherever a question starts. A schedule is immutable and thread-safe.
 *
 * <p>{@link Cron#in} gives the schedule of an expression. Any other kind implements {@link #zone}, {@link #next} and
 * {@link #previous}, from which the rest follows. The scheduler and the adapters run every kind.
 */
public interface Schedule {
    /** The zone in which its dates and times of day are read. */
    ZoneId zone();

    /** The first firing strictly after this instant. */
    Optional<Instant> next(Instant after);

    /** The last firing strictly before this instant. */
    Optional<Instant> previous(Instant before);

    /** Whether this very instant is a firing, as none with a fraction of a second is. */
    default boolean matches(Instant instant) {
        return next(justBefore(instant)).filter(instant::equals).isPresent();
    }

    /**
     * How many firings lie at or after {@code from} and before {@code to}. The schedule of an expression computes the
     * number; the default visits each firing.
     */
    default long count(Instant from, Instant to) {
        return after(justBefore(from)).takeWhile(to::isAfter).count();
    }

    /** The firings strictly after this instant, in order and lazily. */
    default Stream<Instant> after(Instant instant) {
        return walk(instant, this::next);
    }

    /** The firings strictly before this instant, newest first and lazily. */
    default Stream<Instant> before(Instant instant) {
        return walk(instant, this::previous);
    }

    /** The expression that has exactly these firings in {@link #zone}, with its DST rule; empty for any other kind. */
    default Optional<Cron> asCron() {
        return Optional.empty();
    }

    /**
     * The expression, with the DST rule that this schedule follows.
     *
     * @throws IllegalStateException if the schedule is of another kind: see {@link #asCron}
     */
    default Cron cron() {
        return asCron().orElseThrow(() -> new IllegalStateException("this schedule is not a cron expression: " + this));
    }

    /**
     * The first run whose wall-clock time this clock change of the schedule's zone skips or repeats, if there is one. The
     * default finds none, which is right for a schedule that counts elapsed time.
     */
    default Optional<AffectedRun> firstRunAffectedBy(ZoneOffsetTransition change) {
        return Optional.empty();
    }

    /**
     * How a clock change moved this firing, or treats its time that comes twice; empty for an ordinary one. By default
     * every firing is ordinary.
     */
    default Optional<AffectedRun> clockChangeAt(Instant firing) {
        return Optional.empty();
    }

    // Nothing precedes Instant.MIN, but nothing fires there either.
    private static Instant justBefore(Instant instant) {
        return instant.equals(Instant.MIN) ? instant : instant.minusNanos(1);
    }

    private static Stream<Instant> walk(Instant start, Function<Instant, Optional<Instant>> step) {
        return Stream.iterate(step.apply(start), Optional::isPresent, last -> last.flatMap(step))
                .map(Optional::get);
    }
}
