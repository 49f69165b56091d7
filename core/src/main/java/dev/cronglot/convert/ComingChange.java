package dev.cronglot.convert;

import dev.cronglot.internal.pattern.DayRule;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.search.ClockChanges;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import org.jspecify.annotations.Nullable;

/**
 * A clock change in the terms of a pattern's masks, linked to the zone's next one. The chain depends on no schedule, so
 * the last one is kept for the next call, and it grows only as far as it is walked.
 */
final class ComingChange {
    private static final int HOUR = 3600;

    // A race on this or on a link only repeats the work, since all other fields are final.
    private static @Nullable ComingChange lastAsked;

    final ZoneOffsetTransition transition;

    private final ZoneId zone;
    private final long soughtFrom;
    private final long second;
    private final int hours;
    private final boolean passesMidnight;
    private final int month;
    private final int shape;
    private final int day;
    private @Nullable ComingChange next;

    private ComingChange(ZoneId zone, Instant soughtFrom, ZoneOffsetTransition transition) {
        this.zone = zone;
        this.soughtFrom = soughtFrom.getEpochSecond();
        this.transition = transition;
        this.second = transition.toEpochSecond();
        LocalDateTime start = ClockChanges.start(transition);
        long lastHour = (start.toLocalTime().toSecondOfDay() + ClockChanges.length(transition) - 1) / HOUR;
        long twoDays = (2L << lastHour) - (1L << start.getHour());
        this.hours = (int) (twoDays | twoDays >> 24);
        this.passesMidnight = lastHour >= 24;
        this.month = 1 << start.getMonthValue();
        this.shape = DayRule.shape(
                start.toLocalDate().lengthOfMonth(), start.withDayOfMonth(1).getDayOfWeek());
        this.day = 1 << start.getDayOfMonth();
    }

    /** The zone's first change strictly after this instant, if it has one. */
    static @Nullable ComingChange after(ZoneId zone, Instant instant) {
        ComingChange first = lastAsked;
        long second = instant.getEpochSecond();
        if (first == null || second < first.soughtFrom || second >= first.second || !first.zone.equals(zone)) {
            first = find(zone, instant);
            if (first != null) {
                lastAsked = first;
            }
        }
        return first;
    }

    private static @Nullable ComingChange find(ZoneId zone, Instant after) {
        ZoneOffsetTransition transition = ClockChanges.next(zone, after);
        return transition == null ? null : new ComingChange(zone, after, transition);
    }

    @Nullable
    ComingChange next() {
        ComingChange known = next;
        if (known == null) {
            known = find(zone, Instant.ofEpochSecond(second));
            next = known;
        }
        return known;
    }

    /** Whether the time that it skips or repeats touches one of these hours. */
    boolean isInHours(int hourMask) {
        return (hours & hourMask) != 0;
    }

    /** False where it surely falls on a day on which none of these fires, which is far quicker to tell than to search. */
    boolean mayFallOnADayOf(MaskPattern[] patterns) {
        for (MaskPattern pattern : patterns) {
            if ((pattern.monthMask() & month) != 0 && (pattern.days().mask(shape) & day) != 0) {
                return true;
            }
        }
        return passesMidnight;
    }
}
