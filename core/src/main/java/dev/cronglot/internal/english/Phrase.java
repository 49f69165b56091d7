package dev.cronglot.internal.english;

import dev.cronglot.internal.pattern.MaskPattern;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one English schedule says. It can be both a pattern and an interval, as {@code every 90 minutes} is, and then a
 * start makes it the interval.
 *
 * @param patterns its wall-clock times; null if it has none without a start
 * @param roundTheClock whether it repeats all day, and so is not fixed-time
 * @param seconds its step of elapsed time, or 0
 * @param steps its step by the calendar, if it has one
 * @param start what followed {@code starting}
 * @param selfContained whether it names its days and its time, and no months or years that could be meant for a neighbour too
 */
public record Phrase(
        @Nullable List<MaskPattern> patterns,
        boolean roundTheClock,
        long seconds,
        @Nullable Steps steps,
        @Nullable WrittenTime start,
        boolean selfContained) {

    /**
     * @param weekdays those of a step of weeks, with bit 0 for Monday; 0 if none were named
     * @param times patterns of every day; none if no time was named
     */
    public record Steps(int count, ChronoUnit unit, int weekdays, List<MaskPattern> times) {}
}
