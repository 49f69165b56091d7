package dev.cronglot.internal.parser;

import static dev.cronglot.text.Prose.quote;

import dev.cronglot.calendar.Field;
import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.syntax.FieldSyntax;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.LineNode.Kind;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads systemd's {@code [weekdays] [[year-]month-day] [hour:minute[:second]] [zone]}, and hands on the same terms as the
 * parser of fields does. A part that is left out is a term with no text. {@link CalendarItemReader} reads each list.
 */
final class CalendarEventReader {
    private static final long LAST_SECOND = LocalDateTime.of(2200, 1, 1, 0, 0).toEpochSecond(ZoneOffset.UTC) - 1;

    private record Word(String text, int start, int end) {}

    private final String text;
    private final Grammar grammar;
    private final TermListener listener;
    private final CalendarItemReader items;
    private final List<Word> words = new ArrayList<>();

    private CalendarEventReader(String text, Grammar grammar, TermListener listener) {
        this.text = text;
        this.grammar = grammar;
        this.listener = listener;
        this.items = new CalendarItemReader(text, listener);
        int start = Words.skip(text, 0, text.length());
        while (start < text.length()) {
            int end = Words.end(text, start, text.length());
            words.add(new Word(text.substring(start, end), start, end));
            start = Words.skip(text, end, text.length());
        }
    }

    static void read(String text, Grammar grammar, TermListener listener) {
        new CalendarEventReader(text, grammar, listener).event();
    }

    private void event() {
        if (text.isBlank()) {
            throw refusal(ErrorCode.EMPTY, 0, text.length(), "the expression is empty");
        } else if (words.size() > 4) {
            throw refusal(
                    ErrorCode.FIELD_COUNT, 0, text.length(), grammar + " has no cron fields, and four words at most");
        }
        Word zone = words.size() > 1 && isMeantAsZone(last().text) ? words.removeLast() : null;
        String expansion = words.size() == 1 ? CalendarEvents.expansionOf(last().text) : null;
        requireUsualBlanks(zone, expansion != null);
        ZoneId named = zone == null ? null : Zones.ofTheDatabase(text, zone.start, zone.end);
        boolean instant = last().text.startsWith("@");
        if (expansion != null) {
            new CalendarEventReader(expansion, grammar, listener).parts();
        } else if (instant) {
            instant();
        } else {
            parts();
        }
        if (instant) {
            // Seconds since 1970 are the same in every zone, so one that follows them is passed over.
            listener.zone(ZoneId.of("UTC"), text.length(), text.length());
        } else if (zone != null && named != null) {
            listener.zone(named, zone.start, zone.end);
        }
        Kind kind = expansion != null ? Kind.MACRO : instant ? Kind.ONE_TIME : Kind.FIELDS;
        listener.line(kind, expansion != null ? expansion : text, 0, last().end);
    }

    private Word last() {
        return words.getLast();
    }

    private boolean isMeantAsZone(String word) {
        return word.charAt(0) == '+'
                || (Character.isLetter(word.charAt(0))
                        && CalendarEvents.expansionOf(word) == null
                        && (Zones.isListed(word) || !items.startsWithWeekday(word, grammar)));
    }

    /** Spaces may repeat only after the weekdays and after the date. */
    private void requireUsualBlanks(@Nullable Word zone, boolean isShorthand) {
        int end = last().end;
        boolean closed = isShorthand || last().text.contains(":") || last().text.startsWith("@");
        boolean spare = zone != null
                ? zone.end < text.length() || (closed && zone.start > end + 1)
                : closed && end < text.length();
        int at = words.getFirst().start > 0 ? 0 : text.indexOf('\t') >= 0 ? text.indexOf('\t') : spare ? end : -1;
        if (at >= 0) {
            String problem = grammar + " takes no tab, and no spare blank at the start or after the time";
            String fix = text.strip().replaceAll("[ \t]+", " ");
            listener.refused(new Refusal(ErrorCode.UNEXPECTED_CHARACTER, null, at, at + 1, problem, null, fix));
        }
    }

    private void parts() {
        Word first = words.getFirst();
        if (CalendarEvents.expansionOf(first.text) != null) {
            boolean needless = first.text.equalsIgnoreCase("daily") && isTime(words.get(1));
            throw refusal(
                            ErrorCode.EXTRA_TEXT,
                            first.start,
                            first.end,
                            "only a zone may accompany the shorthand " + quote(first.text))
                    .withFix(needless ? text.substring(words.get(1).start) : null);
        }
        Word weekdays = isWeekdays(words.getFirst()) ? words.getFirst() : null;
        int next = weekdays == null ? 0 : 1;
        Word date = next < words.size() && isDate(words.get(next)) ? words.get(next++) : null;
        Word time = next < words.size() && isTime(words.get(next)) ? words.get(next++) : null;
        if (next < words.size()) {
            throw misplaced(words.get(next));
        }
        weekdays(weekdays);
        if (date != null) {
            date(date);
        } else {
            int at = weekdays == null ? 0 : weekdays.end;
            implied(Field.MONTH, at);
            implied(Field.DAY_OF_MONTH, at);
        }
        if (time != null) {
            time(time);
        } else {
            listener.term(grammar.field(Field.HOUR), Form.VALUE, 0, 0, 0, last().end, last().end);
            listener.term(grammar.field(Field.MINUTE), Form.VALUE, 0, 0, 0, last().end, last().end);
        }
    }

    private static boolean isWeekdays(Word word) {
        return Character.isLetter(word.text.charAt(0));
    }

    private static boolean isDate(Word word) {
        return !isWeekdays(word) && !word.text.contains(":") && (word.text.contains("-") || word.text.contains("~"));
    }

    private static boolean isTime(Word word) {
        return !isWeekdays(word) && word.text.contains(":");
    }

    private Refusal misplaced(Word word) {
        boolean known = isWeekdays(word) || isDate(word) || isTime(word);
        String problem = quote(word.text) + (known ? " cannot stand here" : " is neither a date nor a time");
        boolean splitList = text.startsWith(", ", word.start - 2) && isWeekdays(word);
        return refusal(known ? ErrorCode.SWAPPED_FIELDS : ErrorCode.INCOMPLETE_ITEM, word.start, word.end, problem)
                .withFix(splitList ? text.replaceAll(", +(?=[A-Za-z])", ",") : null);
    }

    private void implied(Field field, int at) {
        FieldSyntax syntax = grammar.field(field);
        listener.term(syntax, Form.STAR, syntax.starFrom(), syntax.max(), 0, at, at);
    }

    private void weekdays(@Nullable Word word) {
        if (word == null) {
            implied(Field.DAY_OF_WEEK, 0);
        } else {
            // As in "Wed, 17:48".
            int end = word.text.endsWith(",") ? word.end - 1 : word.end;
            items.list(grammar.field(Field.DAY_OF_WEEK), word.start, end);
        }
    }

    private void date(Word word) {
        int dayMark = Math.max(word.text.lastIndexOf('-'), word.text.indexOf('~'));
        String[] before = word.text.substring(0, dayMark).split("-", -1);
        if (before.length > 2) {
            throw refusal(
                    ErrorCode.BAD_DATE, word.start, word.end, quote(word.text) + " has too many parts for a date");
        }
        int month = word.start + (before.length == 2 ? before[0].length() + 1 : 0);
        int day = word.start + dayMark;
        if (before.length == 2) {
            items.list(grammar.field(Field.YEAR), word.start, month - 1);
        }
        items.list(grammar.field(Field.MONTH), month, day);
        // A tilde belongs to the days, whose meaning it changes.
        items.list(grammar.field(Field.DAY_OF_MONTH), text.charAt(day) == '~' ? day : day + 1, word.end);
    }

    private void time(Word word) {
        String[] parts = word.text.split(":", -1);
        int isoMark = parts[0].indexOf('T');
        if (isoMark > 0 && parts[0].contains("-")) {
            int at = word.start + isoMark;
            throw refusal(
                            ErrorCode.UNEXPECTED_CHARACTER,
                            at,
                            at + 1,
                            "a space stands between the date and the time, and no T")
                    .replacing(text, " ");
        } else if (parts.length > 3 && CalendarEvents.looksLikeWholeTimes(word.text)) {
            String problem =
                    "whole times cannot be listed: list the hours, or give each time an OnCalendar= line of its own";
            throw refusal(ErrorCode.FIELD_COUNT, word.start, word.end, problem)
                    .replacing(text, CalendarEvents.withHoursListed(word.text));
        } else if (parts.length > 3) {
            throw refusal(
                    ErrorCode.FIELD_COUNT, word.start, word.end, quote(word.text) + " has too many parts for a time");
        }
        int start = word.start;
        for (int index = 0; index < parts.length; index++) {
            Field field = index == 0 ? Field.HOUR : index == 1 ? Field.MINUTE : Field.SECOND;
            items.list(grammar.field(field), start, start + parts[index].length());
            start += parts[index].length() + 1;
        }
    }

    /** {@code @1767225600}, which weekdays may precede. */
    private void instant() {
        Word word = last();
        String digits = word.text.substring(1);
        if (words.size() > 2 || (words.size() == 2 && !isWeekdays(words.getFirst()))) {
            throw misplaced(word);
        } else if (digits.matches("[A-Za-z].*")) {
            String problem = grammar + " has no macros such as " + quote(word.text);
            throw new Refusal(
                            ErrorCode.UNKNOWN_MACRO,
                            null,
                            word.start,
                            word.end,
                            problem,
                            CalendarEvents.SHORTHANDS,
                            null)
                    .replacing(text, CalendarEvents.inPlaceOfMacro(digits));
        } else if (!digits.matches("0*\\d{1,10}") || Long.parseLong(digits) > LAST_SECOND) {
            String problem = quote(word.text) + " is not a whole number of seconds from 1970 up to the end of 2199";
            throw refusal(ErrorCode.BAD_DATE, word.start, word.end, problem);
        }
        weekdays(words.size() == 2 ? words.getFirst() : null);
        LocalDateTime time = LocalDateTime.ofEpochSecond(Long.parseLong(digits), 0, ZoneOffset.UTC);
        for (Field field : grammar.fields().subList(1, grammar.mostFields())) {
            int value = OneTime.valueOf(field, time);
            listener.term(grammar.field(field), Form.VALUE, value, value, 0, word.start, word.end);
        }
    }

    private Refusal refusal(ErrorCode code, int start, int end, String problem) {
        return new Refusal(code, null, start, end, problem, grammar.layout(), null);
    }
}
