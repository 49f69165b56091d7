package dev.cronglot.internal.english;

import static dev.cronglot.internal.english.SaidTimes.DAY;
import static dev.cronglot.internal.english.SaidTimes.HOUR;
import static dev.cronglot.internal.english.Vocabulary.ABSENT;

import dev.cronglot.syntax.ErrorCode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Reads the phrases about the time of day, one at a call. Days may stand between them. */
final class TimesReader {
    private static final int MOST_WINDOWS = 24;
    private static final long LONGEST_STEP = 999_999_999;

    private static final int LONGEST_LIST = 200;
    private static final Set<String> BEFORE_PAST = Set.of("and", "half", "quarter", "minutes", "minute", "mins", "min");

    final SaidTimes times = new SaidTimes();

    private final Cursor in;

    TimesReader(Cursor in) {
        this.in = in;
    }

    boolean read() {
        return in.attempt(this::step)
                || in.attempt(this::field)
                || in.attempt(this::minutesPast)
                || in.attempt(this::windows)
                || in.attempt(this::listedTimes)
                || (times.repeats() && in.attempt(this::refinement));
    }

    /** As {@code every 15 minutes} or {@code hourly}. */
    private boolean step() {
        int mark = in.mark();
        long step = in.accept("hourly")
                ? HOUR
                : in.accept("half hourly") ? 1800 : in.accept("quarter hourly") ? 900 : in.accept("minutely") ? 60 : 0;
        if (step == 0 && in.accept("once every", "every", "each", "once an", "once a", "once per")) {
            step = length();
        }
        if (step == 0) {
            return false;
        }
        requireUnsaid(mark, times.step != 0 || !times.listed.isEmpty());
        times.step = step;
        return true;
    }

    /** The seconds in {@code 2 hours and 30 minutes}, {@code half hour} or the like; 0 if none stands here. */
    private long length() {
        if (in.accept("half hour", "half an hour")) {
            return 1800;
        } else if (in.accept("quarter hour", "quarter of an hour")) {
            return 900;
        } else if (in.accept("hour and a half")) {
            return 5400;
        }
        int start = in.mark();
        long total = 0;
        for (int smallest = DAY; ; ) {
            int mark = in.mark();
            if (total > 0) {
                in.accept("and");
            }
            int count = total > 0 ? Vocabulary.number(in) : CalendarSteps.count(in);
            int unit = count == ABSENT ? 0 : unit();
            if (unit == 0 || unit >= smallest) {
                in.backTo(mark);
                return total;
            }
            smallest = unit;
            total += (long) count * unit;
            if (total == 0 || total > LONGEST_STEP) {
                throw in.refuse(
                        start,
                        ErrorCode.OUT_OF_RANGE,
                        "the step " + in.quote(start) + " is out of range",
                        "from 1 to 999,999,999 seconds");
            }
        }
    }

    private int unit() {
        if (in.sees("m") && in.text.charAt(in.peek().start()) == 'M') {
            int mark = in.mark();
            in.take();
            throw in.refuse(mark, ErrorCode.TWO_MEANINGS, "'M' can be minutes or months", "'minutes' or 'months'");
        }
        int unit = in.accept("minutes", "minute", "mins", "min", "m")
                ? 60
                : in.accept("hours", "hour", "hrs", "hr", "h")
                        ? HOUR
                        : in.accept("seconds", "second", "secs", "sec", "s") ? 1 : 0;
        if (unit == 0) {
            in.expect("seconds, minutes, hours, days, weeks, months or years");
        }
        return unit;
    }

    /** As {@code at minutes 5 and 20} or {@code at second 30}. */
    private boolean field() {
        int mark = in.mark();
        if (!in.accept("at", "on")) {
            return false;
        } else if (in.accept("minutes", "minute")) {
            return setMinutes(mark, mask("minute", 59));
        } else if (!in.accept("seconds", "second")) {
            return false;
        }
        long seconds = mask("second", 59);
        requireUnsaid(mark, seconds != 0 && (times.seconds != 0 || !times.listed.isEmpty()));
        times.seconds |= seconds;
        return seconds != 0;
    }

    /** As {@code at 15 minutes past the hour}, {@code at :15} or {@code on the half hour}. */
    private boolean minutesPast() {
        int mark = in.mark();
        if (in.accept(
                "on the hour",
                "at the top of the hour",
                "at the top of every hour",
                "at the start of every hour",
                "at the top of each hour")) {
            boolean alsoHalf = in.accept("and half hour", "and the half hour", "and on the half hour");
            return setMinutes(mark, alsoHalf ? 1 | 1L << 30 : 1);
        } else if (in.accept("on the half hour")) {
            return setMinutes(mark, 1L << 30);
        }
        in.accept("at");
        if (!in.sees(":") && !isPastAhead()) {
            return false;
        }
        long minutes = 0;
        boolean marked = in.sees(":");
        int end = in.mark();
        while (minutes == 0 || Vocabulary.separator(in)) {
            int start = in.mark();
            int minute = marked && !in.accept(":")
                    ? ABSENT
                    : in.accept("half") ? 30 : in.accept("quarter", "a quarter") ? 15 : Vocabulary.number(in);
            if (minute == ABSENT || (minute > 59 && !marked && !in.sees("minutes", "past"))) {
                break;
            }
            minutes |= 1L << Vocabulary.within(in, start, minute, "minute", 0, 59);
            end = in.mark();
        }
        in.backTo(end);
        if (minutes == 0) {
            return false;
        }
        in.accept("minutes", "minute", "mins", "min");
        boolean past = in.accept("past", "after");
        // "Half past 9" is a time of its own.
        boolean ofHours = past
                && (in.accept("the hour", "each hour")
                        || in.sees("every")
                        || !in.attempt(() -> ClockTime.read(in) != null));
        return (marked || ofHours) && setMinutes(mark, minutes);
    }

    /** Only that word makes minutes of a list of numbers, so none is taken, or blamed, without it. */
    private boolean isPastAhead() {
        int ahead = 0;
        while (ahead < LONGEST_LIST
                && (in.peek(ahead).kind() == Token.Kind.NUMBER
                        || in.peek(ahead).text().length() == 1
                        || BEFORE_PAST.contains(in.peek(ahead).text())
                        || Vocabulary.isNumberWord(in.peek(ahead)))) {
            ahead++;
        }
        return in.peek(ahead).text().equals("past") || in.peek(ahead).text().equals("after");
    }

    private boolean setMinutes(int mark, long minutes) {
        requireUnsaid(mark, minutes != 0 && (times.minutes != 0 || !times.listed.isEmpty()));
        times.minutes |= minutes;
        return minutes != 0;
    }

    /** As {@code from 9am to noon and from 1pm to 5pm}. */
    private boolean windows() {
        int mark = in.mark();
        int earlier = times.windows.size();
        int end = mark;
        while ((end == mark || Vocabulary.separator(in)) && in.attempt(this::window)) {
            end = in.mark();
        }
        in.backTo(end);
        requireUnsaid(mark, end > mark && earlier > 0);
        if (end > mark
                && times.windows.size() == 1
                && times.windows.getFirst().first() == times.windows.getFirst().last()) {
            throw in.refuse(
                    mark,
                    ErrorCode.TWO_MEANINGS,
                    in.quote(mark) + " can be a moment or the whole day",
                    "one time with 'at'; or for the whole day, no window");
        } else if (times.windows.size() > MOST_WINDOWS) {
            throw in.refuse(
                    mark,
                    ErrorCode.TOO_LONG,
                    "there are " + times.windows.size() + " windows",
                    MOST_WINDOWS + " at most");
        }
        return end > mark;
    }

    /** As in {@code from 5 January 2027} or {@code from 01/03/2027}. */
    private boolean isDateAfterFrom() {
        return Vocabulary.isMonth(in.peek(2)) || in.peek(2).text().equals("/");
    }

    private boolean window() {
        int mark = in.mark();
        boolean between = in.peek(1).kind() != Token.Kind.DATE && in.accept("between");
        boolean announced = between || (!isDateAfterFrom() && in.accept("from"));
        if (!announced
                && !ClockTime.isPlainlyAt(in)
                && (in.peek().kind() != Token.Kind.NUMBER || in.peek().value() > 23 || !times.repeats())) {
            return false;
        }
        ClockTime first =
                in.peek().kind() == Token.Kind.NUMBER && in.peek().text().length() > 2 ? null : ClockTime.read(in);
        if (first == null) {
            return in.expect("a time such as 9am");
        } else if (!(between && in.accept("and")) && !Vocabulary.through(in)) {
            return announced && in.expect(between ? "'and' and the last time" : "'to' and the last time");
        }
        ClockTime last = ClockTime.read(in);
        if (last == null) {
            return in.expect("a time such as 5pm");
        }
        if (in.sees("days", "day")) {
            return false;
        }
        ClockTime.requirePlainHalves(in, mark, first, last);
        int end = last.secondOfDay() + (last.secondOfDay() < first.secondOfDay() ? DAY : 0);
        return times.windows.add(new SaidTimes.Window(first.secondOfDay(), end, last.hasSeconds()));
    }

    /** As {@code at 9, 12:30 and 5pm}. */
    private boolean listedTimes() {
        int mark = in.mark();
        boolean announced = in.accept("at", "@");
        List<ClockTime> listed = announced || ClockTime.isPlainlyAt(in) ? clockTimes() : List.of();
        if (listed.isEmpty()) {
            return announced && in.expect("a time such as 9:30am, 17:00 or noon");
        } else if (times.repeats()) {
            throw in.refuse(
                    mark,
                    ErrorCode.CONFLICTING_PHRASES,
                    in.quote(mark) + " is a time of day, but the schedule repeats within the day",
                    "'at 15 minutes past', a window such as 'from 9am to 5pm', or '" + Misunderstandings.START
                            + "T09:00'");
        }
        requireUnsaid(mark, !times.listed.isEmpty());
        return times.listed.addAll(listed);
    }

    private List<ClockTime> clockTimes() {
        List<ClockTime> listed = new ArrayList<>();
        Map<ClockTime.Half, ClockTime> latest = new EnumMap<>(ClockTime.Half.class);
        int mark = in.mark();
        int end = mark;
        while (listed.isEmpty() || (Vocabulary.separator(in) && (in.accept("at") || !startsADate()))) {
            ClockTime time = ClockTime.read(in);
            if (time == null) {
                break;
            }
            latest.values().forEach(earlier -> ClockTime.requirePlainHalves(in, mark, earlier, time));
            latest.put(time.half(), time);
            listed.add(time);
            end = in.mark();
        }
        in.backTo(end);
        return listed;
    }

    /** As the 1 in {@code at 9, 1 January}. */
    private boolean startsADate() {
        return in.peek().kind() == Token.Kind.NUMBER && Vocabulary.isMonth(in.peek(1));
    }

    /** The phrases with which explanations narrow a rhythm down. */
    private boolean refinement() {
        int mark = in.mark();
        if (in.accept("of every other hour", "of every third hour")) {
            times.hourStep = in.quote(mark).toLowerCase(Locale.ROOT).contains("other") ? 2 : 3;
            return true;
        } else if (in.accept("of every hour", "of each hour", "of the hour", "of every minute", "of each minute")) {
            return true;
        } else if (in.accept("restarting each hour", "restarting each minute")) {
            return times.step == 0 || span(mark, times.step < 60, 0, 59);
        } else if (in.accept("during hours", "of hours", "during hour")) {
            requireUnsaid(mark, times.hours != 0);
            return (times.hours = mask("hour", 23)) != 0;
        } else if (in.accept("during minutes", "during minute")) {
            return setMinutes(mark, mask("minute", 59));
        } else if (in.accept("during the minutes", "during the minute")) {
            requireUnsaid(mark, !times.minutesOfDay.isEmpty());
            return times.minutesOfDay.addAll(clockTimes().stream()
                    .map(time -> time.secondOfDay() / 60)
                    .distinct()
                    .toList());
        }
        boolean ofSeconds = in.accept("from second");
        if (!ofSeconds && !in.accept("from minute")) {
            return false;
        }
        int first = single();
        int last = first != ABSENT && in.accept(ofSeconds ? "to second" : "to minute", "to") ? single() : ABSENT;
        return last != ABSENT && span(mark, ofSeconds, first, last);
    }

    /** Turns the step into the seconds of each minute, or the minutes of each hour, that it reaches. */
    private boolean span(int mark, boolean ofSeconds, int first, int last) {
        Vocabulary.requireAscending(in, mark, first, last);
        int unit = ofSeconds ? 1 : 60;
        if (times.step == 0
                || times.step % unit != 0
                || times.step >= 60L * unit
                || (ofSeconds ? times.seconds : times.minutes) != 0) {
            throw in.refuse(
                    mark,
                    ErrorCode.CONFLICTING_PHRASES,
                    in.quote(mark) + " needs a step of under 60 " + (ofSeconds ? "seconds" : "minutes") + " before it",
                    null);
        }
        long values = 0;
        for (int value = first; value <= last; value += (int) times.step / unit) {
            values |= 1L << value;
        }
        times.seconds |= ofSeconds ? values : 0;
        times.minutes |= ofSeconds ? 0 : values;
        times.step = 0;
        return true;
    }

    private int single() {
        int mark = in.mark();
        int value = Vocabulary.number(in);
        return value == ABSENT ? ABSENT : Vocabulary.within(in, mark, value, "the value", 0, 59);
    }

    private long mask(String what, int max) {
        BitSet values = Vocabulary.numbers(in, what, 0, max);
        return values == null ? 0 : values.toLongArray()[0];
    }

    private void requireUnsaid(int mark, boolean said) {
        if (said) {
            throw in.refuse(
                    mark,
                    ErrorCode.CONFLICTING_PHRASES,
                    in.quote(mark) + " gives the time a second time",
                    "one list, as in 'at 9am and 5pm'; or two schedules with 'or' between them");
        }
    }
}
