package dev.cronglot.answers;

import dev.cronglot.text.Prose;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a time as people type it, and in every form in which cronglot writes one. */
final class TimeArgument {
    private static final String FORMS =
            "2027-01-29, 2027-01-29T10:15, 2027-01-29T10:15:00+07:00, now, today, tomorrow or @1800000000";

    private TimeArgument() {}

    /** The time may need a zone to become an instant, which an expression can bring. */
    static Function<ZoneId, Instant> parse(String text, Instant now) {
        try {
            return switch (text.strip().toLowerCase(Locale.ROOT)) {
                case "now" -> zone -> now;
                case "yesterday" -> midnight(now, -1);
                case "today" -> midnight(now, 0);
                case "tomorrow" -> midnight(now, 1);
                default -> text.matches("\\s*@-?\\d{1,15}\\s*") ? sinceEpoch(text) : written(text);
            };
        } catch (DateTimeException e) {
            throw notATime(text);
        }
    }

    private static Function<ZoneId, Instant> midnight(Instant now, int daysAhead) {
        return zone ->
                resolve(LocalDate.ofInstant(now, zone).plusDays(daysAhead).atStartOfDay(), zone);
    }

    private static Function<ZoneId, Instant> sinceEpoch(String text) {
        Instant instant = Instant.ofEpochSecond(Long.parseLong(text.strip().substring(1)));
        requireSupported(LocalDate.ofInstant(instant, ZoneOffset.UTC), text);
        return zone -> instant;
    }

    private static Function<ZoneId, Instant> written(String text) {
        // Sentences put the time first, as in "10:15 on Friday 2027-01-29". A listing may add a remark in parentheses.
        Matcher parts = Pattern.compile("""
                        (?:(?<weekday>[a-z]{3,9}),?\\s+)?
                        (?<date>[-+]?\\d{4,9}-\\d\\d-\\d\\d)
                        (?:(?:T|\\s+)(?<time>\\d\\d:\\d\\d[:.\\d]*)
                           \\s*(?<offset>Z|UTC|GMT|[-+][:\\d]+)?
                           (?:\\[(?<region>[^]]+)])?)?
                        (?:\\s+\\(.*\\))?
                        """, Pattern.COMMENTS | Pattern.CASE_INSENSITIVE)
                .matcher(text.strip()
                        .replaceFirst("^([\\d:]+) on (.*)", "$2 $1")
                        .replaceFirst("(?<=\\d[ T])(?=\\d:)", "0"));
        if (!parts.matches()) {
            throw notATime(text);
        }
        LocalDate date = LocalDate.parse(parts.group("date"));
        requireSupported(date, text);
        String weekday = parts.group("weekday");
        if (weekday != null && !date.getDayOfWeek().name().startsWith(weekday.toUpperCase(Locale.ROOT))) {
            throw Failure.wrongCall(
                    Prose.quote(text) + " is not a time: " + date + " is a " + Prose.name(date.getDayOfWeek()));
        }
        LocalDateTime local =
                date.atTime(parts.group("time") == null ? LocalTime.MIDNIGHT : LocalTime.parse(parts.group("time")));
        ZoneId region = parts.group("region") == null ? null : Arguments.zone(parts.group("region"));
        ZoneId own = parts.group("offset") == null
                ? region
                : ZoneId.of(parts.group("offset").toUpperCase(Locale.ROOT));
        return zone -> resolve(local, own == null ? zone : own);
    }

    /** A time inside a gap lies before every firing from the gap's end on; one that comes twice is its first pass. */
    private static Instant resolve(LocalDateTime local, ZoneId zone) {
        ZoneOffsetTransition change = zone.getRules().getTransition(local);
        return change != null && change.isGap()
                ? change.getInstant().minusNanos(1)
                : local.atZone(zone).toInstant();
    }

    /** The year 0 is let through, so that a search can start before the first firing of the year 1. */
    private static void requireSupported(LocalDate date, String text) {
        if (date.getYear() < 0 || date.getYear() > 9999) {
            throw Failure.wrongCall(Prose.quote(text) + " is outside the years 1 to 9999");
        }
    }

    private static Failure notATime(String text) {
        return Failure.wrongCall(Prose.quote(text) + " is not a time such as " + FORMS);
    }
}
