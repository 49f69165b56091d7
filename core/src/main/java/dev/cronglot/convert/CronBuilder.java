package dev.cronglot.convert;

import static dev.cronglot.internal.pattern.MaskPattern.daily;

import dev.cronglot.Schedule;
import dev.cronglot.calendar.DstRule;
import dev.cronglot.calendar.Years;
import dev.cronglot.internal.pattern.DayRule;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.schedule.PatternSchedule;
import dev.cronglot.syntax.Notation;
import java.time.DayOfWeek;
import java.time.LocalTime;
import java.time.Month;
import java.time.Year;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;

/**
 * Builds a schedule from values, to be run or printed in any dialect. It is immutable. Calls add up: each {@code on} method
 * adds days, {@link #in} months and {@link #during} years. With no call of a kind, every day, month or year fires.
 *
 * <pre>{@code
 * CronBuilder.at(LocalTime.of(9, 30)).onLast(FRIDAY).in(MARCH, JUNE, SEPTEMBER, DECEMBER).to(Dialect.QUARTZ)
 * }</pre>
 */
public final class CronBuilder {
    private final List<MaskPattern> times;
    private final boolean fixedTime;
    private final DayRule days;
    private final int months;
    private final Years years;

    private CronBuilder(List<MaskPattern> times, boolean fixedTime, DayRule days, int months, Years years) {
        this.times = times;
        this.fixedTime = fixedTime;
        this.days = days;
        this.months = months;
        this.years = years;
    }

    /** At these times of day, which must be whole seconds. */
    public static CronBuilder at(LocalTime first, LocalTime... more) {
        List<LocalTime> all = new ArrayList<>(List.of(more));
        all.addFirst(first);
        List<MaskPattern> times = new ArrayList<>();
        for (LocalTime time : all) {
            require(time.getNano() == 0, "cron has no fractions of a second, but the time is " + time);
            Merge.into(times, daily(1L << time.getSecond(), 1L << time.getMinute(), 1 << time.getHour()));
        }
        return starting(times, true);
    }

    /** Every so many seconds, a number that must divide the minute. */
    public static CronBuilder everySeconds(int seconds) {
        return starting(List.of(daily(every(seconds, 60), MaskPattern.ALL_MINUTES, MaskPattern.ALL_HOURS)), false);
    }

    /** Every so many minutes, a number that must divide the hour. */
    public static CronBuilder everyMinutes(int minutes) {
        return starting(List.of(daily(1, every(minutes, 60), MaskPattern.ALL_HOURS)), false);
    }

    /** Every so many hours, a number that must divide the day. */
    public static CronBuilder everyHours(int hours) {
        return starting(List.of(daily(1, 1, (int) every(hours, 24))), false);
    }

    /** Only the times from {@code first} to {@code last}, both included; across midnight if the first is later. */
    public CronBuilder between(LocalTime first, LocalTime last) {
        List<MaskPattern> kept = new ArrayList<>();
        for (MaskPattern pattern : times) {
            for (int hour : pattern.hours()) {
                for (int minute : pattern.minutes()) {
                    long seconds = 0;
                    for (int second : pattern.seconds()) {
                        LocalTime time = LocalTime.of(hour, minute, second);
                        boolean inside = first.isAfter(last)
                                ? !time.isBefore(first) || !time.isAfter(last)
                                : !time.isBefore(first) && !time.isAfter(last);
                        seconds |= inside ? 1L << second : 0;
                    }
                    Merge.into(kept, daily(seconds, 1L << minute, 1 << hour));
                }
            }
        }
        require(!kept.isEmpty(), "no time is left between " + first + " and " + last);
        return new CronBuilder(kept, true, days, months, years);
    }

    /** Also on these weekdays. */
    public CronBuilder on(DayOfWeek first, DayOfWeek... more) {
        return adding(DayRule.of(DayRule.ALL_DAYS, mask(EnumSet.of(first, more))));
    }

    /** Also on this day of the month, in the months that have it. */
    public CronBuilder onDay(int day) {
        return adding(DayRule.of(1 << dayOfMonth(day), DayRule.ALL_WEEKDAYS));
    }

    /** Also on this day of the month when it is this weekday, as Friday the 13th. */
    public CronBuilder onDay(int day, DayOfWeek weekday) {
        return adding(DayRule.of(1 << dayOfMonth(day), 1 << weekday.ordinal()));
    }

    /** Also on the month's last day. */
    public CronBuilder onLastDay() {
        return adding(DayRule.beforeLast(0));
    }

    /** Also on the month's last day from Monday to Friday. */
    public CronBuilder onLastWeekday() {
        return adding(DayRule.nearestWeekdayBeforeLast(0));
    }

    /** Also on the day from Monday to Friday that is nearest to this one, within the month. */
    public CronBuilder onWeekdayNearest(int day) {
        return adding(DayRule.nearestWeekday(dayOfMonth(day)));
    }

    /** Also on the month's last such weekday. */
    public CronBuilder onLast(DayOfWeek weekday) {
        return adding(DayRule.last(weekday));
    }

    /** Also on the month's {@code n}-th such weekday, from 1 to 5. */
    public CronBuilder onNth(int n, DayOfWeek weekday) {
        require(n >= 1 && n <= 5, "a month has 1 to 5 of a weekday, not " + n);
        return adding(DayRule.nth(n, weekday));
    }

    /** Only in these months, and in those named before. */
    public CronBuilder in(Month first, Month... more) {
        return new CronBuilder(times, fixedTime, days, months | mask(EnumSet.of(first, more)) << 1, years);
    }

    /** Only in the years from {@code first} to {@code last}, and in those named before. */
    public CronBuilder during(Year first, Year last) {
        return new CronBuilder(
                times, fixedTime, days, months, years.or(Years.range(first.getValue(), last.getValue(), 1)));
    }

    /** The schedule in this dialect, or the reason why it has no way to say it. */
    public Conversion to(Notation dialect) {
        return Conversion.of(
                new Original(null, patterns(), null, null), dialect, Placement.of(null, dialect.grammar()));
    }

    /**
     * Its firings in this zone, under Linux cron's rule for clock changes: it is fixed-time unless it repeats round the
     * clock, as one that starts with an {@code every} method and has no {@link #between} does.
     */
    public Schedule toSchedule(ZoneId zone) {
        return PatternSchedule.of(patterns(), Objects.requireNonNull(zone), DstRule.UNIX.forJob(fixedTime));
    }

    private List<MaskPattern> patterns() {
        DayRule rule = days.equals(DayRule.NO_DAY) ? DayRule.EVERY_DAY : days;
        return times.stream()
                .map(time -> time.withDates(
                        rule, months == 0 ? MaskPattern.ALL_MONTHS : months, years.isEmpty() ? Years.ALL : years))
                .toList();
    }

    private CronBuilder adding(DayRule added) {
        return new CronBuilder(times, fixedTime, days.or(added), months, years);
    }

    private static CronBuilder starting(List<MaskPattern> times, boolean fixedTime) {
        return new CronBuilder(times, fixedTime, DayRule.NO_DAY, 0, Years.NONE);
    }

    private static long every(int step, int size) {
        require(
                step > 0 && size % step == 0,
                "cron restarts its steps, so the step must divide " + size + ", as " + step + " does not");
        long mask = 0;
        for (int value = 0; value < size; value += step) {
            mask |= 1L << value;
        }
        return mask;
    }

    private static int mask(EnumSet<?> constants) {
        return constants.stream().mapToInt(constant -> 1 << constant.ordinal()).sum();
    }

    private static int dayOfMonth(int day) {
        require(day >= 1 && day <= 31, "a day of the month is from 1 to 31, not " + day);
        return day;
    }

    private static void require(boolean condition, String problem) {
        if (!condition) {
            throw new IllegalArgumentException(problem);
        }
    }
}
