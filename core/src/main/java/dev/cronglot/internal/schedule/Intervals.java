package dev.cronglot.internal.schedule;

import dev.cronglot.calendar.Years;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Period;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Set;

/** Makes intervals of {@code java.time}'s values, and refuses those that text could not hold. */
public final class Intervals {
    private Intervals() {}

    public static AbstractSchedule elapsed(Duration gap, ZonedDateTime start) {
        require(
                gap.getNano() == 0 && gap.getSeconds() >= 1 && gap.getSeconds() <= ElapsedInterval.LONGEST,
                "an interval is from 1 to 999,999,999 whole seconds, not " + gap);
        return new ElapsedInterval(checked(start).toEpochSecond(), gap.getSeconds(), start.getZone());
    }

    public static AbstractSchedule byCalendar(Period step, ZonedDateTime start) {
        long months = step.toTotalMonths();
        long days = step.get(ChronoUnit.DAYS);
        require(months == 0 || days == 0, "a step is of days or of months, not of both as " + step);
        if (months == 0) {
            boolean weeks = days % 7 == 0;
            return steps(weeks ? days / 7 : days, weeks ? ChronoUnit.WEEKS : ChronoUnit.DAYS, 0, start);
        }
        return step.getMonths() == 0
                ? steps(step.getYears(), ChronoUnit.YEARS, 0, start)
                : steps(months, ChronoUnit.MONTHS, 0, start);
    }

    public static AbstractSchedule weekly(int weeks, Set<DayOfWeek> days, ZonedDateTime start) {
        require(!days.isEmpty(), "a week needs at least one day");
        return steps(
                weeks,
                ChronoUnit.WEEKS,
                days.stream().mapToInt(day -> 1 << day.ordinal()).sum(),
                start);
    }

    private static AbstractSchedule steps(long count, ChronoUnit unit, int weekdays, ZonedDateTime start) {
        require(
                count >= 1 && count <= DaySteps.LARGEST,
                "a step is from 1 to 99,999 days, weeks, months or years, not " + count);
        return new CalendarInterval(
                        checked(start).toLocalDateTime(), (int) count, unit, weekdays, List.of(), start.getZone())
                .notBefore(start.toEpochSecond());
    }

    /** A fraction of a second is dropped, so that {@code ZonedDateTime.now()} will do. */
    private static ZonedDateTime checked(ZonedDateTime start) {
        require(
                start.getYear() >= Years.MIN && start.getYear() <= Years.MAX,
                "a start lies in the years 1 to 9999, unlike " + start);
        return start;
    }

    private static void require(boolean condition, String problem) {
        if (!condition) {
            throw new IllegalArgumentException(problem);
        }
    }
}
