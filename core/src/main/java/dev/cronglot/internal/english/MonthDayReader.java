package dev.cronglot.internal.english;

import static dev.cronglot.internal.english.Vocabulary.ABSENT;

import dev.cronglot.internal.pattern.DayRule;
import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.text.Prose;
import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Reads the days that are known by their place in a month: {@code the 1st and 15th}, {@code the last Friday}. */
final class MonthDayReader {
    /** A run of places, counted from 1 at the month's start, or from -1 at its end. */
    private record Places(int first, int last) {}

    private static final int MOST_OF_A_WEEKDAY = 5;
    private static final int MOST_WEEKDAYS = 23;

    private final Cursor in;
    private final List<DayRule> days = new ArrayList<>();

    private MonthDayReader(Cursor in) {
        this.in = in;
    }

    /**
     * A rule for each day or range that was named; none if no such phrase stands here.
     *
     * @param every whether {@code every} came before, which makes some ordinals steps
     * @param the whether {@code the} came before, which makes a bare number a date
     */
    static List<DayRule> read(Cursor in, boolean every, boolean the) {
        MonthDayReader reader = new MonthDayReader(in);
        boolean found = (every && in.attempt(reader::steppedDates))
                || in.attempt(reader::nearestWeekday)
                || in.attempt(reader::countedDays)
                || (!every && in.attempt(reader::numberedDays))
                || in.attempt(() -> reader.byPlace(every, the));
        return found ? reader.days : List.of();
    }

    /** As {@code 2nd day from the 1st to the 31st}. */
    private boolean steppedDates() {
        int mark = in.mark();
        int step = Vocabulary.ordinal(in);
        int first = step > 0 && in.accept("day from the") ? date(false) : ABSENT;
        int last = first != ABSENT && in.accept("to the") ? date(false) : ABSENT;
        if (last == ABSENT) {
            return false;
        }
        Vocabulary.requireAscending(in, mark, first, last);
        return days.add(dates(first, last, Math.min(step, 31)));
    }

    /** As {@code weekday nearest the 15th}, with the notes by which explanations tell the platforms' readings apart. */
    private boolean nearestWeekday() {
        if (!in.accept("weekday nearest", "weekday closest", "nearest weekday", "closest weekday")) {
            return false;
        }
        in.accept("to");
        in.accept("the");
        int mark = in.mark();
        int place = place(true);
        if (place == 0) {
            return in.expect("a day such as 'the 15th'");
        }
        in.accept("day");
        Vocabulary.within(in, mark, Math.abs(place), "day", 1, 31);
        if (place < 0) {
            return days.add(DayRule.nearestWeekdayBeforeLast(-place - 1));
        } else if (in.attempt(() -> in.accept("( unless the month ends on sunday the")
                && Vocabulary.ordinal(in) == place
                && in.accept(")"))) {
            return days.add(DayRule.nearestWeekdayForward(place));
        }
        boolean orLast = in.sees("(") && in.accept("( or nearest the last day , if the month is shorter )");
        return days.add(orLast ? DayRule.nearestWeekdayOrLast(place) : DayRule.nearestWeekday(place));
    }

    /** As {@code last 3 days}, or {@code from 5 to 3 days before the last day}. */
    private boolean countedDays() {
        int mark = in.mark();
        boolean last = in.accept("last");
        if (last || in.accept("first")) {
            int count = Vocabulary.number(in);
            return count != ABSENT
                    && in.accept("days")
                    && days.add(
                            last
                                    ? fromEnd(0, Vocabulary.within(in, mark, count, "the number of days in", 1, 31) - 1)
                                    : dates(1, Vocabulary.within(in, mark, count, "the number of days in", 1, 31), 1));
        }
        boolean range = in.peek(2).text().equals("to") && in.accept("from");
        int furthest = Vocabulary.number(in);
        int nearest = !range ? furthest : furthest != ABSENT && in.accept("to") ? Vocabulary.number(in) : ABSENT;
        if (nearest == ABSENT
                || !in.sees("days", "day")
                || !in.accept("days before the", "day before the")
                || !in.accept("last day", "end")) {
            return false;
        }
        Vocabulary.requireAscending(in, mark, nearest, furthest);
        return days.add(fromEnd(nearest, Vocabulary.within(in, mark, furthest, "the number of days in", 0, 30)));
    }

    /** As {@code day 7} or {@code days 1-5 and 20}. */
    private boolean numberedDays() {
        BitSet dates = in.accept("days", "day") ? Vocabulary.numbers(in, "day", 1, 31) : null;
        return dates != null && days.add(DayRule.of((int) dates.toLongArray()[0], DayRule.ALL_WEEKDAYS));
    }

    /** Ordinals, and what they count: days if nothing follows, weekdays, or one day of the week. */
    private boolean byPlace(boolean every, boolean the) {
        int mark = in.mark();
        boolean isSecond = in.sees("second");
        boolean startsAsADate = in.peek().kind() == Token.Kind.ORDINAL;
        List<Places> places = places(the);
        boolean endsInTheLast = places.size() > 1
                && places.getFirst().first() > 0
                && in.follows("last")
                && in.peek(-2).text().equals("the");
        if (places.isEmpty() || in.sees("minute", "hour", "week", "month", "year")) {
            return false;
        }
        if (in.sees("weekend", "weekends")) {
            in.take();
            throw in.refuse(
                    mark,
                    ErrorCode.TWO_MEANINGS,
                    "people count " + in.quote(mark) + " differently when a month starts on a Sunday",
                    "'on the first Saturday and the first Sunday', or only one of them");
        }
        int weekday = Vocabulary.weekday(in);
        int joined = in.sees(",") && in.peek(1).text().equals("and") ? 2 : in.sees("and", "&", ",", "/") ? 1 : 0;
        if (weekday != ABSENT && joined > 0 && Vocabulary.isWeekday(in.peek(joined))) {
            in.backTo(in.mark() + joined + 1);
            throw in.refuse(
                    mark,
                    ErrorCode.TWO_MEANINGS,
                    "in " + in.quote(mark) + ", it is not plain whether the last day is counted too",
                    "'the first Monday and the first Friday', or 'the first Monday and every Friday'");
        }
        boolean weekdays = weekday == ABSENT && in.accept("weekday", "week day", "weekdays");
        if ((weekday != ABSENT || weekdays) && startsAsADate && endsInTheLast) {
            throw in.refuse(
                    mark,
                    ErrorCode.TWO_MEANINGS,
                    "in " + in.quote(mark) + ", the first number can be a date, or count as 'last' does",
                    "'on the 1st and on the last Friday', or 'on the first and the last Friday'");
        }
        boolean named = weekday != ABSENT || weekdays || in.accept("day", "days");
        boolean couldBeAStep = every && places.size() == 1 && places.getFirst().first() > 1;
        if (couldBeAStep && (named ? weekday == ABSENT && !weekdays && !in.sees("of") : isSecond)) {
            return false;
        } else if (couldBeAStep && named && (weekday == ABSENT || !in.sees("of"))) {
            int count = places.getFirst().first();
            throw in.refuse(
                    mark,
                    ErrorCode.TWO_MEANINGS,
                    "every " + in.quote(mark) + " can count from a start, or within each month",
                    "'every " + count + (weekday == ABSENT ? " days " : " weeks on " + Prose.weekday(weekday) + " ")
                            + Misunderstandings.START + "', or 'on the "
                            + in.quote(mark).substring(1).replace("'", " of every month'"));
        }
        int most = weekday != ABSENT
                ? MOST_OF_A_WEEKDAY
                : weekdays ? places.size() > 1 ? MOST_OF_A_WEEKDAY : MOST_WEEKDAYS : 31;
        for (Places run : places) {
            if (run.first() == 0 || Math.abs(run.first()) > most || run.last() > most) {
                throw in.refuse(
                        mark,
                        ErrorCode.OUT_OF_RANGE,
                        "no month has all of " + in.quote(mark),
                        "the 1st to the " + (most == 31 ? "31st" : most == MOST_WEEKDAYS ? "23rd" : "5th")
                                + (places.size() > 1 && most < 31
                                        ? "; for a date beside it, write 'on the 15th and on the last Friday'"
                                        : ""));
            }
            DayRule rule = DayRule.NO_DAY;
            for (int place = run.first(); place <= run.last(); place++) {
                rule = rule.or(
                        weekday != ABSENT
                                ? nth(place, DayOfWeek.of(weekday + 1))
                                : weekdays ? nthWeekday(place) : nthDay(place));
            }
            days.add(rule);
        }
        return true;
    }

    private List<Places> places(boolean the) {
        List<Places> places = new ArrayList<>();
        int end = in.mark();
        while (places.isEmpty() || Vocabulary.separator(in)) {
            boolean article = places.isEmpty() ? the : in.accept("the");
            int mark = in.mark();
            boolean bare = in.peek().kind() == Token.Kind.NUMBER;
            if (bare
                    && (Vocabulary.isHour(in)
                            || !(article
                                    || Vocabulary.isMonth(in.peek(1))
                                    || (!places.isEmpty() && in.peek(1).text().equals("of"))))) {
                break;
            }
            int first = place(bare);
            if (in.mark() == mark) {
                break;
            }
            end = in.mark();
            int last = first > 0
                            && Vocabulary.through(in)
                            && (in.accept("the") || in.peek().kind() == Token.Kind.ORDINAL)
                    ? date(bare)
                    : ABSENT;
            end = last == ABSENT ? end : in.mark();
            in.backTo(end);
            Vocabulary.requireAscending(in, mark, first, last == ABSENT ? first : last);
            places.add(new Places(first, last == ABSENT ? first : last));
        }
        in.backTo(end);
        return places;
    }

    /** As {@code 3rd}, {@code last} or {@code second-to-last}; 0 if none stands here. */
    private int place(boolean mayBeBare) {
        if (in.accept("last", "final")) {
            return -1;
        } else if (in.accept("penultimate")
                || (Set.of("to", "-").contains(in.peek(1).text()) && in.accept("next to last"))) {
            return -2;
        }
        int place =
                mayBeBare && in.peek().kind() == Token.Kind.NUMBER ? in.take().value() : Vocabulary.ordinal(in);
        // Without its hyphens, "15th to last" is as likely a range.
        boolean fromEnd = place > 1
                && (in.accept("- to last", "- last") || (place <= MOST_OF_A_WEEKDAY && in.accept("to last", "last")));
        return place == ABSENT ? 0 : fromEnd ? -place : place;
    }

    /** An ordinal from 1 to 31. */
    private int date(boolean mayBeBare) {
        int mark = in.mark();
        int date =
                mayBeBare && in.peek().kind() == Token.Kind.NUMBER ? in.take().value() : Vocabulary.ordinal(in);
        return date == ABSENT ? ABSENT : Vocabulary.within(in, mark, date, "day", 1, 31);
    }

    static DayRule dates(int first, int last, int step) {
        int dates = 0;
        for (int date = first; date <= last; date += step) {
            dates |= 1 << date;
        }
        return DayRule.of(dates, DayRule.ALL_WEEKDAYS);
    }

    private static DayRule fromEnd(int nearest, int furthest) {
        return IntStream.rangeClosed(nearest, furthest)
                .mapToObj(DayRule::beforeLast)
                .reduce(DayRule.NO_DAY, DayRule::or);
    }

    private static DayRule nthDay(int place) {
        return place > 0 ? dates(place, place, 1) : DayRule.beforeLast(-place - 1);
    }

    private static DayRule nth(int place, DayOfWeek weekday) {
        return place > 0 ? DayRule.nth(place, weekday) : DayRule.nthLast(-place, weekday);
    }

    /** Of the month's days from Monday to Friday. */
    private static DayRule nthWeekday(int place) {
        DayRule weekdays = DayRule.of(DayRule.ALL_DAYS, DaysReader.MONDAY_TO_FRIDAY);
        return DayRule.tabulate(shape -> {
            int left = weekdays.mask(shape);
            for (int passed = 1; passed < Math.abs(place); passed++) {
                left ^= place > 0 ? Integer.lowestOneBit(left) : Integer.highestOneBit(left);
            }
            return place > 0 ? Integer.lowestOneBit(left) : Integer.highestOneBit(left);
        });
    }
}
