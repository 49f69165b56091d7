package dev.cronglot;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A user's kind of schedule, which implements no more than it must. */
public record ListedSchedule(List<Instant> firings) implements Schedule {
    @Override
    public ZoneId zone() {
        return ZoneOffset.UTC;
    }

    @Override
    public Optional<Instant> next(Instant after) {
        return firings.stream().filter(after::isBefore).min(Comparator.naturalOrder());
    }

    @Override
    public Optional<Instant> previous(Instant before) {
        return firings.stream().filter(before::isAfter).max(Comparator.naturalOrder());
    }
}
