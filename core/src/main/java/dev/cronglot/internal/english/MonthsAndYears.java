package dev.cronglot.internal.english;

import static dev.cronglot.internal.english.Vocabulary.ABSENT;

import dev.cronglot.calendar.Years;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Reads the phrases that name months and years. In a mask of months, bit 1 is January. */
final class MonthsAndYears {
    private MonthsAndYears() {}

    /** As {@code in March and June}, or {@code from March to May}; 0 if no such phrase stands here. */
    static int months(Cursor in) {
        int mark = in.mark();
        int months = 0;
        if (in.accept("between")) {
            int first = Vocabulary.month(in);
            int last = first != ABSENT && in.accept("and") ? Vocabulary.month(in) : ABSENT;
            months = last == ABSENT ? 0 : Vocabulary.cyclicRange(first, last, 12) << 1;
        } else if (in.accept("in", "during", "only in", "every", "each")) {
            in.accept("the months of", "the month of");
            months = list(in);
        } else {
            // Without its second end, "from March" would be a start.
            in.accept("from");
            int start = in.mark();
            boolean range = Vocabulary.isMonth(in.peek(2)) && Vocabulary.month(in) != ABSENT && Vocabulary.through(in);
            in.backTo(start);
            months = range ? list(in) : 0;
        }
        if (months == 0) {
            in.backTo(mark);
        }
        return months;
    }

    /** As {@code January, March to May and December}; 0 if no month stands here. */
    static int list(Cursor in) {
        int months = 0;
        int end = in.mark();
        while (months == 0 || (Vocabulary.separator(in) && !startsADate(in))) {
            int first = Vocabulary.month(in);
            if (first == ABSENT) {
                break;
            }
            end = in.mark();
            int last = Vocabulary.through(in) ? Vocabulary.month(in) : ABSENT;
            end = last == ABSENT ? end : in.mark();
            in.backTo(end);
            months |= Vocabulary.cyclicRange(first, last == ABSENT ? first : last, 12) << 1;
        }
        in.backTo(end);
        return months;
    }

    /** Whether the month that stands here has a day after it, and neither an hour nor a year. */
    private static boolean startsADate(Cursor in) {
        if (!Vocabulary.isMonth(in.peek())) {
            return false;
        }
        int mark = in.mark();
        in.take();
        boolean day = in.peek().kind() == Token.Kind.ORDINAL
                || (in.peek().kind() == Token.Kind.NUMBER
                        && in.peek().text().length() <= 2
                        && !ClockTime.isPlainlyAt(in));
        in.backTo(mark);
        return day;
    }

    /** As {@code in 2027 and 2029}, {@code from 2028 on} or {@code every 2 years from 2028 to 2040}. */
    static @Nullable Years years(Cursor in) {
        int mark = in.mark();
        Years years = in.accept("in") ? listedYears(in) : rangeOfYears(in);
        if (years == null) {
            in.backTo(mark);
        }
        return years;
    }

    private static @Nullable Years listedYears(Cursor in) {
        in.accept("the years", "the year");
        BitSet years =
                in.peek().kind() == Token.Kind.NUMBER ? Vocabulary.numbers(in, "year", Years.MIN, Years.MAX) : null;
        return years == null ? null : Years.of(years);
    }

    private static @Nullable Years rangeOfYears(Cursor in) {
        int mark = in.mark();
        boolean stepped = in.accept("every");
        int step = stepped ? Vocabulary.number(in) : 1;
        if (step < 1
                || (stepped && !in.accept("years"))
                || !in.accept("from")
                || in.peek(1).text().equals("/")
                || in.peek().kind() != Token.Kind.NUMBER) {
            return null;
        }
        // A small number after "from" is an hour, unless nothing else can follow it.
        boolean isYear = stepped || in.peek().text().length() == 4;
        int first = in.take().value();
        int last = Years.MAX;
        if (isYear && in.accept("to") && in.peek().kind() == Token.Kind.NUMBER) {
            last = in.take().value();
        } else if (!in.accept("on", "onwards", "onward")
                || !(isYear
                        || in.peek().kind() != Token.Kind.WORD
                        || in.sees("in", "or", "with", "from", "until", "except"))) {
            return null;
        }
        Vocabulary.within(in, mark, first == 0 ? 0 : Math.max(first, last), "a year in", Years.MIN, Years.MAX);
        Vocabulary.requireAscending(in, mark, first, last);
        return Years.range(first, last, Math.min(step, Years.MAX));
    }

    /** The year after a date, as in {@code 1 March 2028}; or all years. */
    static Years yearOfDate(Cursor in) {
        int mark = in.mark();
        in.accept(",");
        if (in.peek().kind() != Token.Kind.NUMBER || in.peek().text().length() != 4) {
            in.backTo(mark);
            return Years.ALL;
        }
        int year = Vocabulary.within(in, in.mark(), in.take().value(), "year", Years.MIN, Years.MAX);
        return Years.range(year, year, 1);
    }
}
