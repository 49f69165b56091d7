package dev.cronglot.internal.sentences;

import dev.cronglot.internal.search.DayItem;
import dev.cronglot.internal.sentences.Values.Run;
import java.util.ArrayList;
import java.util.List;

/** Words for the days of a week or of a month. In a mask of weekdays, bit 0 is Monday. */
final class DayWords {
    private final Language language;

    DayWords(Language language) {
        this.language = language;
    }

    /** The weekday at which the mask's one run of three or more starts, or -1. */
    static int rangeStart(int weekdays) {
        int starts = weekdays & ~(weekdays << 1 | weekdays >> 6);
        return Integer.bitCount(starts) == 1 && Integer.bitCount(weekdays) > 2
                ? Integer.numberOfTrailingZeros(starts)
                : -1;
    }

    String weekdays(int weekdays) {
        int start = rangeStart(weekdays);
        if (start >= 0) {
            return range("weekdays.range", start, weekdays);
        }
        return language.say(
                "weekdays",
                language.list(
                        Values.of(weekdays).each(day -> language.say("weekday", day + 1, language.weekday(day)))));
    }

    String oneOf(int weekdays) {
        int start = Integer.bitCount(weekdays) > 3 ? rangeStart(weekdays) : -1;
        return start >= 0
                ? range("a.weekday.range", start, weekdays)
                : language.join(
                        Values.of(weekdays).each(day -> language.say("a.weekday", day + 1, language.weekday(day))),
                        "list.or");
    }

    private String range(String key, int start, int weekdays) {
        return language.say(
                key, language.weekday(start), language.weekday((start + Integer.bitCount(weekdays) - 1) % 7));
    }

    /** Items other than plain weekdays, in the order of {@link DayItem#ALL}. */
    String monthly(List<DayItem> items) {
        List<String> words = new ArrayList<>();
        long dates = DayItem.plainMask(items);
        if (dates != 0) {
            words.add(dates(dates));
        }
        for (int i = 0; i < items.size(); i++) {
            DayItem item = items.get(i);
            int run = DayItem.runFromEnd(items, i);
            if (run > 2) {
                words.add(
                        item.value() == 0
                                ? language.number("last.days", run)
                                : language.say(
                                        "before.last.range",
                                        Integer.toString(item.value() + run - 1),
                                        Integer.toString(item.value())));
                i += run - 1;
            } else if (item.kind() == DayItem.Kind.NTH) {
                List<String> ordinals = new ArrayList<>(List.of(ordinal(item)));
                while (i + 1 < items.size()
                        && items.get(i + 1).kind() == item.kind()
                        && items.get(i + 1).value() == item.value()) {
                    ordinals.add(ordinal(items.get(++i)));
                }
                words.add(
                        language.say("nth", item.value() + 1, language.list(ordinals), language.weekday(item.value())));
            } else if (!item.isPlain()) {
                words.add(special(item));
            }
        }
        return language.list(words);
    }

    private String ordinal(DayItem item) {
        return language.say("ordinal.agreed", item.value() + 1, language.number("ordinal", item.nth()));
    }

    private String special(DayItem item) {
        int value = item.value();
        return switch (item.kind()) {
            case LAST -> language.say("last.of", value + 1, language.weekday(value));
            case NTH_LAST ->
                language.say(
                        "nth.last", value + 1, ordinal(item), language.weekday(value), Integer.toString(item.nth()));
            case BEFORE_LAST -> fromEnd("before.last", value);
            case WEEKDAY_BEFORE_LAST -> fromEnd("nearest.before.last", value);
            case NEAREST_WEEKDAY -> language.say("nearest", date(value));
            case NEAREST_WEEKDAY_FORWARD -> language.say("nearest.forward", date(value));
            case NEAREST_WEEKDAY_OR_LAST -> language.say("nearest.or.last", date(value));
            case WEEKDAY, DATE, NTH -> throw new IllegalArgumentException(item.kind() + " is said in lists");
        };
    }

    private String fromEnd(String key, int offset) {
        return language.say(key, offset, Integer.toString(offset), date(offset + 1), Integer.toString(offset + 1));
    }

    String dates(long mask) {
        Values dates = Values.of(mask);
        if (dates.step > 1 && dates.count > 5) {
            return language.say(
                    "dates.step", date(dates.first), date(dates.last), Integer.toString(dates.step), date(dates.step));
        }
        List<String> parts = new ArrayList<>();
        List<String> singles = new ArrayList<>();
        for (Run run : dates.runs()) {
            if (run.last() - run.first() >= 2) {
                flush(singles, parts);
                parts.add(language.say("dates.range", date(run.first()), date(run.last())));
            } else {
                singles.addAll(
                        Values.of((2L << run.last()) - (1L << run.first())).each(this::date));
            }
        }
        flush(singles, parts);
        return language.list(parts);
    }

    private void flush(List<String> singles, List<String> parts) {
        if (!singles.isEmpty()) {
            parts.add(language.say("dates", singles.size(), language.list(singles)));
            singles.clear();
        }
    }

    String date(int day) {
        return language.number("date", day);
    }
}
