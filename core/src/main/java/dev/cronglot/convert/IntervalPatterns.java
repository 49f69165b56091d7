package dev.cronglot.convert;

import static dev.cronglot.internal.schedule.AbstractSchedule.DAY;

import dev.cronglot.calendar.DstRule;
import dev.cronglot.calendar.Years;
import dev.cronglot.internal.pattern.DayRule;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.pattern.TimesOfDay;
import dev.cronglot.internal.schedule.CalendarInterval;
import dev.cronglot.internal.schedule.DaySteps;
import dev.cronglot.internal.schedule.ElapsedInterval;
import dev.cronglot.internal.schedule.PatternSchedule;
import dev.cronglot.internal.search.WallClock;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneOffsetTransitionRule;
import java.time.zone.ZoneRules;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The patterns of those intervals that keep step with the calendar. They fire before the interval's start too. */
final class IntervalPatterns {
    private static final int WEEK = 7 * DAY;

    private IntervalPatterns() {}

    /** @param from the epoch second before which its firings do not matter */
    static PatternSchedule of(ElapsedInterval interval, long from) throws Loss {
        long seconds = interval.seconds;
        ZoneId zone = interval.zone();
        if (DAY % seconds != 0 && seconds != WEEK) {
            throw new Loss(
                    "its step does not divide a day, so its times of day keep changing, as no cron expression's can");
        }
        long since = Math.max(from, interval.start);
        long offset = WallClock.reading(zone, since) - since;
        if (offsetsFrom(zone.getRules(), since).anyMatch(other -> (other.getTotalSeconds() - offset) % seconds != 0)) {
            throw new Loss(
                    "it counts elapsed time, so its wall-clock times shift whenever the clocks of " + zone + " change");
        }
        long wall = interval.start + offset;
        TimesOfDay times = new TimesOfDay();
        for (long time = Math.floorMod(wall, Math.min(seconds, DAY)); time < DAY; time += seconds) {
            times.add((int) time);
        }
        DayRule days = seconds == WEEK
                ? weekly(1
                        << LocalDate.ofEpochDay(Math.floorDiv(wall, DAY))
                                .getDayOfWeek()
                                .ordinal())
                : DayRule.EVERY_DAY;
        return PatternSchedule.of(
                on(times.toPatterns(), days, MaskPattern.ALL_MONTHS, Years.ALL), zone, DstRule.BOTH_PASSES);
    }

    private static Stream<ZoneOffset> offsetsFrom(ZoneRules rules, long instant) {
        return Stream.concat(
                rules.getTransitions().stream()
                        .filter(change -> change.toEpochSecond() > instant)
                        .map(ZoneOffsetTransition::getOffsetAfter),
                rules.getTransitionRules().stream().map(ZoneOffsetTransitionRule::getOffsetAfter));
    }

    static PatternSchedule of(CalendarInterval interval) throws Loss {
        DaySteps steps = interval.days;
        LocalDate start = steps.start();
        DayRule days = DayRule.tabulate(shape -> 1 << Math.min(start.getDayOfMonth(), DayRule.length(shape)));
        int months = MaskPattern.ALL_MONTHS;
        Years years = Years.ALL;
        if (steps.unit() == ChronoUnit.DAYS || steps.unit() == ChronoUnit.WEEKS) {
            int length = steps.count() * (steps.unit() == ChronoUnit.WEEKS ? 7 : 1);
            if (length != 1 && length != 7) {
                throw noPattern(steps);
            }
            days = length == 1
                    ? DayRule.EVERY_DAY
                    : weekly(
                            steps.weekdays() != 0
                                    ? steps.weekdays()
                                    : 1 << start.getDayOfWeek().ordinal());
        } else if (12 % steps.months() == 0 || steps.months() % 12 == 0) {
            months = IntStream.range(0, 12)
                    .map(step -> 1
                            << start.getMonth()
                                    .plus((long) step * steps.months())
                                    .getValue())
                    .reduce(0, (a, b) -> a | b);
            years = steps.months() <= 12 ? Years.ALL : Years.range(start.getYear(), Years.MAX, steps.months() / 12);
        } else {
            throw noPattern(steps);
        }
        return PatternSchedule.of(on(interval.times(), days, months, years), interval.zone(), DstRule.UNIX);
    }

    private static Loss noPattern(DaySteps steps) {
        return new Loss("a step of " + steps.count() + " " + steps.unit().name().toLowerCase(Locale.ROOT)
                + " counts on from its start, and a cron expression starts afresh each "
                + (steps.unit() == ChronoUnit.MONTHS ? "year" : "week and month"));
    }

    private static DayRule weekly(int weekdays) {
        return DayRule.of(DayRule.ALL_DAYS, weekdays);
    }

    private static List<MaskPattern> on(List<MaskPattern> times, DayRule days, int months, Years years) {
        return times.stream().map(time -> time.withDates(days, months, years)).toList();
    }
}
