package dev.cronglot.internal.english;

import dev.cronglot.calendar.Years;
import dev.cronglot.internal.parser.Refusal;
import dev.cronglot.internal.search.WallClock;
import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.text.Prose;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A date as it was written, perhaps with a time, and with an offset that tells the two passes of an overlap apart. */
public record WrittenTime(
        LocalDate date, @Nullable LocalTime time, @Nullable ZoneOffset offset) {
    private static final String EXAMPLE = "a date such as 2027-01-04, or 2027-01-04T08:00";

    /** The refusal of what stands where one of these must. */
    public static Refusal missing(Cursor in) {
        boolean timeOfDay = ClockTime.isPlainlyAt(in)
                || (in.peek().kind() == Token.Kind.NUMBER && in.peek().text().length() < 3);
        in.expect(EXAMPLE + (timeOfDay ? "; for times of day, a window with both ends, as 'from 9am to 5pm'" : ""));
        return in.notUnderstood();
    }

    /** Takes the one that stands here, if one does. Its time may follow after a space. */
    public static @Nullable WrittenTime read(Cursor in) {
        WrittenTime moment = readDay(in);
        ClockTime time = moment != null && moment.time == null && ClockTime.isPlainlyAt(in) ? ClockTime.read(in) : null;
        return moment == null || time == null ? moment : moment.at(time.secondOfDay());
    }

    /** Takes a date that has no time. */
    public static @Nullable LocalDate readDate(Cursor in) {
        int mark = in.mark();
        WrittenTime moment = readDay(in);
        if (moment != null && moment.time != null) {
            throw in.refuse(
                    mark,
                    ErrorCode.BAD_DATE,
                    in.quote(mark) + " has a time, but only a whole day can stand here",
                    "a date such as " + moment.date);
        }
        return moment == null ? null : moment.date;
    }

    static @Nullable WrittenTime readDay(Cursor in) {
        WrittenTime moment = readWithWeekday(in);
        return moment != null ? moment : readWithoutWeekday(in);
    }

    /** As {@code Monday, March 1, 2027}, which must be a Monday. */
    static @Nullable WrittenTime readWithWeekday(Cursor in) {
        int mark = in.mark();
        if (!Vocabulary.isWeekday(in.peek()) || in.peek().text().endsWith("days")) {
            return null;
        }
        int weekday = Vocabulary.weekday(in);
        // To accept these would count them as understood, though no date may follow.
        if (in.sees(",")) {
            in.take();
        }
        if (in.sees("the")) {
            in.take();
        }
        WrittenTime moment = readWithoutWeekday(in);
        if (moment == null) {
            in.backTo(mark);
        } else if (moment.date.getDayOfWeek().ordinal() != weekday) {
            throw in.refuse(
                    mark,
                    ErrorCode.BAD_DATE,
                    in.quote(mark) + " is no real date: " + moment.date + " is a "
                            + Prose.name(moment.date.getDayOfWeek()),
                    "the date alone; or 'and' between the day of the week and the date, if they add up");
        }
        return moment;
    }

    /** As {@link #readToken}, or with the month's name: {@code January 5, 2027} or {@code 5th of January 2027}. */
    private static @Nullable WrittenTime readWithoutWeekday(Cursor in) {
        boolean monthFirst = Vocabulary.isMonth(in.peek());
        int of = in.peek(1).text().equals("of") ? 1 : 0;
        Token day = in.peek(monthFirst ? 1 : 0);
        int yearAt = 2 + of + (in.peek(2 + of).text().equals(",") ? 1 : 0);
        Token year = in.peek(yearAt);
        if (!(monthFirst || Vocabulary.isMonth(in.peek(1 + of)))
                || (day.kind() != Token.Kind.NUMBER && day.kind() != Token.Kind.ORDINAL)
                || year.kind() != Token.Kind.NUMBER
                || year.text().length() != 4) {
            return readToken(in);
        }
        int mark = in.mark();
        in.backTo(monthFirst ? mark : mark + 1 + of);
        int month = Vocabulary.month(in) + 1;
        in.backTo(mark + yearAt + 1);
        if (year.value() < Years.MIN || !YearMonth.of(year.value(), month).isValidDay(day.value())) {
            throw in.refuse(mark, ErrorCode.BAD_DATE, in.quote(mark) + " is no real date", null);
        }
        return new WrittenTime(LocalDate.of(year.value(), month, day.value()), null, null);
    }

    static @Nullable WrittenTime readToken(Cursor in) {
        if (in.peek().kind() != Token.Kind.DATE) {
            return null;
        }
        int mark = in.mark();
        String[] parts = in.take().text().toUpperCase(Locale.ROOT).split("T", -1);
        String[] date = parts[0].split("-", -1);
        String[] time = parts.length == 1 ? new String[0] : parts[1].split("(?=[-+Z])", -1);
        try {
            LocalDate day =
                    LocalDate.of(Integer.parseInt(date[0]), Integer.parseInt(date[1]), Integer.parseInt(date[2]));
            if (day.getYear() >= Years.MIN) {
                return new WrittenTime(
                        day,
                        time.length == 0 ? null : LocalTime.parse(time[0].charAt(1) == ':' ? "0" + time[0] : time[0]),
                        time.length < 2 ? null : ZoneOffset.of(time[1]));
            }
        } catch (DateTimeException noSuchDate) {
            // It is refused below.
        }
        throw in.refuse(
                mark,
                ErrorCode.BAD_DATE,
                in.quote(mark) + " is no real " + (time.length == 0 ? "date" : "date and time"),
                "year, month and day in that order, as 2027-01-31 or 2027-01-31T23:30");
    }

    WrittenTime at(int secondOfDay) {
        return new WrittenTime(date, LocalTime.ofSecondOfDay(secondOfDay), null);
    }

    /** Its first instant, as an epoch second. */
    public long first(ZoneId zone) {
        return offset != null
                ? wall().toEpochSecond(offset)
                : WallClock.instant(zone, wall().toEpochSecond(ZoneOffset.UTC));
    }

    /** Its last instant, which for a date is the day's end. */
    public long last(ZoneId zone) {
        return time != null ? first(zone) : WallClock.startOfDay(zone, date.toEpochDay() + 1) - 1;
    }

    /** Its time on this zone's clock. One that a gap skips stays as it was written. */
    public LocalDateTime wall(ZoneId zone) {
        return offset == null ? wall() : LocalDateTime.ofInstant(wall().toInstant(offset), zone);
    }

    private LocalDateTime wall() {
        return date.atTime(time == null ? LocalTime.MIDNIGHT : time);
    }
}
