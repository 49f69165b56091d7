package dev.cronglot;

import dev.cronglot.calendar.Years;
import dev.cronglot.internal.schedule.AbstractSchedule;
import dev.cronglot.internal.schedule.Bounded;
import dev.cronglot.internal.schedule.DayWalk;
import dev.cronglot.internal.schedule.Excepted;
import dev.cronglot.internal.schedule.Intervals;
import dev.cronglot.internal.schedule.TextWriter;
import dev.cronglot.internal.schedule.Union;
import dev.cronglot.internal.search.Direction;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The instants at which something fires, from the year 1 to 9999. They are one fixed set of whole seconds, so all methods
 * agree wherever a question starts. A schedule is immutable and thread-safe.
 *
 * <pre>{@code
 * Schedule payday = Schedule.parse("on the last day of every month at 18:00 except weekends moved earlier", paris);
 * Schedule same = CronBuilder.at(LocalTime.of(18, 0)).onLastDay().toSchedule(paris).movedEarlierFrom(DaysOff.weekends());
 * Schedule.parse(payday.toString()).equals(same);  // true
 * }</pre>
 *
 * <p>{@link Cron#in} gives the schedule of an expression, and the methods here give intervals, bounds, unions and excepted
 * days. All these are values, and their {@code toString} is one line that {@link #parse(String)} reads back, in every later
 * release too. A call that would take that text over its limits throws {@link IllegalArgumentException}.
 *
 * <p>A kind of your own implements {@link #zone}, {@link #next} and {@link #previous}, from which the rest follows. The
 * scheduler and the adapters run every kind.
 */
public interface Schedule {
    /**
     * Reads English, or the text of a schedule, which must name its zone.
     *
     * @throws CronParseException if it is not a schedule, or if its times depend on a zone that it does not name
     */
    static Schedule parse(String text) {
        return ScheduleText.parse(text).inOwnZone();
    }

    /**
     * Reads English, or the text of a schedule, in this zone unless it names another.
     *
     * @throws CronParseException if it is not a schedule
     */
    static Schedule parse(String text, ZoneId zone) {
        return ScheduleText.parse(text).in(zone);
    }

    /**
     * From this first firing on, at gaps of elapsed time, which clock changes do not touch.
     *
     * @throws IllegalArgumentException unless the gap is from 1 to 999,999,999 whole seconds
     */
    static Schedule every(Duration gap, ZonedDateTime start) {
        return Intervals.elapsed(gap, start);
    }

    /**
     * From this first firing on, in steps of the calendar that keep its time of day. Each is counted from the start, so 31
     * January is followed by 28 February and 31 March.
     *
     * @throws IllegalArgumentException unless the step is from 1 to 99,999 days, or as many months or years
     */
    static Schedule every(Period step, ZonedDateTime start) {
        return Intervals.byCalendar(step, start);
    }

    /**
     * On these days of every so many weeks, at the start's time of day. Weeks begin on Monday, the first is the one that
     * holds the start, and nothing fires before the start.
     *
     * @throws IllegalArgumentException if there is no day, or the weeks are not from 1 to 99,999
     */
    static Schedule everyWeeks(int weeks, Set<DayOfWeek> days, ZonedDateTime start) {
        return Intervals.weekly(weeks, days, start);
    }

    /** The zone in which its dates and times of day are read. */
    ZoneId zone();

    /**
     * The first firing strictly after this instant.
     *
     * @throws SearchLimitException if excepted days take every run for a hundred years
     */
    Optional<Instant> next(Instant after);

    /** The last firing strictly before this instant. */
    Optional<Instant> previous(Instant before);

    /** Whether this very instant is a firing, as none with a fraction of a second is. */
    default boolean matches(Instant instant) {
        return next(justBefore(instant)).filter(instant::equals).isPresent();
    }

    /**
     * How many firings lie at or after {@code from} and before {@code to}. The built-in kinds compute the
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

    /**
     * The least time between two firings in a row, of those at or after {@code from} and before {@code to}; empty if there
     * are fewer than two. Every firing counts, but the built-in kinds need to visit few of them.
     *
     * @throws SearchLimitException if over 20 million would have to be visited
     */
    default Optional<Duration> shortestGap(Instant from, Instant to) {
        return summarize(from, to, true).map(firings -> Duration.ofSeconds(firings.shortestGap()));
    }

    /** As {@link #shortestGap}, but the most time. */
    default Optional<Duration> longestGap(Instant from, Instant to) {
        return summarize(from, to, false).map(firings -> Duration.ofSeconds(firings.longestGap()));
    }

    /** The firings of both, in this one's zone. An instant that both have fires once. */
    default Schedule or(Schedule other) {
        return TextWriter.storable(Union.of(List.of(AbstractSchedule.of(this), AbstractSchedule.of(other)), zone()));
    }

    /**
     * Only the firings at or after this instant.
     *
     * @throws IllegalArgumentException if that is after the end that {@link #until} set
     */
    default Schedule from(Instant first) {
        return TextWriter.storable(
                Bounded.of(AbstractSchedule.of(this), AbstractSchedule.ceiling(first), AbstractSchedule.LATEST));
    }

    /** Only the firings on or after this date. */
    default Schedule from(LocalDate first) {
        return from(first.atStartOfDay(zone()).toInstant());
    }

    /**
     * Only the firings at or before this instant.
     *
     * @throws IllegalArgumentException if that is before the start that {@link #from} set
     */
    default Schedule until(Instant last) {
        return TextWriter.storable(
                Bounded.of(AbstractSchedule.of(this), AbstractSchedule.EARLIEST, last.getEpochSecond()));
    }

    /** Only the firings on or before this date. */
    default Schedule until(LocalDate last) {
        return until(
                last.getYear() > Years.MAX
                        ? Instant.MAX
                        : last.plusDays(1).atStartOfDay(zone()).toInstant().minusSeconds(1));
    }

    /** Without the firings on these days. */
    default Schedule except(DaysOff days) {
        return TextWriter.storable(Excepted.of(AbstractSchedule.of(this), days.set(), null));
    }

    /** With each firing on these days moved to the nearest earlier day that is not one of them, at the same wall time. */
    default Schedule movedEarlierFrom(DaysOff days) {
        return TextWriter.storable(Excepted.of(AbstractSchedule.of(this), days.set(), Direction.BACKWARD));
    }

    /** As {@link #movedEarlierFrom}, but to the nearest later day. */
    default Schedule movedLaterFrom(DaysOff days) {
        return TextWriter.storable(Excepted.of(AbstractSchedule.of(this), days.set(), Direction.FORWARD));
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

    private Optional<DayWalk.Summary> summarize(Instant from, Instant to, boolean onlyTheShortest) {
        long first = AbstractSchedule.clamp(AbstractSchedule.ceiling(from));
        long end = AbstractSchedule.clamp(AbstractSchedule.ceiling(to));
        return Optional.of(DayWalk.gaps(AbstractSchedule.of(this), first, end, onlyTheShortest))
                .filter(firings -> firings.count() > 1);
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
