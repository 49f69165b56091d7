package dev.cronglot.convert;

import dev.cronglot.internal.search.ClockChanges;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A time in which neither of two zones changes its clocks, linked to the one that follows. The chain depends on no
 * schedule, so the last one is kept for the next call, and it grows only as far as it is walked.
 */
final class OffsetPeriod {
    // Any 40 years in a row have a common year and a leap year that start on each weekday.
    private static final Duration ALL_KINDS_OF_YEAR = Duration.ofDays(41 * 366);

    // A race on this or on a link only repeats the work, since all other fields are final.
    private static @Nullable OffsetPeriod lastAsked;

    /** With {@link #end}, in epoch seconds. */
    final long start;

    final long end;
    final int sourceOffset;
    final int targetOffset;

    /** The months that it touches on the target's clock, as bits. */
    final int months;

    /** The epoch second by which the zones have been through every kind of year. */
    final long repeatsFrom;

    private final ZoneId source;
    private final ZoneId target;
    private final long horizon;
    private @Nullable OffsetPeriod next;

    private OffsetPeriod(ZoneId source, ZoneId target, Instant from, long horizon, long repeatsFrom) {
        this.source = source;
        this.target = target;
        this.horizon = horizon;
        this.repeatsFrom = repeatsFrom;
        this.start = from.getEpochSecond();
        this.end = nextChange(source, from, nextChange(target, from, horizon));
        this.sourceOffset = source.getRules().getOffset(from).getTotalSeconds();
        this.targetOffset = target.getRules().getOffset(from).getTotalSeconds();
        this.months = monthsBetween(start + targetOffset, end - 1 + targetOffset);
    }

    /** The period that starts now. */
    static OffsetPeriod first(ZoneId source, ZoneId target, Instant now) {
        OffsetPeriod first = lastAsked;
        if (first == null
                || first.start != now.getEpochSecond()
                || !first.source.equals(source)
                || !first.target.equals(target)) {
            Instant repeatsFrom =
                    lastListedChange(source, lastListedChange(target, now)).plus(ALL_KINDS_OF_YEAR);
            long horizon = now.plus(ZoneMove.HORIZON).getEpochSecond();
            first = new OffsetPeriod(source, target, now, horizon, repeatsFrom.getEpochSecond());
            lastAsked = first;
        }
        return first;
    }

    /** The period after this one; null at the {@linkplain ZoneMove#HORIZON horizon}. */
    @Nullable
    OffsetPeriod next() {
        OffsetPeriod known = next;
        if (known == null && !isLast()) {
            known = new OffsetPeriod(source, target, Instant.ofEpochSecond(end), horizon, repeatsFrom);
            next = known;
        }
        return known;
    }

    boolean isLast() {
        return end == horizon;
    }

    /** Whether it and all after it only repeat earlier periods, in years of the same kind. */
    boolean isRepeat() {
        return start >= repeatsFrom;
    }

    /** How many seconds the target's clock is ahead of the source's. */
    int difference() {
        return targetOffset - sourceOffset;
    }

    private static int monthsBetween(long firstWall, long lastWall) {
        YearMonth last = monthOf(lastWall);
        int months = 0;
        for (YearMonth month = monthOf(firstWall);
                !month.isAfter(last) && Integer.bitCount(months) < 12;
                month = month.plusMonths(1)) {
            months |= 1 << month.getMonthValue();
        }
        return months;
    }

    private static YearMonth monthOf(long wall) {
        LocalDateTime time = LocalDateTime.ofEpochSecond(wall, 0, ZoneOffset.UTC);
        return YearMonth.of(time.getYear(), time.getMonthValue());
    }

    /** From then on a zone follows yearly rules, so that one year tells nothing that another of its kind has not. */
    private static Instant lastListedChange(ZoneId zone, Instant earliest) {
        List<ZoneOffsetTransition> listed = zone.getRules().getTransitions();
        Instant last = listed.isEmpty() ? earliest : listed.getLast().getInstant();
        return last.isAfter(earliest) ? last : earliest;
    }

    private static long nextChange(ZoneId zone, Instant after, long latest) {
        ZoneOffsetTransition change = ClockChanges.next(zone, after);
        return change == null ? latest : Math.min(change.toEpochSecond(), latest);
    }
}
