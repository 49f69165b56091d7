package dev.cronglot.internal.schedule;

import static dev.cronglot.internal.search.Direction.BACKWARD;
import static dev.cronglot.internal.search.Direction.FORWARD;

import dev.cronglot.AffectedRun;
import dev.cronglot.ClockEffect;
import dev.cronglot.Schedule;
import dev.cronglot.internal.search.ClockChanges;
import dev.cronglot.internal.search.Direction;
import dev.cronglot.internal.search.WallClock;
import dev.cronglot.internal.search.WallSearch;
import dev.cronglot.internal.search.ZoneSearch;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** What the built-in kinds share. They work on epoch seconds, so that one can wrap another at little cost. */
public abstract sealed class AbstractSchedule implements Schedule
        permits PatternSchedule, ElapsedInterval, CalendarInterval, Bounded, Excepted, Union, UsersSchedule {
    public static final long NONE = WallSearch.NONE;
    public static final int DAY = 86_400;

    /** No zone has a firing before this instant, or after {@link #LATEST}. */
    public static final long EARLIEST = WallSearch.FIRST - DAY;

    public static final long LATEST = WallSearch.LAST + DAY;

    final ZoneId zone;

    /** Its text as a source, which {@link TextWriter} keeps here. A race only writes it twice. */
    @Nullable
    String written;

    AbstractSchedule(ZoneId zone) {
        this.zone = zone;
    }

    /** Any schedule as one of these. */
    public static AbstractSchedule of(Schedule schedule) {
        return schedule instanceof AbstractSchedule builtIn
                ? builtIn
                : new UsersSchedule(Objects.requireNonNull(schedule));
    }

    /**
     * The nearest firing, {@code from} included, or {@link #NONE}. The caller has no use for one beyond {@code stop}, so
     * there either answer will do.
     */
    abstract long seek(long from, long stop, Direction direction);

    /** How many firings lie from {@code from} up to but not including {@code to}, which is later. */
    long count(long from, long to) {
        return DayWalk.count(this, from, to);
    }

    /**
     * Adds numbers that are the same for two stretches of one length, of about a day at most, only if the firings lie
     * alike in both. That lets {@link DayWalk} look at each kind of day once. It returns false if it cannot tell.
     */
    abstract boolean describe(long from, long to, List<Long> description);

    /**
     * The nearest wall time in this range at which a run is due, or {@link #NONE}. For a kind that names its wall times it is
     * the time that it names, whatever a clock change does to the run: a job at 02:30 that is moved off the day on which that
     * time does not exist runs at 02:30 on the other day.
     */
    long dueWall(WallRange range, Direction direction) {
        return shownWall(zone, range, direction);
    }

    /** The nearest wall time in this range that this zone's clock shows at a firing. An overlap has one in each pass. */
    final long shownWall(ZoneId clock, WallRange range, Direction direction) {
        long nearest = NONE;
        for (long start = range.firstWall() - DAY, end; start < range.lastWall() + DAY; start = end) {
            end = WallClock.nextChange(clock, start);
            long offset = WallClock.reading(clock, start) - start;
            long first = Math.max(Math.max(start, range.firstInstant()), range.firstWall() - offset);
            long last = Math.min(Math.min(end - 1, range.lastInstant()), range.lastWall() - offset);
            long found = direction == FORWARD ? seekWithin(first, last, FORWARD) : seekWithin(last, first, BACKWARD);
            nearest = found == NONE ? nearest : direction.nearer(nearest, found + offset);
        }
        return nearest;
    }

    /** As {@link #seek}, but never a firing beyond {@code stop}. */
    final long seekWithin(long from, long stop, Direction direction) {
        long found = direction.isBeyond(from, stop) ? NONE : seek(from, stop, direction);
        return found == NONE || direction.isBeyond(found, stop) ? NONE : found;
    }

    @Override
    public final ZoneId zone() {
        return zone;
    }

    @Override
    public Optional<Instant> next(Instant after) {
        return instant(seek(clamp(after.getEpochSecond() + 1), LATEST, FORWARD));
    }

    @Override
    public Optional<Instant> previous(Instant before) {
        return instant(seek(clamp(ceiling(before) - 1), EARLIEST, BACKWARD));
    }

    @Override
    public final boolean matches(Instant instant) {
        long second = instant.getEpochSecond();
        return instant.getNano() == 0 && second == clamp(second) && seek(second, second, FORWARD) == second;
    }

    @Override
    public final long count(Instant from, Instant to) {
        long first = clamp(ceiling(from));
        long end = clamp(ceiling(to));
        return first < end ? count(first, end) : 0;
    }

    @Override
    public final Stream<Instant> after(Instant instant) {
        return StreamSupport.stream(new Listing(this, clamp(instant.getEpochSecond()), FORWARD), false);
    }

    @Override
    public final Stream<Instant> before(Instant instant) {
        return StreamSupport.stream(new Listing(this, clamp(ceiling(instant)), BACKWARD), false);
    }

    /** For a kind that names wall-clock times, and so can tell this from its {@link #firstRunAffectedBy}. */
    @Override
    public Optional<AffectedRun> clockChangeAt(Instant firing) {
        return namedRunAt(firing);
    }

    final Optional<AffectedRun> namedRunAt(Instant firing) {
        if (ZoneSearch.isCalm(zone, firing.getEpochSecond()) || !matches(firing)) {
            return Optional.empty();
        }
        LocalDateTime time = LocalDateTime.ofInstant(firing, zone);
        ZoneOffsetTransition overlap = zone.getRules().getTransition(time);
        return overlap != null
                ? firstRunAffectedBy(overlap).map(first -> new AffectedRun(overlap, time, first.effect()))
                : Optional.ofNullable(zone.getRules().previousTransition(firing.plusSeconds(1)))
                        .flatMap(this::firstRunAffectedBy)
                        .filter(run -> run.movedTo().equals(Optional.of(firing)));
    }

    /** The run at this wall time, if that is one which this change skips or repeats. */
    static Optional<AffectedRun> affected(ZoneOffsetTransition change, long wall, ClockEffect effect) {
        return wall == NONE || wall >= firstWallOf(change) + ClockChanges.length(change)
                ? Optional.empty()
                : Optional.of(new AffectedRun(change, LocalDateTime.ofEpochSecond(wall, 0, ZoneOffset.UTC), effect));
    }

    static long firstWallOf(ZoneOffsetTransition change) {
        return ClockChanges.start(change).toEpochSecond(ZoneOffset.UTC);
    }

    /** The first whole second at or after this instant. */
    public static long ceiling(Instant instant) {
        return instant.getEpochSecond() + (instant.getNano() == 0 ? 0 : 1);
    }

    public static long clamp(long second) {
        return Math.clamp(second, EARLIEST, LATEST);
    }

    static Optional<Instant> instant(long second) {
        return second == NONE ? Optional.empty() : Optional.of(Instant.ofEpochSecond(second));
    }

    @Override
    public String toString() {
        return TextWriter.write(this);
    }
}
