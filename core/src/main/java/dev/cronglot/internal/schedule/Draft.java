package dev.cronglot.internal.schedule;

import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** A part of a text that has been read. The zone comes last in the text, so the schedule is built afterwards. */
@FunctionalInterface
public interface Draft {
    /**
     * What the text leaves to its reader.
     *
     * @param zoneNamed whether the zone rules over those of the platforms too
     * @param running whether cronglot will run it, so that expressions follow the unix rule and intervals need no start
     */
    record Setting(ZoneId zone, boolean zoneNamed, @Nullable String jobName, boolean running) {}

    /** Builds it, and throws a {@link Refusal} if something that it needs is missing or its bounds are reversed. */
    AbstractSchedule build(Setting setting);
}
