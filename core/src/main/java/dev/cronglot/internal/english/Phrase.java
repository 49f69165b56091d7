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
 */
public record Phrase(
        @Nullable List<MaskPattern> patterns,
        boolean roundTheClock,
        long seconds,
        @Nullable Steps steps,
        @Nullable WrittenTime start,
        Shape shape) {

    /** What it says of its days and its time of day, which decides whether it can stand beside another. */
    public enum Shape {
        ONLY_DAYS,
        ONLY_TIMES,
        DAYS_THEN_TIMES,
        TIMES_THEN_DAYS,
        OTHER;

        /** Whether it names both, and nothing else that could be meant for a neighbour too. */
        public boolean isWhole() {
            return this == DAYS_THEN_TIMES || this == TIMES_THEN_DAYS;
        }

        /** Whether the two would be taken to share a time or days, as in {@code Monday or Friday at 9}. */
        public boolean runsInto(Shape next) {
            return switch (this) {
                case ONLY_DAYS -> next == DAYS_THEN_TIMES;
                case ONLY_TIMES -> next == TIMES_THEN_DAYS;
                case DAYS_THEN_TIMES -> next == ONLY_TIMES;
                case TIMES_THEN_DAYS -> next == ONLY_DAYS;
                case OTHER -> false;
            };
        }
    }

    /**
     * A step by the calendar.
     *
     * @param weekdays those of a step of weeks, with bit 0 for Monday; 0 if none were named
     * @param times patterns of every day; none if no time was named
     */
    public record Steps(int count, ChronoUnit unit, int weekdays, List<MaskPattern> times) {}
}
