package dev.cronglot.convert;

import java.time.LocalDateTime;
import java.util.Optional;

/** Some of the firings of two schedules that are compared: those that they share, or that only one has. */
interface FiringSet {
    boolean isEmpty();

    /** The first that is strictly after this wall-clock time. */
    Optional<LocalDateTime> next(LocalDateTime after);
}
