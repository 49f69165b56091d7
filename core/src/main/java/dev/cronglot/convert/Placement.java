package dev.cronglot.convert;

import dev.cronglot.internal.dialects.Platform;
import dev.cronglot.syntax.Grammar;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The zone in which results have the right times, and what it takes to run them there.
 *
 * @param zone null where nothing names one
 * @param setting what tells the target's platform this zone, where it would run in another
 * @param note what to say about the zone, unless the results name it themselves
 */
record Placement(
        @Nullable ZoneId zone,
        @Nullable String setting,
        @Nullable Note note) {

    /** The placements of one zone's times in one dialect: as they are, and rewritten if its platform runs in another. */
    record Options(
            @Nullable ZoneId zone,
            Grammar target,
            Placement kept,
            @Nullable Placement shifted) {}

    // They depend on no schedule, so they serve all lines of a stream. A race only works them out again.
    private static @Nullable Options lastAsked;

    static Options options(@Nullable ZoneId zone, Grammar target) {
        Options options = lastAsked;
        if (options == null || !options.target().equals(target) || !Objects.equals(options.zone(), zone)) {
            ZoneId own = target.defaultZone().orElse(null);
            Placement shifted = zone == null || own == null || isSame(zone, own) ? null : shifted(zone, own, target);
            options = new Options(zone, target, kept(zone, target), shifted);
            lastAsked = options;
        }
        return options;
    }

    /** For results that are known to run in this zone. */
    static Placement settled(ZoneId zone) {
        return new Placement(zone, null, null);
    }

    /** For times that are meant for this zone, or for none. */
    static Placement of(@Nullable ZoneId zone, Grammar target) {
        return options(zone, target).kept();
    }

    private static Placement kept(@Nullable ZoneId zone, Grammar target) {
        ZoneId own = target.defaultZone().orElse(null);
        if (zone == null) {
            Note note = own == null
                    ? null
                    : NoteCode.PLATFORM_ZONE.note("no zone was named, so the times will be those of " + own
                            + ", in which " + target + " runs");
            return new Placement(own, null, note);
        }
        if (own != null && isSame(own, zone)) {
            return settled(zone);
        }
        String setting =
                own == null ? null : Platform.of(target).zoneSetting(zone).orElse(null);
        String times = "the times are those of " + zone;
        Note note = setting != null
                ? NoteCode.NEEDS_ZONE_SETTING.note(
                        times + ", and " + target + " runs in " + own + " unless it has the setting " + setting
                                + Platform.of(target).limitsOfZoneSetting())
                : NoteCode.NEEDS_ZONE.note(times
                        + (Platform.of(target).isZoneFixed()
                                ? ", but " + target + " always runs in " + own + ", so they are wrong there"
                                : ", which " + target
                                        + " cannot say in the expression: the job must run in that zone"));
        return new Placement(zone, setting, note);
    }

    /** For times that were moved from one zone to the one in which the target runs. */
    private static Placement shifted(ZoneId from, ZoneId to, Grammar target) {
        return new Placement(
                to,
                null,
                NoteCode.TIMES_SHIFTED.note(
                        target + " runs in " + to + ", so the times of " + from + " are rewritten for it"));
    }

    /** For a zone that the caller has chosen, and so needs telling only if the target's platform runs in another. */
    static Placement chosen(ZoneId zone, Grammar target) {
        return target.defaultZone().isPresent() ? of(zone, target) : settled(zone);
    }

    /** The same instant on the clock of the results. */
    ZonedDateTime atZone(ZonedDateTime now) {
        return zone == null ? now : now.withZoneSameInstant(zone);
    }

    private static boolean isSame(ZoneId first, ZoneId second) {
        return first.normalized().equals(second.normalized());
    }
}
