package dev.cronglot;

import java.time.LocalDateTime;
import java.time.zone.ZoneOffsetTransition;

/**
 * A run whose wall-clock time a clock change skips or repeats.
 *
 * @param time the wall-clock time that the expression names
 */
public record AffectedRun(ZoneOffsetTransition change, LocalDateTime time, ClockEffect effect) {}
