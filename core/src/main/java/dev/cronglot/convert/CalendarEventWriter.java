package dev.cronglot.convert;

import dev.cronglot.calendar.Field;
import dev.cronglot.calendar.Years;
import dev.cronglot.internal.parser.CalendarEvents;
import dev.cronglot.internal.parser.Masks;
import dev.cronglot.internal.pattern.DayRule;
import dev.cronglot.internal.search.DayItem;
import dev.cronglot.syntax.FieldSyntax;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.LineNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes systemd's calendar events in their full form, from their values alone: no cron term carries over. */
final class CalendarEventWriter extends FieldWriter {
    CalendarEventWriter(Grammar target) {
        super(target);
    }

    @Override
    String expression(List<FieldSyntax> layout, Function<Field, String> fields) {
        String event = CalendarEvents.of(fields);
        // With its seconds, 09:00,15 would look like 09:00 and 15:00.
        boolean misleads = event.endsWith(":00")
                && CalendarEvents.looksLikeWholeTimes(event.substring(event.lastIndexOf(' ') + 1));
        return misleads ? event.substring(0, event.length() - ":00".length()) : event;
    }

    @Override
    String write(Field field, LineNode line, long values) {
        return fromValues(field, values);
    }

    @Override
    String fromValues(Field field, long values) {
        FieldSyntax syntax = target.field(field);
        int first = Long.numberOfTrailingZeros(values);
        int last = 63 - Long.numberOfLeadingZeros(values);
        int count = Long.bitCount(values);
        int step = count < 2 ? 1 : (last - first) / (count - 1);
        if (count > syntax.max() - syntax.min()) {
            return "*";
        } else if (step == 1 || count < 4 || values != Masks.range(syntax, first, last, step)) {
            return CalendarEvents.list(values);
        }
        // Even an open step that divides the hours stalls systemd in a zone whose gap is at midnight.
        boolean open = field.compareTo(Field.MINUTE) <= 0
                && first < step
                && last + step > syntax.max()
                && CalendarEvents.isSafeOpenStep(syntax, step);
        return CalendarEvents.padded(first) + (open ? "" : ".." + CalendarEvents.padded(last)) + "/" + step;
    }

    @Override
    String weekdays(int weekdays) {
        return weekdays == DayRule.ALL_WEEKDAYS ? "*" : CalendarEvents.weekdays(weekdays);
    }

    @Override
    String years(LineNode line, Years years) {
        return years.toString().replace("-", "..");
    }

    @Override
    @Nullable
    DayFields carryDays(LineNode line) {
        return null;
    }

    /** A list counts from the month's start or from its end, and never from both. */
    @Override
    List<String> dayLists(List<DayItem> items) {
        long plain = DayItem.plainMask(items);
        List<String> lists = new ArrayList<>();
        if (plain != 0) {
            lists.add(items.getFirst().isWeekday() ? weekdays((int) plain) : fromValues(Field.DAY_OF_MONTH, plain));
        }
        long fromEnd = 0;
        for (DayItem item : items) {
            long day = item.isPlain() ? 0 : 2L << item.value();
            if (!fits(fromEnd | day)) {
                lists.add("~" + CalendarEvents.list(fromEnd));
                fromEnd = 0;
            }
            fromEnd |= day;
        }
        if (fromEnd != 0) {
            lists.add("~" + CalendarEvents.list(fromEnd));
        }
        return lists;
    }

    /** Whether systemd takes these days, which count from 1 for the last, as one list. */
    private static boolean fits(long fromEnd) {
        return fromEnd == 0
                || CalendarEvents.fitInOneList(Stream.of(
                                CalendarEvents.list(fromEnd).split(","))
                        .map(item -> Integer.parseInt(item.substring(item.lastIndexOf('.') + 1)) - 1)
                        .toList());
    }
}
