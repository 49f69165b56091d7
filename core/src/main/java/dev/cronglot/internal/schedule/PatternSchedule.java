package dev.cronglot.internal.schedule;

import dev.cronglot.AffectedRun;
import dev.cronglot.ClockEffect;
import dev.cronglot.Cron;
import dev.cronglot.Schedule;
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
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The firings of a {@link Cron} in a zone, which the search finds and counts without listing them. */
public final class PatternSchedule implements Schedule {
    private final Cron cron;
    private final MaskPattern[] patterns;
    private final ZoneId zone;
    private final DstRule rule;
    private final int zoneKey;
    private final int fixedOffset;

    public PatternSchedule(Cron cron, MaskPattern[] patterns, ZoneId zone) {
        this.cron = cron;
        this.patterns = patterns;
        this.zone = zone;
        this.rule = cron.dstRuleInForce();
        this.zoneKey = ZoneSearch.key(zone);
        this.fixedOffset = ZoneSearch.fixedOffset(zone);
    }

    @Override
    public Optional<Cron> asCron() {
        return Optional.of(cron);
    }

    @Override
    public ZoneId zone() {
        return zone;
    }

    @Override
    public Optional<Instant> next(Instant after) {
        return instant(seek(after.getEpochSecond() + 1, Direction.FORWARD));
    }

    @Override
    public Optional<Instant> previous(Instant before) {
        return instant(seek(ceiling(before) - 1, Direction.BACKWARD));
    }

    @Override
    public boolean matches(Instant instant) {
        return instant.getNano() == 0 && seek(instant.getEpochSecond(), Direction.FORWARD) == instant.getEpochSecond();
    }

    @Override
    public long count(Instant from, Instant to) {
        return ZoneSearch.count(patterns, zone, rule, ceiling(from), ceiling(to));
    }

    @Override
    public Optional<AffectedRun> firstRunAffectedBy(ZoneOffsetTransition change) {
        long from = ClockChanges.start(change).toEpochSecond(ZoneOffset.UTC);
        long wall = Patterns.seek(patterns, from);
        return wall == WallSearch.NONE || wall >= from + ClockChanges.length(change)
                ? Optional.empty()
                : Optional.of(
                        new AffectedRun(change, LocalDateTime.ofEpochSecond(wall, 0, ZoneOffset.UTC), effect(change)));
    }

    @Override
    public Optional<AffectedRun> clockChangeAt(Instant firing) {
        if (ZoneSearch.isCalm(zone, firing.getEpochSecond()) || !matches(firing)) {
            return Optional.empty();
        }
        LocalDateTime time = LocalDateTime.ofInstant(firing, zone);
        ZoneOffsetTransition overlap = zone.getRules().getTransition(time);
        return overlap != null
                ? Optional.of(new AffectedRun(overlap, time, effect(overlap)))
                : Optional.ofNullable(zone.getRules().previousTransition(firing.plusSeconds(1)))
                        .flatMap(this::firstRunAffectedBy)
                        .filter(run -> run.movedTo().equals(Optional.of(firing)));
    }

    private ClockEffect effect(ZoneOffsetTransition change) {
        DstRule inForce = rule.forChange(change.getDuration().toSeconds());
        return change.isGap() ? ClockEffect.inGap(inForce, true) : ClockEffect.inOverlap(inForce, true);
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
        return other instanceof PatternSchedule that && zone.equals(that.zone) && cron.equals(that.cron);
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
