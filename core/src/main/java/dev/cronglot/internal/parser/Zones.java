package dev.cronglot.internal.parser;

import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.text.Prose;
import dev.cronglot.text.ZoneNames;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The zones that an expression's own text may name. */
public final class Zones {
    private static final Pattern OFFSET = Pattern.compile("(?:GMT|UTC) ?([+-])(\\d\\d?)(?::([0-5]\\d))?");

    private Zones() {}

    /** One of Java's listed ids, spelled exactly. */
    static ZoneId listed(String text, int start, int end) {
        String id = text.substring(start, end);
        if (isListed(id) || ZoneId.SHORT_IDS.containsKey(id)) {
            return isListed(id) ? ZoneId.of(id) : ZoneId.of(id, ZoneId.SHORT_IDS);
        }
        throw refusal(
                text,
                start,
                end,
                "a name such as Asia/Tokyo",
                ZoneNames.respelled(id).orElse(null));
    }

    /** A name that the time zone database itself has, spelled exactly, or UTC in any case. Java's list differs in a few. */
    static ZoneId ofTheDatabase(String text, int start, int end) {
        String id = text.substring(start, end);
        if (isInTheDatabase(id)) {
            return ZoneId.of(id);
        }
        return switch (id.equalsIgnoreCase("UTC") ? "GMT+0" : id) {
            case "GMT+0", "GMT-0" -> ZoneId.of("UTC");
            case "EST", "MST", "HST" -> ZoneId.of(id, ZoneId.SHORT_IDS);
            case "ROC" -> ZoneId.of("Asia/Taipei");
            default ->
                throw refusal(
                        text,
                        start,
                        end,
                        "a name such as Asia/Tokyo",
                        ZoneNames.respelled(id).orElse(null));
        };
    }

    public static boolean isInTheDatabase(String id) {
        return isListed(id) && !id.startsWith("SystemV/");
    }

    /** An IANA name that is no abbreviation, an offset as {@code GMT+8:00}, or {@code UTC}. */
    static ZoneId suffix(String text, int start, int end) {
        String id = text.substring(start, end);
        boolean abbreviation = id.indexOf('/') < 0 && id.equals(id.toUpperCase(Locale.ROOT));
        if (isListed(id) && (!abbreviation || id.equals("UTC") || id.equals("GMT"))) {
            return ZoneId.of(id);
        }
        String fix = ZoneNames.respelled(id).orElse(null);
        Matcher offset = OFFSET.matcher(id);
        if (offset.matches() && Integer.parseInt(offset.group(2)) <= 14) {
            int hours = Integer.parseInt(offset.group(2));
            int minutes = offset.group(3) == null ? 0 : Integer.parseInt(offset.group(3));
            int seconds = (hours * 60 + minutes) * (offset.group(1).equals("-") ? -60 : 60);
            fix = "GMT" + offset.group(1) + hours + (minutes < 10 ? ":0" : ":") + minutes;
            if (fix.equals(id)) {
                return ZoneOffset.ofTotalSeconds(seconds);
            }
        }
        throw refusal(text, start, end, "a name such as Asia/Shanghai, an offset such as GMT+8:00, or UTC", fix);
    }

    /** A zone as this dialect's text would name it; the parser says whether it can. */
    public static String spell(ZoneId zone, Grammar grammar) {
        if (isListed(zone.getId())) {
            return zone.getId();
        }
        int minutes = zone.getRules().getOffset(Instant.EPOCH).getTotalSeconds() / 60;
        if (minutes == 0) {
            return "UTC";
        }
        if (!grammar.has(Feature.ZONE_SUFFIX) && minutes % 60 == 0) {
            // These names have the sign of POSIX, which is the opposite.
            return "Etc/GMT" + (minutes > 0 ? "-" : "+") + Math.abs(minutes) / 60;
        }
        return String.format(
                Locale.ROOT, "GMT%s%d:%02d", minutes < 0 ? "-" : "+", Math.abs(minutes) / 60, Math.abs(minutes) % 60);
    }

    /** Whether this may follow the fields. */
    public static boolean isSuffix(String id) {
        try {
            suffix(id, 0, id.length());
            return true;
        } catch (Refusal refusal) {
            return false;
        }
    }

    public static boolean isListed(String id) {
        return ZoneNames.isListed(id);
    }

    private static Refusal refusal(String text, int start, int end, String allowed, @Nullable String fix) {
        String id = text.substring(start, end);
        List<String> meant = fix == null && !isListed(id) ? ZoneNames.suggestions(id) : List.of();
        String problem = ZoneNames.notAZone(id) + " in this dialect"
                + (meant.isEmpty() ? "" : ", but could mean " + Prose.alternatives(meant));
        return new Refusal(ErrorCode.BAD_ZONE, null, start, end, problem, allowed, null).replacing(text, fix);
    }
}
