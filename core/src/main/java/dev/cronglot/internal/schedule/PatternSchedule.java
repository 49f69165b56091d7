package dev.cronglot.internal.schedule;

import dev.cronglot.AffectedRun;
import dev.cronglot.ClockEffect;
import dev.cronglot.Cron;
import dev.cronglot.Dialect;
import dev.cronglot.calendar.DstRule;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.search.Direction;
import dev.cronglot.internal.search.Patterns;
import dev.cronglot.internal.search.WallClock;
import dev.cronglot.internal.search.WallSearch;
import dev.cronglot.internal.search.ZoneSearch;
import java.time.Instant;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The firings of patterns in a zone, which the search finds and counts without listing them. */
public final class PatternSchedule extends AbstractSchedule {
    final MaskPattern[] patterns;

    private final @Nullable Cron cron;
    private final DstRule rule;
    private final int zoneKey;
    private final int fixedOffset;

    /**
     * @param cron null for patterns that were built, or read from English
     * @param rule the one in force, as {@link DstRule#forJob} gives it
     */
    public PatternSchedule(@Nullable Cron cron, MaskPattern[] patterns, ZoneId zone, DstRule rule) {
        super(zone);
        this.cron = cron;
        this.patterns = patterns;
        this.rule = rule;
        this.zoneKey = ZoneSearch.key(zone);
        this.fixedOffset = ZoneSearch.fixedOffset(zone);
    }

    /** For patterns that no expression stands behind. */
    public static PatternSchedule of(List<MaskPattern> patterns, ZoneId zone, DstRule rule) {
        return new PatternSchedule(null, patterns.toArray(new MaskPattern[0]), zone, rule);
    }

    public List<MaskPattern> patterns() {
        return List.of(patterns);
    }

    public DstRule rule() {
        return rule;
    }

    @Override
    public Optional<Cron> asCron() {
        return Optional.ofNullable(cron);
    }

    /**
     * Its expression, if text can name that one's dialect. A user's dialect exists only in that user's program, so such a
     * schedule is written, and compared, by what it does.
     */
    @Nullable
    Cron builtInCron() {
        for (Dialect dialect : Dialect.values()) {
            if (cron != null && cron.notation().grammar().equals(dialect.grammar())) {
                return cron;
            }
        }
        return null;
    }

    // These two are the calls that must be quickest, and in this class they need no choice among kinds.
    @Override
    public Optional<Instant> next(Instant after) {
        return instant(seek(after.getEpochSecond() + 1, LATEST, Direction.FORWARD));
    }

    @Override
    public Optional<Instant> previous(Instant before) {
        return instant(seek(ceiling(before) - 1, EARLIEST, Direction.BACKWARD));
    }

    @Override
    long seek(long from, long stop, Direction direction) {
        return fixedOffset == ZoneSearch.CHANGING
                ? ZoneSearch.seek(patterns, zone, zoneKey, rule, from, direction)
                : ZoneSearch.seek(patterns, fixedOffset, from, direction);
    }

    @Override
    long count(long from, long to) {
        return ZoneSearch.count(patterns, zone, rule, from, to);
    }

    @Override
    long dueWall(WallRange range, Direction direction) {
        WallRange walls = range.onTheClock(zone);
        return walls.firstWall() > walls.lastWall()
                ? NONE
                : walls.keep(WallSearch.seek(patterns, walls.entry(direction), direction));
    }

    @Override
    boolean describe(long from, long to, List<Long> description) {
        WallClock.describe(zone, from, to, description);
        // A clock change can bring in a run of the day before or after.
        long firstDay = WallClock.day(zone, from) - 1;
        long lastDay = WallClock.day(zone, to - 1) + 1;
        for (MaskPattern pattern : patterns) {
            description.add(Patterns.days(pattern, firstDay, (int) (lastDay - firstDay + 1)));
        }
        return true;
    }

    @Override
    public Optional<AffectedRun> firstRunAffectedBy(ZoneOffsetTransition change) {
        DstRule inForce = rule.forChange(change.getDuration().toSeconds());
        ClockEffect effect = change.isGap() ? ClockEffect.inGap(inForce, true) : ClockEffect.inOverlap(inForce, true);
        return affected(change, Patterns.seek(patterns, firstWallOf(change)), effect);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PatternSchedule that
                && zone.equals(that.zone)
                && Objects.equals(builtInCron(), that.builtInCron())
                && rule == that.rule
                && Patterns.same(patterns(), that.patterns());
    }

    @Override
    public int hashCode() {
        return Objects.hash(zone, builtInCron(), Patterns.hashOfTimes(patterns));
    }
}
