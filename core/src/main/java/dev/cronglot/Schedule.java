package dev.cronglot;

import dev.cronglot.calendar.DstRule;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.search.ClockChanges;
import dev.cronglot.internal.search.Direction;
import dev.cronglot.internal.search.Patterns;
import dev.cronglot.internal.search.WallSearch;
import dev.cronglot.internal.search.ZoneSearch;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The instants at which a {@link Cron} fires in a zone, from the year 1 to 9999. They are one fixed set of whole seconds,
 * so all methods agree wherever a question starts. It is immutable and thread-safe.
 */
public final class Schedule {
    private final Cron cron;
    private final MaskPattern[] patterns;
    private final ZoneId zone;
    private final DstRule rule;
    private final int zoneKey;
    private final int fixedOffset;

    Schedule(Cron cron, ZoneId zone) {
        this.cron = cron;
        this.patterns = cron.resolved();
        this.zone = zone;
        this.rule = cron.effectiveRule();
        this.zoneKey = ZoneSearch.key(zone);
        this.fixedOffset = ZoneSearch.fixedOffset(zone);
    }

    /** The expression, with the DST rule that this schedule follows. */
    public Cron cron() {
        return cron;
    }

    /** The zone in which the fields are read. */
    public ZoneId zone() {
        return zone;
    }

    /** The first firing strictly after this instant. */
    public Optional<Instant> next(Instant after) {
        return instant(seek(after.getEpochSecond() + 1, Direction.FORWARD));
    }

    /** The last firing strictly before this instant. */
    public Optional<Instant> previous(Instant before) {
        return instant(seek(ceiling(before) - 1, Direction.BACKWARD));
    }

    /** Whether this very instant is a firing, as none with a fraction of a second is. */
    public boolean matches(Instant instant) {
        return instant.getNano() == 0 && seek(instant.getEpochSecond(), Direction.FORWARD) == instant.getEpochSecond();
    }

    /** How many firings lie at or after {@code from} and before {@code to}. They are computed, not listed. */
    public long count(Instant from, Instant to) {
        return ZoneSearch.count(patterns, zone, rule, ceiling(from), ceiling(to));
    }

    /** The firings strictly after this instant, in order and lazily. */
    public Stream<Instant> after(Instant instant) {
        return walk(instant, this::next);
    }

    /** The firings strictly before this instant, newest first and lazily. */
    public Stream<Instant> before(Instant instant) {
        return walk(instant, this::previous);
    }

    /** The first run whose time this clock change of the schedule's zone skips or repeats, if there is one. */
    public Optional<AffectedRun> firstRunAffectedBy(ZoneOffsetTransition change) {
        LocalDateTime from = ClockChanges.start(change);
        return Patterns.next(MaskPattern.all(cron.patterns()), from.minusSeconds(1))
                .filter(from.plusSeconds(ClockChanges.length(change))::isAfter)
                .map(time -> new AffectedRun(change, time, effect(change, time)));
    }

    /** How a clock change moved this firing, or treats its time that comes twice; empty for an ordinary one. */
    public Optional<AffectedRun> clockChangeAt(Instant firing) {
        if (ZoneSearch.isCalm(zone, firing.getEpochSecond()) || !matches(firing)) {
            return Optional.empty();
        }
        LocalDateTime time = LocalDateTime.ofInstant(firing, zone);
        ZoneOffsetTransition overlap = zone.getRules().getTransition(time);
        return overlap != null
                ? Optional.of(new AffectedRun(overlap, time, effect(overlap, time)))
                : Optional.ofNullable(ClockChanges.next(zone, firing.minusSeconds(1)))
                        .flatMap(this::firstRunAffectedBy)
                        .filter(run -> run.effect() == ClockEffect.MOVED);
    }

    private ClockEffect effect(ZoneOffsetTransition change, LocalDateTime time) {
        if (change.isGap()) {
            return ZoneSearch.makesUp(zone, rule, change.toEpochSecond()) ? ClockEffect.MOVED : ClockEffect.SKIPPED;
        }
        boolean first = matches(time.toInstant(change.getOffsetBefore()));
        boolean second = matches(time.toInstant(change.getOffsetAfter()));
        return !first ? ClockEffect.SECOND_PASS : second ? ClockEffect.REPEATED : ClockEffect.FIRST_PASS;
    }

    private static Stream<Instant> walk(Instant start, Function<Instant, Optional<Instant>> step) {
        return Stream.iterate(step.apply(start), Optional::isPresent, last -> last.flatMap(step))
                .map(Optional::get);
    }

    private long seek(long from, Direction direction) {
        return fixedOffset == ZoneSearch.CHANGING
                ? ZoneSearch.seek(patterns, zone, zoneKey, rule, from, direction)
                : ZoneSearch.seek(patterns, fixedOffset, from, direction);
    }

    private static long ceiling(Instant instant) {
        return instant.getEpochSecond() + (instant.getNano() == 0 ? 0 : 1);
    }

    private static Optional<Instant> instant(long second) {
        return second == WallSearch.NONE ? Optional.empty() : Optional.of(Instant.ofEpochSecond(second));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Schedule that && zone.equals(that.zone) && cron.equals(that.cron);
    }

    @Override
    public int hashCode() {
        return Objects.hash(cron, zone);
    }

    @Override
    public String toString() {
        return cron + " in " + zone;
    }
}
