package dev.cronglot;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.zone.ZoneOffsetTransition;
import java.util.Optional;

/**
 * A run whose wall-clock time a clock change skips or repeats.
 *
 * @param time the wall-clock time that the expression names
 */
public record AffectedRun(ZoneOffsetTransition change, LocalDateTime time, ClockEffect effect) {
    /** When it runs instead, if a gap skips its time and it is made up for. */
    public Optional<Instant> movedTo() {
        return switch (effect) {
            case MOVED -> Optional.of(change.getInstant());
            case SHIFTED -> Optional.of(time.toInstant(change.getOffsetBefore()));
            case SKIPPED, REPEATED, FIRST_PASS, SECOND_PASS -> Optional.empty();
        };
    }
}
