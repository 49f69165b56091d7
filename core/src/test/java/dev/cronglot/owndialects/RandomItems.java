package dev.cronglot.owndialects;

import static dev.cronglot.calendar.Field.DAY_OF_MONTH;
import static dev.cronglot.calendar.Field.DAY_OF_WEEK;
import static dev.cronglot.calendar.Field.MONTH;
import static dev.cronglot.calendar.Field.YEAR;

import dev.cronglot.calendar.Field;
import dev.cronglot.owndialects.RandomDialect.Bounds;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.QuestionMark;
import dev.cronglot.syntax.ReversedRange;
import dev.cronglot.syntax.Weekdays;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.temporal.ChronoField;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Random items of a field that a dialect takes, each with its meaning worked out by none of the library's code. */
final class RandomItems {
    /** A star has a step of 1 if none is written; any other item has a {@code starStep} of 0. */
    record Item(String text, Predicate<LocalDateTime> matches, int starStep, boolean standsAlone) {
        Item(String text, Predicate<LocalDateTime> matches) {
            this(text, matches, 0, false);
        }
    }

    private final Random random;
    private final RandomDialect dialect;
    private final Grammar grammar;
    private final Field field;
    private final Bounds bounds;

    RandomItems(Random random, RandomDialect dialect, Grammar grammar, Field field) {
        this.random = random;
        this.dialect = dialect;
        this.grammar = grammar;
        this.field = field;
        this.bounds = dialect.bounds(field);
    }

    Item next() {
        List<Supplier<Item>> forms = new ArrayList<>(List.of(this::star, this::single, this::single, this::range));
        boolean steps = field != DAY_OF_WEEK || !grammar.has(Feature.NO_WEEKDAY_STEP);
        if (steps) {
            forms.addAll(List.of(this::steppedStar, this::steppedRange));
        }
        addIf(forms, steps, Feature.OPEN_STEP, this::openStep);
        addIf(forms, field != YEAR, Feature.HASH, this::hashOfOneValue);
        addIf(forms, field == DAY_OF_MONTH, Feature.LAST_DAY, this::lastDay);
        addIf(forms, field == DAY_OF_MONTH, Feature.NEAREST_WEEKDAY, this::nearestWeekday);
        addIf(forms, field == DAY_OF_WEEK, Feature.LAST_OF_WEEKDAY, this::lastOfWeekday);
        addIf(forms, field == DAY_OF_WEEK, Feature.NTH_OF_WEEKDAY, this::nthOfWeekday);
        addIf(forms, field == DAY_OF_MONTH, Feature.NEGATIVE_DAYS, this::negativeDays);
        addIf(forms, field == DAY_OF_MONTH, Feature.RANGE_TO_LAST_DAY, this::toLastDay);
        addIf(forms, field == DAY_OF_WEEK, Feature.L_BEFORE_WEEKDAY, this::lastBeforeWeekday);
        addIf(forms, field == DAY_OF_WEEK, Feature.NEGATIVE_NTH, this::nthFromEnd);
        addIf(forms, field == Field.HOUR, Feature.HOUR_24, () -> new Item("22-24", values(22, 24, 1)));
        addIf(forms, field == DAY_OF_WEEK, Feature.BARE_LAST_WEEKDAY, () -> special("L", values(bounds.last())));
        return forms.get(random.nextInt(forms.size())).get();
    }

    private void addIf(List<Supplier<Item>> forms, boolean fits, Feature feature, Supplier<Item> form) {
        if (fits && grammar.has(feature)) {
            forms.add(form);
        }
    }

    Item star() {
        boolean marked = dialect.questionMark == QuestionMark.BARE_STAR && random.nextInt(3) == 0;
        return new Item(marked ? "?" : starSign(), time -> true, 1, false);
    }

    private String starSign() {
        return dialect.questionMark == QuestionMark.STAR && random.nextInt(3) == 0 ? "?" : "*";
    }

    private Item steppedStar() {
        int step = step();
        String sign = grammar.has(Feature.BARE_STEP) && random.nextBoolean() ? "" : starSign();
        return new Item(sign + "/" + step, values(bounds.first(), bounds.last(), step), step, false);
    }

    private Item single() {
        int value = value();
        return new Item(spell(value, random.nextBoolean()), values(value));
    }

    private Item hashOfOneValue() {
        int value = value();
        return new Item("H(" + value + "-" + value + ")", values(value));
    }

    private Item openStep() {
        int from = value();
        int step = step();
        boolean named = !grammar.has(Feature.NAMES_STAND_ALONE) && random.nextBoolean();
        return new Item(spell(from, named) + "/" + step, values(from, bounds.last(), step));
    }

    private Item range() {
        return range(1, "");
    }

    private Item steppedRange() {
        int step = step();
        return range(step, "/" + step);
    }

    private Item range(int step, String suffix) {
        int from = value();
        int to = value();
        ReversedRange rule = dialect.reversed.get(field);
        if (from > to && rule == ReversedRange.REFUSED) {
            return range(step, suffix);
        }
        boolean mayBeNamed =
                !grammar.has(Feature.NAMES_STAND_ALONE) || (suffix.isEmpty() && hasName(from) && hasName(to));
        boolean named = mayBeNamed && random.nextBoolean();
        String text = spell(from, named) + "-" + spell(to, named) + suffix;
        if (from == to && grammar.has(Feature.EQUAL_ENDS_SPAN_FIELD)) {
            return new Item(text, values(bounds.first(), bounds.last(), step));
        } else if (from <= to) {
            return new Item(text, values(from, to, step));
        } else if (field == DAY_OF_WEEK && from == 7 && dialect.weekdays == Weekdays.SUNDAY_7_AND_0) {
            return new Item(text, values(0, to, step));
        }
        return new Item(text, rule == ReversedRange.SWAPS ? values(to, from, step) : values(from, to + cycle(), step));
    }

    private Item lastDay() {
        int offset = grammar.has(Feature.LAST_OFFSET) && random.nextBoolean() ? random.nextInt(1, 31) : 0;
        boolean weekday = random.nextBoolean()
                && !grammar.has(Feature.NEAREST_WEEKDAY_IN_EVERY_MONTH)
                && grammar.has(offset == 0 ? Feature.NEAREST_WEEKDAY : Feature.LAST_OFFSET_WEEKDAY);
        String last = grammar.has(Feature.LAST_AS_WORD) && !weekday && random.nextBoolean()
                ? (grammar.has(Feature.CAPITAL_DAY_LETTERS) ? "LAST" : "last")
                : "L";
        return day(last + (offset == 0 ? "" : "-" + offset) + (weekday ? "W" : ""), time -> {
            LocalDate date = time.toLocalDate();
            int day = date.lengthOfMonth() - offset;
            return weekday ? isWeekdayNearest(date, day) : date.getDayOfMonth() == day;
        });
    }

    private Item nearestWeekday() {
        int day = value();
        return day(grammar.has(Feature.W_BEFORE_DAY) && random.nextBoolean() ? "W" + day : day + "W", time -> {
            LocalDate date = time.toLocalDate();
            if (grammar.has(Feature.NEAREST_WEEKDAY_IN_EVERY_MONTH)) {
                return isWeekdayNearest(date, Math.min(day, date.lengthOfMonth()));
            }
            boolean leapsBack = day == date.lengthOfMonth() && date.getDayOfMonth() == day - 2;
            return isWeekdayNearest(date, day) && !(leapsBack && grammar.has(Feature.NEAREST_WEEKDAY_NEVER_LEAPS_BACK));
        });
    }

    private Item negativeDays() {
        int first = random.nextInt(1, 32);
        int last = random.nextBoolean() ? first : random.nextInt(1, first + 1);
        int step = first == last ? 1 : step();
        return day("-" + first + (first == last ? "" : "--" + last + "/" + step), time -> {
            int fromEnd = time.toLocalDate().lengthOfMonth() - time.getDayOfMonth() + 1;
            return fromEnd <= first && fromEnd >= last && (first - fromEnd) % step == 0;
        });
    }

    private Item toLastDay() {
        int from = value();
        boolean whole = from == 31 && grammar.has(Feature.EQUAL_ENDS_SPAN_FIELD);
        return new Item(from + "-L", values(whole ? 1 : from, 31, 1));
    }

    private Item day(String text, Predicate<LocalDateTime> matches) {
        return new Item(
                text,
                matches,
                0,
                grammar.has(text.contains("W") ? Feature.NEAREST_WEEKDAY_STANDS_ALONE : Feature.LAST_DAY_STANDS_ALONE));
    }

    private Item lastBeforeWeekday() {
        int weekday = value();
        return special(
                "L" + weekday, values(weekday).and(time -> time.plusWeeks(1).getMonth() != time.getMonth()));
    }

    private Item nthFromEnd() {
        int weekday = value();
        int nth = random.nextInt(1, 6);
        return special(
                spell(weekday, random.nextBoolean()) + (nth == 1 && random.nextBoolean() ? "#L" : "#-" + nth),
                values(weekday)
                        .and(time -> (time.toLocalDate().lengthOfMonth() - time.getDayOfMonth()) / 7 == nth - 1));
    }

    private static boolean isWeekdayNearest(LocalDate date, int day) {
        return day >= 1
                && day <= date.lengthOfMonth()
                && IntStream.of(day, day - 1, day + 1, day - 2, day + 2)
                        .filter(near -> near >= 1 && near <= date.lengthOfMonth())
                        .filter(near -> date.withDayOfMonth(near).getDayOfWeek().getValue() <= 5)
                        .limit(1)
                        .anyMatch(near -> near == date.getDayOfMonth());
    }

    private Item lastOfWeekday() {
        int weekday = value();
        return special(
                spell(weekday, random.nextBoolean()) + "L",
                values(weekday).and(time -> time.plusWeeks(1).getMonth() != time.getMonth()));
    }

    private Item nthOfWeekday() {
        int weekday = value();
        int nth = random.nextInt(1, 6);
        return special(
                spell(weekday, random.nextBoolean()) + "#" + nth,
                values(weekday).and(time -> time.get(ChronoField.ALIGNED_WEEK_OF_MONTH) == nth));
    }

    private Item special(String text, Predicate<LocalDateTime> matches) {
        return new Item(
                text,
                matches,
                0,
                !grammar.has(Feature.SPECIAL_WEEKDAY_LISTS) || grammar.has(Feature.SPECIAL_WEEKDAYS_APART));
    }

    private int value() {
        return field == YEAR ? random.nextInt(2026, 2031) : random.nextInt(bounds.lowest(), bounds.highest() + 1);
    }

    private int step() {
        boolean capped = grammar.has(Feature.OPEN_STEPS_CAPPED) || grammar.has(Feature.RANGE_STEPS_CAPPED);
        int largest = random.nextBoolean() || field == YEAR ? 4 : capped ? bounds.last() : 70;
        return 1 + random.nextInt(Math.min(largest, dialect.largestStep));
    }

    /** Of Sunday's two numbers, only one has its name. */
    private boolean hasName(int value) {
        return grammar.has(Feature.NAMES)
                && (field == MONTH || (field == DAY_OF_WEEK && value >= bounds.first() && value < bounds.first() + 7));
    }

    private String spell(int value, boolean named) {
        if (!named || !hasName(value)) {
            boolean padded = value < 10 && !(field == DAY_OF_WEEK && grammar.has(Feature.ONE_DIGIT_WEEKDAYS));
            return (padded && random.nextInt(9) == 0 ? "0" : "") + value;
        }
        Enum<?> meant = field == MONTH ? Month.of(value) : weekday(value);
        if (dialect.ownNames && random.nextBoolean()) {
            return (field == MONTH ? RandomDialect.MONTH_NAMES : RandomDialect.WEEKDAY_NAMES).get(meant.ordinal());
        }
        String name = grammar.has(Feature.FULL_NAMES) && random.nextBoolean()
                ? meant.name()
                : meant.name().substring(0, 3);
        return random.nextBoolean() ? name : name.toLowerCase(Locale.ROOT);
    }

    private DayOfWeek weekday(int number) {
        return DayOfWeek.SUNDAY.plus(dialect.weekdays == Weekdays.SUNDAY_1 ? number - 1 : number);
    }

    private int cycle() {
        return field == DAY_OF_WEEK ? 7 : bounds.last() - bounds.first() + 1;
    }

    private Predicate<LocalDateTime> values(int only) {
        return values(only, only, 1);
    }

    /** A value past the field's end stands for the one a cycle before it. */
    private Predicate<LocalDateTime> values(int from, int to, int step) {
        boolean[] values = new boolean[to + 8];
        for (int value = from; value <= to; value += step) {
            values[field == DAY_OF_WEEK ? weekday(value).getValue() : value > bounds.last() ? value - cycle() : value] =
                    true;
        }
        ChronoField unit = switch (field) {
            case SECOND -> ChronoField.SECOND_OF_MINUTE;
            case MINUTE -> ChronoField.MINUTE_OF_HOUR;
            case HOUR -> ChronoField.HOUR_OF_DAY;
            case DAY_OF_MONTH -> ChronoField.DAY_OF_MONTH;
            case MONTH -> ChronoField.MONTH_OF_YEAR;
            case DAY_OF_WEEK -> ChronoField.DAY_OF_WEEK;
            case YEAR -> ChronoField.YEAR;
        };
        return time -> time.get(unit) < values.length && values[time.get(unit)];
    }
}
