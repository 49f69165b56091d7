package dev.cronglot.internal.english;

import static dev.cronglot.internal.english.Vocabulary.ABSENT;

import dev.cronglot.syntax.ErrorCode;
import org.jspecify.annotations.Nullable;

/**
 * A time of day as it was written.
 *
 * @param bare whether it is a lone number, which is a time only where one is announced, as by {@code at}
 */
record ClockTime(int secondOfDay, boolean hasSeconds, boolean bare) {
    private static final int HOUR = 3600;
    private static final int DAY = 24 * HOUR;

    /** Takes the time that stands here, if one does. */
    static @Nullable ClockTime read(Cursor in) {
        int mark = in.mark();
        int offset = in.accept("half past")
                ? 30
                : in.accept("quarter past", "a quarter past") ? 15 : in.accept("quarter to", "a quarter to") ? -15 : 0;
        ClockTime time = plain(in);
        if (time == null || (offset != 0 && time.secondOfDay % HOUR != 0)) {
            in.backTo(mark);
            return null;
        }
        return offset == 0 ? time : new ClockTime(Math.floorMod(time.secondOfDay + offset * 60, DAY), false, false);
    }

    /** Whether a time stands here that is known for one without {@code at}. */
    static boolean isPlainlyAt(Cursor in) {
        return in.peek().kind() == Token.Kind.CLOCK
                || in.sees("noon", "midday", "midnight")
                || (in.peek().kind() == Token.Kind.NUMBER && Vocabulary.isHour(in));
    }

    private static @Nullable ClockTime plain(Cursor in) {
        if (in.accept("noon", "midday", "12 noon")) {
            return new ClockTime(12 * HOUR, false, false);
        } else if (in.accept("midnight", "12 midnight")) {
            return new ClockTime(0, false, false);
        }
        int mark = in.mark();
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
        int end = in.mark();
        in.accept("o ' clock", "oclock", "o clock");
        int hour = onTheDaysClock(in, mark, parts[0]);
        if (hour > 23 || parts[1] > 59 || parts[2] > 59) {
            throw in.refuse(
                    mark,
                    ErrorCode.OUT_OF_RANGE,
                    in.quote(mark) + " is not a time of day",
                    hour == 24 ? "00:00 to 23:59; midnight is 00:00, and starts its day" : "00:00 to 23:59");
        }
        return new ClockTime(hour * HOUR + parts[1] * 60 + parts[2], digits.length() > 5, !clock && in.mark() == end);
    }

    /** Takes {@code am} or the like, and gives the hour on the 24-hour clock. */
    private static int onTheDaysClock(Cursor in, int mark, int hour) {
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
