package dev.cronglot.convert;

import static dev.cronglot.internal.schedule.AbstractSchedule.EARLIEST;
import static dev.cronglot.internal.schedule.AbstractSchedule.LATEST;
import static dev.cronglot.internal.schedule.AbstractSchedule.NONE;

import dev.cronglot.SearchLimitException;
import dev.cronglot.calendar.DstRule;
import dev.cronglot.internal.schedule.AbstractSchedule;
import dev.cronglot.internal.schedule.Bounded;
import dev.cronglot.internal.schedule.DayWalk;
import dev.cronglot.internal.schedule.Dropped;
import dev.cronglot.internal.schedule.ElapsedInterval;
import dev.cronglot.internal.schedule.Excepted;
import dev.cronglot.internal.schedule.PatternSchedule;
import dev.cronglot.internal.schedule.Union;
import dev.cronglot.internal.search.Patterns;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The firings of one schedule that another has too, or lacks, where they have no patterns. Unless their forms show that
 * there are none, every day of the years 1 to 9999 is examined until one is found.
 */
final class WalkedFirings implements FiringSet {
    private final AbstractSchedule schedule;
    private final AbstractSchedule other;
    private final boolean shared;
    private final ZoneId zone;
    private final long now;

    /** The first that comes after {@link #now}. */
    private final long coming;

    private final boolean empty;

    /** @throws IllegalArgumentException if that cannot be told within the limits */
    WalkedFirings(AbstractSchedule schedule, AbstractSchedule other, boolean shared, ZoneId zone, Instant now) {
        this.schedule = schedule;
        this.other = other;
        this.shared = shared;
        this.zone = zone;
        this.now = AbstractSchedule.clamp(now.getEpochSecond());
        boolean plainlyNone = shared ? areApart(schedule, other) : isWithin(schedule, other);
        this.coming = plainlyNone ? NONE : first(this.now + 1, LATEST);
        this.empty = plainlyNone || (coming == NONE && first(EARLIEST, this.now + 1) == NONE);
    }

    @Override
    public boolean isEmpty() {
        return empty;
    }

    @Override
    public Optional<LocalDateTime> next(LocalDateTime after) {
        long from = AbstractSchedule.clamp(after.atZone(zone).toEpochSecond());
        boolean known = empty || (from >= now && (coming == NONE || from < coming));
        long found = known ? coming : first(from + 1, LATEST);
        return found == NONE
                ? Optional.empty()
                : Optional.of(LocalDateTime.ofInstant(Instant.ofEpochSecond(found), zone));
    }

    private long first(long from, long to) {
        try {
            long found = DayWalk.firstWhere(schedule, other, shared, from, to);
            if (found == DayWalk.TOO_MANY) {
                throw new IllegalArgumentException(
                        "the two cannot be compared exactly: their runs fall differently on so many days that over 20 million would have to be examined");
            }
            return found;
        } catch (SearchLimitException limit) {
            throw new IllegalArgumentException("the two cannot be compared exactly, as " + limit.getMessage(), limit);
        }
    }

    /** Whether their forms show that the second has every firing of the first. */
    private static boolean isWithin(AbstractSchedule part, AbstractSchedule whole) {
        if (part.equals(whole)
                || (part instanceof Union union
                        && union.members.stream().allMatch(member -> isWithin(member, whole)))) {
            return true;
        } else if (part instanceof PatternSchedule first && whole instanceof PatternSchedule second) {
            return isSameClock(first, second)
                    && Patterns.minus(first.patterns(), second.patterns()).isEmpty();
        } else if (part instanceof ElapsedInterval first && whole instanceof ElapsedInterval second) {
            return first.zone().equals(second.zone())
                    && first.seconds % second.seconds == 0
                    && second.matches(Instant.ofEpochSecond(first.start));
        } else if (part instanceof Excepted first
                && whole instanceof Excepted second
                && first.days.equals(second.days)
                && first.zone().equals(second.zone())) {
            return (first.move() == null || first.move() == second.move()) && isWithin(first.inner, second.inner);
        }
        AbstractSchedule wider = wider(part);
        return (wider != null && isWithin(wider, whole))
                || (whole instanceof Union union && union.members.stream().anyMatch(member -> isWithin(part, member)));
    }

    /** Whether their forms show that they share no firing. */
    private static boolean areApart(AbstractSchedule first, AbstractSchedule second) {
        AbstractSchedule wider = wider(first);
        AbstractSchedule otherWider = wider(second);
        if (wider != null || otherWider != null) {
            return areApart(wider == null ? first : wider, otherWider == null ? second : otherWider);
        } else if (first instanceof ElapsedInterval one && second instanceof ElapsedInterval other) {
            return (one.start - other.start)
                            % BigInteger.valueOf(one.seconds)
                                    .gcd(BigInteger.valueOf(other.seconds))
                                    .longValue()
                    != 0;
        }
        // Elsewhere, two runs in one gap could meet at its end.
        return first instanceof PatternSchedule one
                && second instanceof PatternSchedule other
                && one.zone().equals(other.zone())
                && one.zone().getRules().isFixedOffset()
                && Patterns.and(one.patterns(), other.patterns()).isEmpty();
    }

    private static boolean isSameClock(PatternSchedule first, PatternSchedule second) {
        return first.zone().equals(second.zone())
                && (first.zone().getRules().isFixedOffset()
                        || (first.rule() == second.rule() && first.rule() != DstRule.AIRFLOW));
    }

    /** The schedule of which it only leaves some firings out, if it is one of that kind. */
    private static @Nullable AbstractSchedule wider(AbstractSchedule schedule) {
        return schedule instanceof Bounded bounded
                ? bounded.inner
                : schedule instanceof Dropped dropped ? dropped.inner : null;
    }
}
