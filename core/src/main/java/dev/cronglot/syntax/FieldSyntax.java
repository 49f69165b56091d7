package dev.cronglot.syntax;

import dev.cronglot.calendar.Field;
import dev.cronglot.calendar.Years;
import dev.cronglot.internal.parser.CalendarEvents;
import dev.cronglot.internal.parser.Printer;
import java.time.DayOfWeek;
import java.time.Month;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One field as one dialect writes it. */
public final class FieldSyntax {
    private static final int FIRST_COUNTED_YEAR = 1970;

    private final Grammar grammar;
    private final Field field;
    private final int min;
    private final int max;
    private final int starFrom;
    private final int lowest;
    private final int highest;
    private final int mostDigits;
    private final long largestStep;
    private final ReversedRange reversedRange;
    private final Map<String, Integer> ownNames = new LinkedHashMap<>();

    FieldSyntax(Grammar grammar, Field field, Definition definition) {
        Weekdays weekdays = definition.weekdays;
        boolean isWeekday = field == Field.DAY_OF_WEEK;
        this.grammar = grammar;
        this.field = field;
        this.lowest = definition.lowest.getOrDefault(field, isWeekday ? weekdays.min : firstOf(field));
        int top = isWeekday ? weekdays.max : lastOf(field);
        boolean hasSpareTop =
                isWeekday ? weekdays == Weekdays.SUNDAY_0_OR_7 : field == Field.HOUR && grammar.has(Feature.HOUR_24);
        this.highest = definition.highest.getOrDefault(field, hasSpareTop ? top + 1 : top);
        // The years have no natural ends, so theirs are those that may be written.
        this.min = isWeekday || field == Field.YEAR ? lowest : firstOf(field);
        this.max = field == Field.YEAR ? highest : top;
        this.mostDigits = isWeekday && grammar.has(Feature.ONE_DIGIT_WEEKDAYS)
                ? 1
                : !grammar.has(Feature.TWO_DIGIT_VALUES) ? Integer.MAX_VALUE : field == Field.YEAR ? 4 : 2;
        this.largestStep = definition.largestSteps.getOrDefault(field, (long) Integer.MAX_VALUE);
        this.starFrom = isWeekday ? weekdays.starFrom : max < firstOf(field) ? min : Math.max(min, firstOf(field));
        this.reversedRange = definition.reversedRanges.getOrDefault(field, ReversedRange.REFUSED);
        if (field == Field.MONTH) {
            definition.monthNames.forEach((name, month) -> ownNames.put(name, month.getValue()));
        } else if (isWeekday) {
            definition.weekdayNames.forEach((name, day) -> ownNames.put(name, weekdays.number(day.ordinal())));
        }
    }

    static int firstOf(Field field) {
        return switch (field) {
            case SECOND, MINUTE, HOUR, DAY_OF_WEEK -> 0;
            case DAY_OF_MONTH, MONTH -> 1;
            case YEAR -> FIRST_COUNTED_YEAR;
        };
    }

    static int lastOf(Field field) {
        return switch (field) {
            case SECOND, MINUTE -> 59;
            case HOUR -> 23;
            case DAY_OF_MONTH -> 31;
            case MONTH -> 12;
            case DAY_OF_WEEK -> 7;
            case YEAR -> Years.MAX;
        };
    }

    /** The dialect that it belongs to. */
    public Grammar grammar() {
        return grammar;
    }

    /** Which field it is. */
    public Field field() {
        return field;
    }

    /** The field's smallest value. */
    public int min() {
        return min;
    }

    /** The field's largest value, at which {@code *} and {@code a/n} end. */
    public int max() {
        return max;
    }

    /** The smallest value that may be written, which is {@link #min} unless the dialect has a narrower range. */
    public int lowest() {
        return lowest;
    }

    /** The largest value that may be written. If it is above {@link #max}, as hour 24 is, it stands for {@link #min}. */
    public int highest() {
        return highest;
    }

    /** How many digits a value may have. */
    public int mostDigits() {
        return mostDigits;
    }

    /** The largest step. A feature may cap it further. */
    public long largestStep() {
        return largestStep;
    }

    /** Whether a term of this form may be an item of a list. */
    public boolean mayList(Form form) {
        return switch (form) {
            case LAST_DAY, LAST_DAYS -> !grammar.has(Feature.LAST_DAY_STANDS_ALONE);
            case NEAREST_WEEKDAY, LAST_DAY_WEEKDAY -> !grammar.has(Feature.NEAREST_WEEKDAY_STANDS_ALONE);
            case LAST_OF_WEEKDAY, NTH_OF_WEEKDAY, NTH_LAST_OF_WEEKDAY -> grammar.has(Feature.SPECIAL_WEEKDAY_LISTS);
            default -> true;
        };
    }

    /** Where {@code *} starts, and a wrapping range resumes. */
    public int starFrom() {
        return starFrom;
    }

    /** The last of the distinct values that start at {@link #starFrom}. */
    public int cycleEnd() {
        return field == Field.DAY_OF_WEEK ? starFrom + 6 : max;
    }

    /** What a range is whose first value is the larger. */
    public ReversedRange reversedRange() {
        return reversedRange;
    }

    /** Whether it is the day of month or of week. */
    public boolean isDayField() {
        return field == Field.DAY_OF_MONTH || field == Field.DAY_OF_WEEK;
    }

    /** Whether its values may be written as names. */
    public boolean hasNames() {
        return grammar.has(Feature.NAMES)
                && (field == Field.DAY_OF_WEEK || (field == Field.MONTH && !grammar.has(Feature.CALENDAR_EVENT)));
    }

    /** The names that it has besides the English ones, in upper case, with their values. */
    public Map<String, Integer> ownNames() {
        return Collections.unmodifiableMap(ownNames);
    }

    /** A value's English name in a month or weekday field. */
    public String name(int value) {
        Enum<?> named = field == Field.MONTH
                ? Month.of(value)
                : DayOfWeek.of(grammar.weekdays().weekday(value) + 1);
        return named.name().substring(0, 3);
    }

    /**
     * These values as a list of single ones and ranges, by name where the field has names.
     *
     * @throws IllegalArgumentException if there are none, or one may not be written here
     */
    public String write(Collection<Integer> values) {
        BitSet set = new BitSet();
        for (int value : values) {
            if (value < lowest || value > highest) {
                throw new IllegalArgumentException(this + " takes " + values() + ", and not " + value);
            }
            set.set(value > max ? min : value);
        }
        if (set.isEmpty()) {
            throw new IllegalArgumentException("a field needs at least one value");
        }
        String list = field == Field.YEAR ? Years.of(set).toString() : Printer.list(this, set.toLongArray()[0], true);
        return grammar.has(Feature.CALENDAR_EVENT) ? list.replace("-", "..") : list;
    }

    /** The values that it takes, in words. */
    public String values() {
        if (field == Field.DAY_OF_WEEK && grammar.has(Feature.CALENDAR_EVENT)) {
            return "Mon to Sun, or the full names";
        } else if (field == Field.DAY_OF_WEEK) {
            String numbers = grammar.weekdays().description().replaceFirst(", (.*)", " ($1)");
            return hasNames() ? numbers + " or " + name(starFrom) + "-" + name(cycleEnd()) : numbers;
        }
        return lowest + "-" + highest + (hasNames() ? " or " + name(lowest) + "-" + name(highest) : "");
    }

    /** The forms that its items take, by example. */
    public List<String> forms() {
        if (grammar.has(Feature.CALENDAR_EVENT)) {
            return CalendarEvents.forms(field);
        }
        List<String> forms = new ArrayList<>(List.of("*", "a,b", "a-b"));
        if (field != Field.DAY_OF_WEEK || !grammar.has(Feature.NO_WEEKDAY_STEP)) {
            forms.addAll(List.of("*/n", "a-b/n"));
            addIf(forms, Feature.OPEN_STEP, "a/n");
        }
        if (field != Field.YEAR) {
            addIf(forms, Feature.HASH, "H", "H/n", "H(a-b)");
        }
        if (grammar.questionMark().isStar() || (isDayField() && grammar.questionMark() != QuestionMark.REFUSED)) {
            forms.add("?");
        }
        if (field == Field.DAY_OF_MONTH) {
            addIf(forms, Feature.LAST_DAY, "L");
            if (grammar.has(Feature.LAST_DAY) && !grammar.has(Feature.NEAREST_WEEKDAY_IN_EVERY_MONTH)) {
                addIf(forms, Feature.NEAREST_WEEKDAY, "LW");
            }
            addIf(forms, Feature.NEAREST_WEEKDAY, "nW");
            addIf(forms, Feature.LAST_OFFSET, "L-n");
            addIf(forms, Feature.LAST_OFFSET_WEEKDAY, "L-nW");
            addIf(forms, Feature.RANGE_TO_LAST_DAY, "a-L");
            addIf(forms, Feature.NEGATIVE_DAYS, "-n");
        } else if (field == Field.DAY_OF_WEEK) {
            addIf(forms, Feature.BARE_LAST_WEEKDAY, "L");
            addIf(forms, Feature.LAST_OF_WEEKDAY, "nL");
            addIf(forms, Feature.NTH_OF_WEEKDAY, "n#k");
            addIf(forms, Feature.L_BEFORE_WEEKDAY, "Ln");
            addIf(forms, Feature.NEGATIVE_NTH, "n#L", "n#-k");
        }
        return List.copyOf(forms);
    }

    private void addIf(List<String> forms, Feature feature, String... added) {
        if (grammar.has(feature)) {
            forms.addAll(List.of(added));
        }
    }

    @Override
    public String toString() {
        return "the " + field.label() + " of " + grammar;
    }
}
