package dev.cronglot.internal.english;

import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.text.Prose;
import java.time.DayOfWeek;
import java.time.Month;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the words that stand for values. Each method takes its word, or gives {@link #ABSENT} and takes nothing. */
final class Vocabulary {
    static final int ABSENT = -1;

    /** The months and weekdays, spelled out. */
    static final List<String> NAMES = Stream.<Enum<?>>concat(Stream.of(Month.values()), Stream.of(DayOfWeek.values()))
            .map(Prose::name)
            .toList();

    private static final Map<String, Integer> NUMBERS = counted(
            "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen",
            "twenty thirty forty fifty sixty seventy eighty ninety");
    private static final Map<String, Integer> ORDINALS = counted(
            "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth",
            "twentieth thirtieth");
    private static final Map<String, Integer> MONTHS = named(Month.values(), Map.of("sept", 8));
    private static final Map<String, Integer> WEEKDAYS =
            named(DayOfWeek.values(), Map.of("tues", 1, "weds", 2, "thur", 3, "thurs", 3));

    private Vocabulary() {}

    private static Map<String, Integer> counted(String belowTwenty, String tens) {
        Map<String, Integer> values = new HashMap<>();
        for (String word : (belowTwenty + " " + tens).split(" ", -1)) {
            int count = values.size() + 1;
            values.put(word, count < 20 ? count : (count - 18) * 10);
        }
        return values;
    }

    private static Map<String, Integer> named(Enum<?>[] constants, Map<String, Integer> others) {
        Map<String, Integer> values = new HashMap<>(others);
        for (Enum<?> constant : constants) {
            String name = constant.name().toLowerCase(Locale.ROOT);
            values.put(name, constant.ordinal());
            values.put(name.substring(0, 3), constant.ordinal());
            values.put(constant instanceof DayOfWeek ? name + "s" : name, constant.ordinal());
        }
        return values;
    }

    /** As {@code 25} or {@code twenty-five}. */
    static int number(Cursor in) {
        return in.peek().kind() == Token.Kind.NUMBER ? in.take().value() : spelled(in, NUMBERS);
    }

    /** As {@code 21st} or {@code twenty-first}. */
    static int ordinal(Cursor in) {
        return in.peek().kind() == Token.Kind.ORDINAL ? in.take().value() : spelled(in, ORDINALS);
    }

    private static int spelled(Cursor in, Map<String, Integer> words) {
        int tens = NUMBERS.getOrDefault(in.peek().text(), 0);
        int ahead = in.peek(1).text().equals("-") ? 2 : 1;
        int units = words.getOrDefault(in.peek(ahead).text(), 10);
        if (tens >= 20 && units < 10) {
            in.backTo(in.mark() + ahead + 1);
            return tens + units;
        }
        return lookUp(in, words);
    }

    /** From 0 for Monday. */
    static int weekday(Cursor in) {
        return lookUp(in, WEEKDAYS);
    }

    /** From 0 for January. */
    static int month(Cursor in) {
        return lookUp(in, MONTHS);
    }

    static boolean isNumberWord(Token token) {
        return NUMBERS.containsKey(token.text());
    }

    static boolean isWeekday(Token token) {
        return WEEKDAYS.containsKey(token.text());
    }

    static boolean isMonth(Token token) {
        return MONTHS.containsKey(token.text());
    }

    private static int lookUp(Cursor in, Map<String, Integer> words) {
        int value = words.getOrDefault(in.peek().text(), ABSENT);
        if (value != ABSENT) {
            in.take();
        }
        return value;
    }

    /** Takes what stands between two items of a list. */
    static boolean separator(Cursor in) {
        boolean comma = in.accept(",", "/");
        return in.accept("and", "&") || comma;
    }

    /** Takes what stands between the ends of a range. */
    static boolean through(Cursor in) {
        return in.accept("to", "through", "-", "thru", "till", "until");
    }

    /** The bits from one value to another, round the end of a cycle of this size if need be. */
    static int cyclicRange(int first, int last, int size) {
        int bits = 1 << first;
        for (int value = first; value != last; ) {
            value = (value + 1) % size;
            bits |= 1 << value;
        }
        return bits;
    }

    /** The value that was taken since this mark, unless it is out of range. */
    static int within(Cursor in, int mark, int value, String what, int min, int max) {
        if (value < min || value > max) {
            throw in.refuse(
                    mark, ErrorCode.OUT_OF_RANGE, what + " " + in.quote(mark) + " is out of range", min + " to " + max);
        }
        return value;
    }

    /** As {@code 1, 5 to 9 and 20 to 50 in steps of 10}; null if no number stands here. */
    static @Nullable BitSet numbers(Cursor in, String what, int min, int max) {
        BitSet values = new BitSet();
        int mark = in.mark();
        while ((values.isEmpty() || separator(in))
                && in.peek().kind() == Token.Kind.NUMBER
                && !isHour(in)
                && !isMonth(in.peek(1))) {
            int start = in.mark();
            int first = within(in, start, in.take().value(), what, min, max);
            int last = first;
            mark = in.mark();
            if (through(in) && in.peek().kind() == Token.Kind.NUMBER) {
                last = within(in, in.mark(), in.take().value(), what, min, max);
                mark = in.mark();
            }
            in.backTo(mark);
            requireAscending(in, start, first, last);
            int step = 1;
            if (last > first && in.accept("in steps of") && in.peek().kind() == Token.Kind.NUMBER) {
                step = within(in, in.mark(), in.take().value(), "step", 1, max);
                mark = in.mark();
            }
            in.backTo(mark);
            for (int value = first; value <= last; value += step) {
                values.set(value);
            }
        }
        in.backTo(mark);
        if (values.isEmpty()) {
            in.expect("a number from " + min + " to " + max);
        }
        return values.isEmpty() ? null : values;
    }

    /** Whether the number that stands here is an hour, by what follows it. */
    static boolean isHour(Cursor in) {
        String next = in.peek(1).text();
        return next.equals("am")
                || next.equals("pm")
                || next.equals("o")
                || next.equals("oclock")
                || in.peek(2).text().equals("m");
    }

    static void requireAscending(Cursor in, int mark, int first, int last) {
        if (first > last) {
            throw in.refuse(
                    mark, ErrorCode.REVERSED_RANGE, "the range " + in.quote(mark) + " ends before it starts", null);
        }
    }
}
