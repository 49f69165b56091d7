package dev.cronglot.calendar;

import java.time.DayOfWeek;
import java.time.Month;
import java.time.YearMonth;
import java.util.List;

/**
 * A set of wall-clock times, free of any dialect or zone: every combination of its seconds, minutes, hours, days,
 * months and years. Patterns are immutable, and equal if they hold the same times. Only cronglot implements this.
 */
public interface CronPattern {
    /** The seconds, from 0 to 59, ascending. */
    List<Integer> seconds();

    /** The minutes, from 0 to 59, ascending. */
    List<Integer> minutes();

    /** The hours, from 0 to 23, ascending. */
    List<Integer> hours();

    /** The days of the month on which it ever fires, ascending. */
    List<Integer> daysOfMonth();

    /** The weekdays on which it ever fires, from Monday. */
    List<DayOfWeek> daysOfWeek();

    /** The months, from January. */
    List<Month> months();

    /** The years. */
    Years years();

    /** The days that fire in this month, ascending. */
    List<Integer> daysIn(YearMonth month);

    /** How often it fires on a day that it names, were the clocks never to change. */
    int timesPerDay();

    /** Whether it holds no time at all, as for 30 February. */
    boolean isEmpty();
}
