package dev.cronglot.convert;

import dev.cronglot.Cron;
import dev.cronglot.internal.pattern.MaskPattern;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is to be converted.
 *
 * @param times where the patterns came from, unless they were built
 * @param zone the zone of the patterns, if they have one
 * @param movedFrom the zone of the expression, if the patterns were moved to another
 */
record Original(
        @Nullable WallTimes times,
        List<MaskPattern> patterns,
        @Nullable ZoneId zone,
        @Nullable ZoneId movedFrom) {

    /** The expression behind it, if there is one. */
    @Nullable
    Cron cron() {
        return times == null ? null : times.cron();
    }
}
