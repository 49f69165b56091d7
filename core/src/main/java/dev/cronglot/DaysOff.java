package dev.cronglot;

import dev.cronglot.calendar.Years;
import dev.cronglot.internal.pattern.DayRule;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.schedule.DaySet;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The days on which a schedule is not to fire. It is immutable and thread-safe.
 *
 * <pre>{@code
 * schedule.except(DaysOff.weekends().and(DaysOff.holidaysOf("FR")).and(DaysOff.of(LocalDate.of(2027, 12, 24))))
 * }</pre>
 */
public final class DaysOff {
    private final DaySet set;

    private DaysOff(DaySet set) {
        this.set = set;
    }

    /** Saturdays and Sundays. */
    public static DaysOff weekends() {
        return every(DayOfWeek.SATURDAY, DayOfWeek.SUNDAY);
    }

    /** These days of every week. */
    public static DaysOff every(DayOfWeek first, DayOfWeek... more) {
        int weekdays = EnumSet.of(first, more).stream()
                .mapToInt(day -> 1 << day.ordinal())
                .sum();
        return new DaysOff(
                new DaySet(List.of(), List.of(MaskPattern.onDays(DayRule.of(DayRule.ALL_DAYS, weekdays))), List.of()));
    }

    /** These dates. */
    public static DaysOff of(LocalDate... dates) {
        return of(List.of(dates));
    }

    /** These dates, which become a part of the schedule's text. */
    public static DaysOff of(Collection<LocalDate> dates) {
        return new DaysOff(
                new DaySet(dates.stream().map(date -> range(date, date)).toList(), List.of(), List.of()));
    }

    /**
     * These holidays, which the schedule's text names by their {@linkplain Holidays#region region}.
     *
     * @throws IllegalArgumentException if that is no name, or one that text would read as other holidays
     */
    public static DaysOff of(Holidays holidays) {
        HolidayProviders.requireItsOwnName(holidays);
        return new DaysOff(new DaySet(List.of(), List.of(), List.of(holidays)));
    }

    /**
     * The holidays of a country or a region: see {@link Holidays#of}.
     *
     * @throws IllegalArgumentException if none are known
     */
    public static DaysOff holidaysOf(String region) {
        return of(Holidays.of(region));
    }

    /**
     * The dates from {@code first} to {@code last}, both included.
     *
     * @throws IllegalArgumentException if they are reversed
     */
    public static DaysOff between(LocalDate first, LocalDate last) {
        LocalDate earliest = LocalDate.of(Years.MIN, 1, 1);
        LocalDate latest = LocalDate.of(Years.MAX, 12, 31);
        DaySet.Dates dates = range(first.isBefore(earliest) ? earliest : first, last.isAfter(latest) ? latest : last);
        return new DaysOff(new DaySet(List.of(dates), List.of(), List.of()));
    }

    private static DaySet.Dates range(LocalDate first, LocalDate last) {
        if (first.isAfter(last) || first.getYear() < Years.MIN || last.getYear() > Years.MAX) {
            throw new IllegalArgumentException(
                    "dates must ascend within the years 1 to 9999, but were " + first + " to " + last);
        }
        return new DaySet.Dates(first, last);
    }

    /** These days, and the others too. */
    public DaysOff and(DaysOff others) {
        return new DaysOff(set.and(others.set));
    }

    /** Whether this is one of the days. */
    public boolean contains(LocalDate date) {
        return date.getYear() >= Years.MIN && date.getYear() <= Years.MAX && set.contains(date.toEpochDay());
    }

    DaySet set() {
        return set;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DaysOff that && set.equals(that.set);
    }

    @Override
    public int hashCode() {
        return set.hashCode();
    }

    /** As they follow {@code except} in a schedule's text. */
    @Override
    public String toString() {
        return set.toString();
    }
}
