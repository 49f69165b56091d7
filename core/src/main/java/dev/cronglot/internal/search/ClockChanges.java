package dev.cronglot.internal.search;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import org.jspecify.annotations.Nullable;

/** A zone's clock changes, and the wall times that each skips or repeats. */
public final class ClockChanges {
    private ClockChanges() {}

    /** The first change strictly after this instant, from the table that the search keeps. */
    public static @Nullable ZoneOffsetTransition next(ZoneId zone, Instant after) {
        return Span.at(zone, after.getEpochSecond()).next;
    }

    /** The first wall time that is skipped or repeated. */
    public static LocalDateTime start(ZoneOffsetTransition change) {
        return change.isGap() ? change.getDateTimeBefore() : change.getDateTimeAfter();
    }

    /** How many seconds are skipped or repeated. {@code Duration.abs} would go through {@code BigDecimal}. */
    public static long length(ZoneOffsetTransition change) {
        return Math.abs(change.getDuration().toSeconds());
    }
}
