package dev.cronglot.internal.english;

import static dev.cronglot.internal.english.Vocabulary.ABSENT;

import dev.cronglot.calendar.Years;
import dev.cronglot.internal.pattern.DayRule;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.syntax.ErrorCode;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads a list of days, which add up. Days of the month wait for the months that follow them, so that in {@code on the 1st
 * and on the last Friday of March} both are March's.
 */
final class DaysReader {
    static final int MONDAY_TO_FRIDAY = 0b1_1111;
    private static final List<String> ENDS_OF_A_MONTH = List.of("end", "start", "beginning");
    private static final int WEEKEND = 0b110_0000;

    /** Patterns at midnight. */
    final List<MaskPattern> dates = new ArrayList<>();

    /** The days of the week that were named by themselves, with bit 0 for Monday. */
    int weekdays;

    /** How many days of the month were named, a range counting as one. */
    int daysOfMonth;

    /** Whether some of those have every month. */
    boolean monthly;

    /** The time of a date that was written with one. */
    @Nullable
    LocalTime time;

    private final Cursor in;
    private final boolean takesIsoDates;
    private final List<DayRule> waiting = new ArrayList<>();
    private boolean hasDateWithoutYear;
    private boolean endsInWeekdays;
    private int waitingSince;
    private int waitingWeekdays;

    DaysReader(Cursor in, boolean takesIsoDates) {
        this.in = in;
        this.takesIsoDates = takesIsoDates;
    }

    boolean read() {
        int start = in.mark();
        int end = start;
        // A comma between days of the week and dates adds them up only in a list that goes on to an "and".
        boolean hasDoubtfulComma = false;
        boolean isPlainList = true;
        while (end == start || (time == null && separator())) {
            boolean afterComma = end > start && in.follows(",");
            boolean announced = in.sees("on", "every");
            boolean afterWeekdays = endsInWeekdays;
            endsInWeekdays = false;
            if (!in.attempt(this::item)) {
                break;
            }
            if (afterComma && afterWeekdays != endsInWeekdays) {
                hasDoubtfulComma = true;
                isPlainList &= announced || !takesIsoDates;
            } else if (!afterComma && isPlainList) {
                hasDoubtfulComma = false;
            }
            end = in.mark();
        }
        in.backTo(end);
        if (hasDoubtfulComma && (takesIsoDates || !in.sees("and"))) {
            throw in.refuse(
                    start,
                    ErrorCode.TWO_MEANINGS,
                    "in " + in.quote(start) + ", the dates may narrow the days of the week, or add to them",
                    "'and' for the comma, if they add up; or 'Friday the 13th', 'weekdays from June to August',"
                            + " or 'on the 1st to the 7th if it is a Monday'");
        }
        settle(MaskPattern.ALL_MONTHS, DayRule.EVERY_DAY, Years.ALL);
        if (waitingWeekdays != 0) {
            add(DayRule.of(DayRule.ALL_DAYS, waitingWeekdays), MaskPattern.ALL_MONTHS, Years.ALL);
        }
        return end > start;
    }

    private boolean separator() {
        boolean separated = Vocabulary.separator(in);
        return in.accept("also") || separated;
    }

    private boolean item() {
        int start = in.mark();
        waitingSince = waiting.isEmpty() ? start : waitingSince;
        if (in.attempt(this::endOfMonth)) {
            return scope(false);
        }
        boolean on = in.accept("on")
                || (in.peek(1).text().equals("the") && in.peek(3).text().equals("to") && in.accept("from"));
        boolean every = in.accept("every", "each", "all");
        boolean the = in.accept("the");
        int mark = in.mark();
        WrittenTime withWeekday = every ? null : WrittenTime.readWithWeekday(in);
        if (withWeekday != null) {
            return date(mark, withWeekday);
        } else if (takesIsoDates
                && (in.peek().kind() == Token.Kind.DATE
                        || (in.sees("at") && in.peek(1).kind() == Token.Kind.DATE))) {
            in.accept("at");
            return date(in.mark(), Objects.requireNonNull(WrittenTime.readToken(in)));
        } else if (in.attempt(this::season) || in.attempt(this::monthFirst) || in.attempt(this::weekly)) {
            return true;
        }
        List<DayRule> days = MonthDayReader.read(in, every, the);
        if (days.isEmpty()) {
            in.expect(every ? "a unit, as in 'every 5 minutes'" : "");
            return (on || every || the)
                    && in.expect("a day such as "
                            + (the ? "'1st', 'last Friday' or 'last day'" : "'Monday', 'weekday' or 'January 1st'"));
        }
        waiting.addAll(days);
        return scope(true);
    }

    private boolean endOfMonth() {
        int ahead = in.sees("at", "on") ? 1 : 0;
        ahead += in.peek(ahead).text().equals("the") ? 1 : 0;
        if (!ENDS_OF_A_MONTH.contains(in.peek(ahead).text())) {
            return false;
        }
        in.backTo(in.mark() + ahead);
        boolean end = in.accept("end");
        return (end || in.accept("start", "beginning"))
                && in.sees("of")
                && (Vocabulary.isMonth(in.peek(1))
                        || in.peek(1).text().equals("month")
                        || in.peek(2).text().equals("month"))
                && waiting.add(end ? DayRule.beforeLast(0) : MonthDayReader.dates(1, 1, 1));
    }

    private boolean date(int mark, WrittenTime moment) {
        if (moment.offset() != null
                || (moment.time() != null && (daysOfMonth > 0 || weekdays != 0 || !takesIsoDates))) {
            throw in.refuse(
                    mark,
                    ErrorCode.BAD_DATE,
                    in.quote(mark) + " cannot have its " + (moment.offset() != null ? "offset" : "own time") + " here",
                    "'on 2027-01-04 at 09:00 in UTC', or several of those with 'or' between them");
        }
        LocalDate date = moment.date();
        time = moment.time();
        daysOfMonth++;
        add(
                MonthDayReader.dates(date.getDayOfMonth(), date.getDayOfMonth(), 1),
                1 << date.getMonthValue(),
                Years.range(date.getYear(), date.getYear(), 1));
        return true;
    }

    /** As {@code from December 24 to January 2}, in every year. */
    private boolean season() {
        int start = in.mark();
        int ahead = in.sees("from") ? 1 : 0;
        if (!Vocabulary.isMonth(in.peek(ahead))
                || !Vocabulary.isMonth(in.peek(ahead + 3))
                || in.peek(ahead + 5).text().matches("\\d{4}")) {
            return false;
        }
        in.backTo(start + ahead);
        int firstMonth = Vocabulary.month(in);
        int firstDay = dayAfterMonth(true);
        int lastMonth = firstDay != ABSENT && Vocabulary.through(in) ? Vocabulary.month(in) : ABSENT;
        int lastDay = lastMonth == ABSENT ? ABSENT : dayAfterMonth(true);
        if (lastDay == ABSENT) {
            return false;
        } else if (firstMonth == lastMonth) {
            Vocabulary.requireAscending(in, start, firstDay, lastDay);
        }
        for (int month = firstMonth, last = 0; last == 0; month = (month + 1) % 12) {
            last = month == lastMonth ? lastDay : 0;
            addAll(
                    List.of(MonthDayReader.dates(month == firstMonth ? firstDay : 1, last == 0 ? 31 : last, 1)),
                    start,
                    2 << month,
                    DayRule.EVERY_DAY,
                    Years.ALL);
        }
        return true;
    }

    /** As {@code January 1st and 15th}. */
    private boolean monthFirst() {
        int start = in.mark();
        int month = Vocabulary.month(in);
        List<DayRule> days = new ArrayList<>();
        int end = in.mark();
        int previous = 0;
        while (month != ABSENT && (days.isEmpty() || Vocabulary.separator(in))) {
            boolean the = in.accept("the");
            int first = dayAfterMonth(days.isEmpty());
            if (first == ABSENT) {
                break;
            } else if (the && first <= previous) {
                throw in.refuse(
                        start,
                        ErrorCode.TWO_MEANINGS,
                        "in " + in.quote(start) + ", the last day can be that month's or every month's",
                        "the month's days in their order; or 'of every month' after the last");
            }
            previous = first;
            end = in.mark();
            int last = Vocabulary.through(in) ? dayAfterMonth(false) : ABSENT;
            end = last == ABSENT ? end : in.mark();
            in.backTo(end);
            Vocabulary.requireAscending(in, start, first, last == ABSENT ? first : last);
            days.add(MonthDayReader.dates(first, Math.max(first, last), 1));
        }
        in.backTo(end);
        if (!days.isEmpty()) {
            addAll(days, start, 2 << month, DayRule.EVERY_DAY, MonthsAndYears.yearOfDate(in));
        }
        return !days.isEmpty();
    }

    private int dayAfterMonth(boolean first) {
        Token next = in.peek(1);
        boolean number = in.peek().kind() == Token.Kind.NUMBER;
        if (number ? Vocabulary.isHour(in) || in.peek().text().length() > 2 : Vocabulary.isWeekday(next)) {
            return ABSENT;
        } else if (!first && (Vocabulary.isMonth(next) || next.text().equals("of"))) {
            return ABSENT;
        }
        int mark = in.mark();
        int day = number ? in.take().value() : Vocabulary.ordinal(in);
        return day == ABSENT ? ABSENT : Vocabulary.within(in, mark, day, "day", 1, 31);
    }

    /** As {@code Monday}, {@code Mon-Fri}, {@code weekends} or {@code Friday the 13th}. */
    private boolean weekly() {
        int start = in.mark();
        int days = daysOfWeek();
        if (days == 0 || in.sees("nearest", "closest")) {
            return false;
        } else if (in.sees("the") && in.peek(1).kind() == Token.Kind.ORDINAL) {
            in.take();
            int date = Vocabulary.within(in, in.mark(), in.take().value(), "day", 1, 31);
            waiting.add(DayRule.of(1 << date, days));
            return scope(true);
        }
        endsInWeekdays = true;
        weekdays |= days;
        waitingWeekdays |= days;
        int mark = in.mark();
        int months = waiting.isEmpty() && in.accept("of") ? monthsAfterOf() : 0;
        if (months == 0) {
            return !in.backTo(mark);
        }
        addAll(List.of(DayRule.of(DayRule.ALL_DAYS, waitingWeekdays)), start, months, DayRule.EVERY_DAY, Years.ALL);
        waitingWeekdays = 0;
        return true;
    }

    private int daysOfWeek() {
        if (in.accept("weekdays", "weekday", "week days", "week day")) {
            return MONDAY_TO_FRIDAY;
        } else if (in.accept("weekend days", "weekend day", "weekends", "weekend")) {
            return WEEKEND;
        }
        boolean between = in.accept("between");
        boolean range = between || in.accept("from");
        int first = Vocabulary.weekday(in);
        int mark = in.mark();
        int last = first != ABSENT && (between ? in.accept("and") : Vocabulary.through(in))
                ? Vocabulary.weekday(in)
                : ABSENT;
        if (last != ABSENT) {
            return Vocabulary.cyclicRange(first, last, 7);
        }
        in.backTo(mark);
        return first == ABSENT || range ? 0 : 1 << first;
    }

    /** Takes the months, and the condition on the weekday, that may follow days of the month. It is true. */
    private boolean scope(boolean mayBeBare) {
        int mark = in.mark();
        int months = in.accept("of") ? monthsAfterOf() : mayBeBare ? MonthsAndYears.list(in) : 0;
        if (months == 0) {
            in.backTo(mark);
        }
        int length = months != DayRule.monthsOfLength(28)
                ? 0
                : in.accept("in leap years") ? 29 : in.accept("in common years") ? 28 : 0;
        Years years = Integer.bitCount(months) == 1 ? MonthsAndYears.yearOfDate(in) : Years.ALL;
        int allowed = condition();
        if (months != 0 || allowed != 0) {
            DayRule filter = DayRule.of(DayRule.ALL_DAYS, allowed == 0 ? DayRule.ALL_WEEKDAYS : allowed);
            settle(
                    months == 0 ? MaskPattern.ALL_MONTHS : months,
                    length == 0
                            ? filter
                            : DayRule.tabulate(shape -> DayRule.length(shape) == length ? filter.mask(shape) : 0),
                    years);
        }
        return true;
    }

    private int monthsAfterOf() {
        if (!in.accept("every month", "each month", "the month", "month", "a month")) {
            in.accept("every", "each");
            int months = MonthsAndYears.list(in);
            return months != 0 || in.expect("'every month', or months such as 'January and July'") ? months : 0;
        }
        in.accept("that has one");
        int months = in.sees("from") ? MonthsAndYears.months(in) : 0;
        return months == 0 ? MaskPattern.ALL_MONTHS : months;
    }

    /** The weekdays in {@code if it is a Monday or a Friday}; 0 if there is no condition. */
    private int condition() {
        int allowed = 0;
        int end = in.mark();
        while (allowed == 0 ? in.accept("if it is a", "when it is a", "if it falls on a") : in.accept(", a", "or a")) {
            in.accept("day");
            int days = daysOfWeek();
            if (days == 0) {
                in.expect("a day of the week");
                break;
            }
            allowed |= days;
            end = in.mark();
        }
        in.backTo(end);
        return allowed;
    }

    /** Gives the waiting days their months. */
    private void settle(int months, DayRule filter, Years years) {
        monthly |= !waiting.isEmpty() && months == MaskPattern.ALL_MONTHS;
        addAll(waiting, waitingSince, months, filter, years);
        waiting.clear();
    }

    private void addAll(List<DayRule> days, int mark, int months, DayRule filter, Years years) {
        if (!days.isEmpty() && Integer.bitCount(months) == 1) {
            if (!years.isAll() && hasDateWithoutYear) {
                throw in.refuse(
                        mark,
                        ErrorCode.TWO_MEANINGS,
                        "the year of " + in.quote(mark) + " may be meant for the dates before it too",
                        "'in' before the year, for all of them; or 'or' between the dates");
            }
            hasDateWithoutYear |= years.isAll();
        }
        for (DayRule rule : days) {
            if (MaskPattern.of(1, 1, 1, rule, months, years).isEmpty()) {
                throw in.refuse(mark, ErrorCode.BAD_DATE, in.quote(mark) + " names a day that does not exist", null);
            }
            add(rule.and(filter), months, years);
        }
        daysOfMonth += days.size();
    }

    private void add(DayRule rule, int months, Years years) {
        MaskPattern added = MaskPattern.of(1, 1, 1, rule, months, years);
        for (int i = 0; i < dates.size(); i++) {
            MaskPattern earlier = dates.get(i);
            if (earlier.years().equals(years)
                    && (earlier.monthMask() == months || earlier.days().equals(rule))) {
                dates.set(i, earlier.withDates(earlier.days().or(rule), earlier.monthMask() | months, years));
                return;
            }
        }
        dates.add(added);
    }
}
