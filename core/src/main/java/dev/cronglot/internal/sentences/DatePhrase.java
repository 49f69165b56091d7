package dev.cronglot.internal.sentences;

import dev.cronglot.calendar.Years;
import dev.cronglot.internal.pattern.DayRule;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.search.DayCover;
import dev.cronglot.internal.search.DayItem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The days, months and years. */
final class DatePhrase {

    private final Language language;
    private final DayWords words;
    private final MaskPattern pattern;
    private final int months;
    private final DayCover days;
    private final boolean everyDay;
    private String sentence = "sentence";
    private boolean yearSaid;

    DatePhrase(Language language, MaskPattern pattern) {
        this.language = language;
        this.words = new DayWords(language);
        this.pattern = pattern;
        this.months = pattern.monthMask();
        // The years are left out, so that the last Friday stays that even where it has only one date.
        MaskPattern anyYear = pattern.years().isAll() ? pattern : pattern.withDates(pattern.days(), months, Years.ALL);
        this.days = new DayCover(pattern.days(), anyYear.shapeMask(), true);
        this.everyDay = days.isEveryDay();
    }

    boolean isEveryDay() {
        return everyDay && months == MaskPattern.ALL_MONTHS && pattern.years().isAll();
    }

    /** The template that joins a list of times to the last {@link #text}. */
    String sentence() {
        return sentence;
    }

    /** The days and months; null where they are all and need no saying. */
    @Nullable
    String text(boolean sayEveryDay) {
        if (everyDay && months == MaskPattern.ALL_MONTHS) {
            return sayEveryDay ? language.say("daily") : null;
        }
        String text = everyDay ? (sayEveryDay ? within(language.say("daily"), "days.within") : inMonths()) : days();
        return months == MaskPattern.ALL_MONTHS || !pattern.years().isAll() ? text : language.say("yearly", text);
    }

    private String days() {
        List<DayItem> union = days.asUnion(DayItem.ALL);
        if (union != null) {
            return union(union);
        }
        Map<List<DayItem>, Integer> groups = days.byWeekday(DayItem.ALL);
        if (groups != null) {
            return conditional(groups, dates -> ofMonths(dates, months));
        }
        // In months of one length a date and its weekday tell the shape, so any rule can be said.
        List<String> parts = new ArrayList<>();
        for (int length = 31; length >= 28; length--) {
            int ofLength = months & DayRule.monthsOfLength(length);
            String february = language.say(length == 29 ? "february.leap" : "february.common", language.month(2));
            groups =
                    new DayCover(pattern.days(), DayRule.SHORTEST_SHAPES << (length - 28), true).byWeekday(DayItem.ALL);
            if (ofLength != 0 && groups != null && !groups.isEmpty()) {
                parts.add(conditional(
                        groups,
                        length >= 30
                                ? dates -> ofMonths(dates, ofLength)
                                : dates -> language.say("days.of", 2, dates, february)));
            }
        }
        return also(parts);
    }

    private String union(List<DayItem> union) {
        int weekdays = 0;
        List<DayItem> monthly = new ArrayList<>();
        for (DayItem item : union) {
            if (item.kind() == DayItem.Kind.WEEKDAY) {
                weekdays |= 1 << item.value();
            } else {
                monthly.add(item);
            }
        }
        if (monthly.isEmpty()) {
            boolean range = DayWords.rangeStart(weekdays) >= 0;
            sentence = range ? "sentence.apart" : sentence;
            return within(words.weekdays(weekdays), range ? "either.within" : "days.within");
        }
        if (weekdays != 0) {
            sentence = "sentence.either";
            return within(language.say("either", words.monthly(monthly), words.weekdays(weekdays)), "either.within");
        }
        boolean dates = monthly.getLast().kind() == DayItem.Kind.DATE;
        if (dates && Integer.bitCount(months) == 1 && monthly.size() <= 2) {
            return calendarDates(Values.of(DayItem.plainMask(monthly)));
        }
        boolean scarce =
                dates && monthly.size() == 1 && monthly.getFirst().value() > 28 && months == MaskPattern.ALL_MONTHS;
        return scarce
                ? language.say("monthly.having", words.monthly(monthly))
                : ofMonths(words.monthly(monthly), months);
    }

    private String calendarDates(Values dates) {
        String month = language.month(Integer.numberOfTrailingZeros(months));
        String text = language.say(
                "calendar",
                dates.count,
                language.list(dates.each(words::date)),
                month,
                language.list(dates.each(Integer::toString)));
        int year = pattern.years().ceiling(Years.MIN);
        // A shorter number after a date would look like an hour.
        yearSaid = year >= 1000 && year == pattern.years().floor(Years.MAX);
        return yearSaid ? language.say("calendar.year", text, Integer.toString(year)) : text;
    }

    private String conditional(Map<List<DayItem>, Integer> groups, UnaryOperator<String> inTheirMonths) {
        List<String> parts = new ArrayList<>();
        groups.forEach((dates, weekdays) -> {
            String text = inTheirMonths.apply(
                    dates.isEmpty() ? words.dates(Integer.toUnsignedLong(DayRule.ALL_DAYS)) : words.monthly(dates));
            parts.add(weekdays == DayRule.ALL_WEEKDAYS ? text : language.say("if", text, words.oneOf(weekdays)));
        });
        return also(parts);
    }

    private String also(List<String> parts) {
        sentence = parts.size() > 1 ? "sentence.either" : sentence;
        return parts.stream()
                .reduce((first, second) -> language.say("also", first, second))
                .orElseThrow();
    }

    private String ofMonths(String dates, int mask) {
        if (mask == MaskPattern.ALL_MONTHS) {
            return language.say("monthly", dates);
        }
        Values values = Values.of(mask);
        if (values.step == 1 && values.count > 2) {
            return language.say(
                    "days.of.range", values.first, dates, language.month(values.first), language.month(values.last));
        }
        return language.say(
                values.count == 1 ? "days.of" : "days.of.many",
                values.first,
                dates,
                language.list(values.each(language::month)));
    }

    private String within(String text, String key) {
        return months == MaskPattern.ALL_MONTHS ? text : language.say(key, text, inMonths());
    }

    private String inMonths() {
        Values values = Values.of(months);
        return values.step == 1 && values.count > 2
                ? language.say("months.range", values.first, language.month(values.first), language.month(values.last))
                : language.say("months", language.list(values.each(language::month)));
    }

    /** The years, unless they are all or the last {@link #text} has them. */
    @Nullable
    String years() {
        if (pattern.years().isAll() || yearSaid) {
            return null;
        }
        Values years = new Values(pattern.years().stream().toArray());
        if (years.step == 0 || years.count < 3) {
            return language.say("years", years.list(language, year -> language.number("year", year)));
        }
        String key =
                (years.step == 1 ? "years.range" : "years.step") + (years.last + years.step > Years.MAX ? ".open" : "");
        return language.say(
                key, Integer.toString(years.first), Integer.toString(years.last), Integer.toString(years.step));
    }
}
