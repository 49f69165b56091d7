package dev.cronglot.internal.english;

import static dev.cronglot.internal.english.Vocabulary.ABSENT;

import dev.cronglot.syntax.ErrorCode;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A time of day as it was written.
 *
 * @param half what was said of the half of the day
 */
record ClockTime(int secondOfDay, boolean hasSeconds, Half half) {
    enum Half {
        AM,
        PM,
        /** An hour from 1 to 11 with neither, and no zero in front, which a speaker may mean as after noon. */
        OPEN,
        /** A 12 with neither, which a speaker may mean as midnight. */
        TWELVE,
        /** The number itself tells. */
        PLAIN
    }

    private static final int HOUR = 3600;
    private static final int DAY = 24 * HOUR;

    /** Takes the time that stands here, if one does. */
    static @Nullable ClockTime read(Cursor in) {
        int mark = in.mark();
        int offset = in.accept("half past")
                ? 30
                : in.accept("quarter past", "a quarter past") ? 15 : in.accept("quarter to", "a quarter to") ? -15 : 0;
        if (offset == 0 && isMinutesPastAnHour(in)) {
            offset = Vocabulary.within(in, mark, Vocabulary.number(in), "minute", 1, 59);
            in.accept("minutes past", "past");
        }
        ClockTime time = plain(in);
        if (time == null || (offset != 0 && time.secondOfDay % HOUR != 0)) {
            in.backTo(mark);
            return null;
        }
        return offset == 0 ? time : new ClockTime(Math.floorMod(time.secondOfDay + offset * 60, DAY), false, time.half);
    }

    /** As in {@code 10 past 9}. */
    private static boolean isMinutesPastAnHour(Cursor in) {
        int past = in.peek(1).text().equals("minutes") ? 2 : 1;
        return in.peek().kind() == Token.Kind.NUMBER
                && in.peek(past).text().equals("past")
                && in.peek(past + 1).kind() == Token.Kind.NUMBER;
    }

    /** Whether a time stands here that is known for one without {@code at}. */
    static boolean isPlainlyAt(Cursor in) {
        return in.peek().kind() == Token.Kind.CLOCK
                || in.sees("noon", "midday", "midnight")
                || (in.sees("12")
                        && Set.of("noon", "midnight").contains(in.peek(1).text()))
                || (in.sees("half", "quarter")
                        && Set.of("past", "to").contains(in.peek(1).text()))
                || isMinutesPastAnHour(in)
                || (in.peek().kind() == Token.Kind.NUMBER && Vocabulary.isHour(in));
    }

    private static @Nullable ClockTime plain(Cursor in) {
        if (in.accept("noon", "midday", "12 noon")) {
            return new ClockTime(12 * HOUR, false, Half.PM);
        } else if (in.accept("midnight", "12 midnight")) {
            return new ClockTime(0, false, Half.PLAIN);
        }
        int mark = in.mark();
        boolean padded = in.peek().text().startsWith("0");
        int[] parts = new int[3];
        boolean clock = in.peek().kind() == Token.Kind.CLOCK;
        String digits = clock ? in.take().text() : "";
        for (int i = 0, part = 0; i < digits.length(); i++) {
            if (Character.isDigit(digits.charAt(i))) {
                parts[part] = parts[part] * 10 + digits.charAt(i) - '0';
            } else {
                part++;
            }
        }
        parts[0] = clock ? parts[0] : Vocabulary.number(in);
        if (parts[0] == ABSENT) {
            return null;
        }
        in.accept("o ' clock", "oclock", "o clock");
        int end = in.mark();
        int hour = onTheDaysClock(in, mark, parts[0]);
        if (hour > 23 || parts[1] > 59 || parts[2] > 59) {
            throw in.refuse(
                    mark,
                    ErrorCode.OUT_OF_RANGE,
                    in.quote(mark) + " is not a time of day",
                    hour == 24 ? "00:00 to 23:59; midnight is 00:00, and starts its day" : "00:00 to 23:59");
        }
        Half half = in.mark() > end ? (hour < 12 ? Half.AM : Half.PM) : halfOfBareHour(hour, padded);
        return new ClockTime(hour * HOUR + parts[1] * 60 + parts[2], digits.length() > 5, half);
    }

    private static Half halfOfBareHour(int hour, boolean padded) {
        if (hour == 12) {
            return Half.TWELVE;
        }
        return !padded && hour >= 1 && hour < 12 ? Half.OPEN : Half.PLAIN;
    }

    /** Refuses {@code 2 and 4pm}, {@code 9am to 5} and {@code 12 to 2am}, where people mean a bare hour otherwise than the 24-hour clock does. */
    static void requirePlainHalves(Cursor in, int mark, ClockTime first, ClockTime second) {
        boolean sharesPm =
                first.half == Half.OPEN && second.half == Half.PM && first.secondOfDay + 12 * HOUR < second.secondOfDay;
        boolean endsAfterNoon = (first.half == Half.AM || first.half == Half.PM)
                && second.half == Half.OPEN
                && second.secondOfDay < first.secondOfDay
                && second.secondOfDay + 12 * HOUR > first.secondOfDay;
        boolean sharesAm = first.half == Half.TWELVE && second.half == Half.AM;
        if (sharesPm || sharesAm || endsAfterNoon) {
            int hour = (endsAfterNoon ? second : first).secondOfDay / HOUR;
            throw in.refuse(
                    mark,
                    ErrorCode.TWO_MEANINGS,
                    "in " + in.quote(mark) + ", the " + hour + " can be before or after noon",
                    "'" + hour + "am' or '" + hour + "pm'");
        }
    }

    /** Takes {@code am} or the like, and gives the hour on the 24-hour clock. */
    private static int onTheDaysClock(Cursor in, int mark, int hour) {
        if (hour == 12
                && in.sees("in")
                && Set.of("morning", "evening").contains(in.peek(2).text())) {
            throw in.refuse(
                    mark,
                    ErrorCode.TWO_MEANINGS,
                    "12 in the " + in.peek(2).text() + " can be noon or midnight",
                    "'noon' or 'midnight'");
        }
        boolean morning = in.accept("am", "a m", "in the morning");
        if (!morning && !in.accept("pm", "p m", "in the afternoon", "in the evening")) {
            return hour;
        }
        if (hour > 12 || (hour == 0 && !morning)) {
            throw in.refuse(
                    mark,
                    ErrorCode.OUT_OF_RANGE,
                    in.quote(mark) + " is not a time of day",
                    "1 to 12 with am or pm, or 0 to 23 without");
        }
        return hour % 12 + (morning ? 0 : 12);
    }
}
