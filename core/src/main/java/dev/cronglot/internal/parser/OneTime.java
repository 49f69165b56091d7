package dev.cronglot.internal.parser;

import static dev.cronglot.text.Prose.quote;

import dev.cronglot.calendar.Field;
import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.FieldSyntax;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.Grammar;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import org.jspecify.annotations.Nullable;

/** {@code at(...)}, which is read as fields that hold one value each. */
public final class OneTime {
    private static final int LENGTH = "yyyy-mm-ddThh:mm:ss".length();

    private OneTime() {}

    /** The time as this dialect writes it, with the zone if it has one. */
    public static String write(LocalDateTime time, Grammar grammar, @Nullable ZoneId zone) {
        String text = DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time).replace('T', separator(grammar));
        return Wrapper.AT.around(text + (zone == null ? "" : " " + Zones.spell(zone, grammar)));
    }

    static void read(String text, int start, int end, Grammar grammar, TermListener listener) {
        boolean zoned = grammar.has(Feature.ZONE_SUFFIX) && end - start > LENGTH && text.charAt(start + LENGTH) == ' ';
        int timeEnd = zoned ? start + LENGTH : end;
        LocalDateTime time = time(text, start, timeEnd, grammar);
        int[] offsets = {17, 14, 11, 8, 5, 0, 0};
        for (Field field : Field.values()) {
            int value = valueOf(field, time);
            int at = start + offsets[field.ordinal()];
            FieldSyntax syntax = grammar.field(field);
            if (field == Field.DAY_OF_WEEK) {
                listener.term(syntax, Form.UNSET, syntax.starFrom(), syntax.max(), 0, at, at);
            } else if (value < syntax.lowest() || value > syntax.highest()) {
                throw new Refusal(
                        ErrorCode.OUT_OF_RANGE,
                        field,
                        at,
                        at + (field == Field.YEAR ? 4 : 2),
                        field.label() + " '" + value + "' is out of range",
                        syntax.values(),
                        null);
            } else {
                listener.term(syntax, Form.VALUE, value, value, 0, at, at + (field == Field.YEAR ? 4 : 2));
            }
        }
        if (zoned) {
            listener.zone(Zones.suffix(text, timeEnd + 1, end), timeEnd + 1, end);
        } else if (grammar.has(Feature.ZONE_SUFFIX)) {
            // Unlike the fields, which follow the machine's zone, this form defaults to UTC.
            listener.zone(ZoneId.of("UTC"), end, end);
        }
    }

    static int valueOf(Field field, LocalDateTime time) {
        return switch (field) {
            case SECOND -> time.getSecond();
            case MINUTE -> time.getMinute();
            case HOUR -> time.getHour();
            case DAY_OF_MONTH -> time.getDayOfMonth();
            case MONTH -> time.getMonthValue();
            case DAY_OF_WEEK -> time.getDayOfWeek().getValue();
            case YEAR -> time.getYear();
        };
    }

    private static LocalDateTime time(String text, int start, int end, Grammar grammar) {
        String written = text.substring(start, end);
        String fix = null;
        try {
            LocalDateTime time = LocalDateTime.parse(written.replace(' ', 'T'));
            fix = DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time.withNano(0)).replace('T', separator(grammar));
            if (fix.equals(written) && written.length() == LENGTH) {
                return time;
            }
        } catch (DateTimeParseException noDate) {
            // Refused below, with no fix.
        }
        String allowed = "yyyy-mm-dd" + separator(grammar) + "hh:mm:ss";
        throw new Refusal(
                        ErrorCode.BAD_DATE,
                        null,
                        start,
                        end,
                        quote(written) + " is not a date and time in this dialect",
                        allowed,
                        null)
                .replacing(text, fix);
    }

    private static char separator(Grammar grammar) {
        return grammar.has(Feature.ZONE_SUFFIX) ? ' ' : 'T';
    }
}
