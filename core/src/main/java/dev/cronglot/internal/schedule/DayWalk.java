package dev.cronglot.internal.schedule;

import static dev.cronglot.internal.schedule.AbstractSchedule.NONE;
import static dev.cronglot.internal.search.Direction.FORWARD;

import dev.cronglot.SearchLimitException;
import dev.cronglot.internal.search.WallClock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Answers questions about every firing in a long time, for any kind of schedule. It goes a day at a time. A schedule has
 * few kinds of day, so it visits the firings of each kind once, and knows the rest by their {@linkplain
 * AbstractSchedule#describe descriptions}.
 */
public final class DayWalk {
    /** Some firings in a row. With fewer than two, the gaps are {@link Long#MAX_VALUE} and 0. */
    public record Summary(long count, long first, long last, long shortestGap, long longestGap) {
        private static final Summary EMPTY = new Summary(0, 0, 0, Long.MAX_VALUE, 0);

        /** These, and then others whose times are counted from this origin. */
        private Summary followedBy(Summary next, long origin) {
            if (count == 0) {
                return new Summary(
                        next.count, origin + next.first, origin + next.last, next.shortestGap, next.longestGap);
            }
            long gap = origin + next.first - last;
            return new Summary(
                    count + next.count,
                    first,
                    origin + next.last,
                    Math.min(gap, Math.min(shortestGap, next.shortestGap)),
                    Math.max(gap, Math.max(longestGap, next.longestGap)));
        }
    }

    /** What {@link #firstWhere} gives when it has visited {@link #MOST_VISITS} firings and found none. */
    public static final long TOO_MANY = Long.MAX_VALUE;

    public static final int MOST_VISITS = 20_000_000;

    private static final int MOST_KINDS_KEPT = 20_000;

    private DayWalk() {}

    /** How many firings lie from {@code from} up to but not including {@code to}. */
    static long count(AbstractSchedule schedule, long from, long to) {
        return summarize(schedule, from, to, Long.MAX_VALUE, 0).count();
    }

    /** The same firings, or as many of them as it takes to know the shortest gap, if only that is wanted. */
    public static Summary gaps(AbstractSchedule schedule, long from, long to, boolean onlyTheShortest) {
        return summarize(schedule, from, to, MOST_VISITS, onlyTheShortest ? 1 : 0);
    }

    /** @param shortEnough a gap at which to stop */
    private static Summary summarize(AbstractSchedule schedule, long from, long to, long mostVisits, int shortEnough) {
        long visits = 0;
        Map<List<Long>, Summary> known = new HashMap<>();
        Summary all = Summary.EMPTY;
        for (long found = schedule.seekWithin(from, to - 1, FORWARD), end;
                found != NONE && all.shortestGap() > shortEnough; ) {
            end = endOfDay(schedule, found, to);
            List<Long> kind = describe(List.of(schedule), found, end);
            Summary day = kind == null ? null : known.get(kind);
            if (day == null) {
                day = visit(schedule, found, end);
                visits += day.count();
                if (visits > mostVisits) {
                    throw new SearchLimitException(
                            "the search reached its limit: over 20 million runs would have to be examined");
                }
                if (kind != null && known.size() < MOST_KINDS_KEPT) {
                    known.put(kind, day);
                }
            }
            all = all.followedBy(day, found);
            found = schedule.seekWithin(end, to - 1, FORWARD);
        }
        return all;
    }

    /** The firings from this one on, with times that are counted from it. */
    private static Summary visit(AbstractSchedule schedule, long first, long end) {
        long count = 1;
        long last = first;
        long shortest = Long.MAX_VALUE;
        long longest = 0;
        for (long next; (next = schedule.seekWithin(last + 1, end - 1, FORWARD)) != NONE; last = next) {
            count++;
            shortest = Math.min(shortest, next - last);
            longest = Math.max(longest, next - last);
        }
        return new Summary(count, 0, last - first, shortest, longest);
    }

    /** The first firing in this time that another schedule has too, or that it lacks; {@code NONE}; or {@link #TOO_MANY}. */
    public static long firstWhere(
            AbstractSchedule schedule, AbstractSchedule other, boolean shared, long from, long to) {
        Set<List<Long>> without = new HashSet<>();
        long visits = 0;
        for (long found = schedule.seekWithin(from, to - 1, FORWARD), end; found != NONE; ) {
            end = endOfDay(schedule, found, to);
            List<Long> kind = null;
            for (int seen = 0; found != NONE; found = schedule.seekWithin(found + 1, end - 1, FORWARD)) {
                // A day with few firings is quicker to visit than to describe.
                if (++seen == 4
                        && (kind = describe(List.of(schedule, other), found, end)) != null
                        && without.contains(kind)) {
                    break;
                } else if ((other.seek(found, found, FORWARD) == found) == shared) {
                    return found;
                } else if (++visits > MOST_VISITS) {
                    return TOO_MANY;
                }
            }
            if (kind != null && without.size() < MOST_KINDS_KEPT) {
                without.add(kind);
            }
            found = schedule.seekWithin(end, to - 1, FORWARD);
        }
        return NONE;
    }

    private static long endOfDay(AbstractSchedule schedule, long instant, long latest) {
        return Math.min(latest, WallClock.startOfDay(schedule.zone, WallClock.day(schedule.zone, instant) + 1));
    }

    private static @Nullable List<Long> describe(List<AbstractSchedule> schedules, long from, long to) {
        List<Long> description = new ArrayList<>();
        description.add(to - from);
        for (AbstractSchedule schedule : schedules) {
            if (!schedule.describe(from, to, description)) {
                return null;
            }
        }
        return description;
    }
}
