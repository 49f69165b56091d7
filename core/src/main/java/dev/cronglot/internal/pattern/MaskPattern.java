package dev.cronglot.internal.pattern;

import dev.cronglot.calendar.CronPattern;
import dev.cronglot.calendar.Years;
import java.time.DayOfWeek;
import java.time.Month;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A pattern as the engine holds it. In a mask, bit {@code n} stands for the value {@code n}. */
public final class MaskPattern implements CronPattern {
    /** The seconds 0 to 59 as a mask. */
    public static final long ALL_SECONDS = (1L << 60) - 1;

    /** The minutes 0 to 59 as a mask. */
    public static final long ALL_MINUTES = (1L << 60) - 1;

    /** The hours 0 to 23 as a mask. */
    public static final int ALL_HOURS = (1 << 24) - 1;

    /** The months 1 to 12 as a mask. */
    public static final int ALL_MONTHS = (1 << 13) - 2;

    private final long seconds;
    private final long minutes;
    private final int hours;
    private final DayRule days;
    private final int months;
    private final Years years;
    private final boolean empty;

    private MaskPattern(long seconds, long minutes, int hours, DayRule days, int months, Years years) {
        this.seconds = seconds;
        this.minutes = minutes;
        this.hours = hours;
        this.days = days;
        this.months = months;
        this.years = years;
        this.empty = seconds == 0 || minutes == 0 || hours == 0 || !hasDate();
    }

    /** The patterns of an expression, with their masks. */
    @SuppressWarnings("unchecked") // An expression has no other kind.
    public static List<MaskPattern> all(List<? extends CronPattern> patterns) {
        return (List<MaskPattern>) patterns;
    }

    /** The pattern of these fields; bits outside a field's range are left out. */
    public static MaskPattern of(long seconds, long minutes, int hours, DayRule days, int months, Years years) {
        return new MaskPattern(
                seconds & ALL_SECONDS, minutes & ALL_MINUTES, hours & ALL_HOURS, days, months & ALL_MONTHS, years);
    }

    /** These times on every day. */
    public static MaskPattern daily(long seconds, long minutes, int hours) {
        return of(seconds, minutes, hours, DayRule.EVERY_DAY, ALL_MONTHS, Years.ALL);
    }

    /** Midnight on these days of every month. */
    public static MaskPattern onDays(DayRule days) {
        return of(1, 1, 1, days, ALL_MONTHS, Years.ALL);
    }

    @Override
    public List<Integer> seconds() {
        return values(seconds);
    }

    @Override
    public List<Integer> minutes() {
        return values(minutes);
    }

    @Override
    public List<Integer> hours() {
        return values(hours);
    }

    @Override
    public List<Integer> daysOfMonth() {
        return values(Integer.toUnsignedLong(shapes().map(days::mask).reduce(0, (a, b) -> a | b)));
    }

    @Override
    public List<DayOfWeek> daysOfWeek() {
        int[] shapes = shapes().toArray();
        List<DayOfWeek> found = new ArrayList<>();
        for (DayOfWeek weekday : DayOfWeek.values()) {
            DayRule rule = days.and(DayRule.of(DayRule.ALL_DAYS, 1 << weekday.ordinal()));
            if (IntStream.of(shapes).anyMatch(shape -> rule.mask(shape) != 0)) {
                found.add(weekday);
            }
        }
        return List.copyOf(found);
    }

    @Override
    public List<Month> months() {
        return values(months).stream().map(Month::of).toList();
    }

    @Override
    public Years years() {
        return years;
    }

    @Override
    public List<Integer> daysIn(YearMonth month) {
        boolean included = !empty && years.contains(month.getYear()) && ((months >> month.getMonthValue()) & 1) != 0;
        return values(included ? Integer.toUnsignedLong(days.mask(month)) : 0);
    }

    /** The rule that picks the days of each month. */
    public DayRule days() {
        return days;
    }

    /** The seconds as a mask. */
    public long secondMask() {
        return seconds;
    }

    /** The minutes as a mask. */
    public long minuteMask() {
        return minutes;
    }

    /** The hours as a mask. */
    public int hourMask() {
        return hours;
    }

    /** The months as a mask, in which bit 1 is January. */
    public int monthMask() {
        return months;
    }

    /** The {@linkplain DayRule shapes} that its months take in its years: bit {@code n} for shape {@code n}. */
    public int shapeMask() {
        int possible = 0;
        for (int length = 0; length < 4; length++) {
            possible |= (months & DayRule.monthsOfLength(28 + length)) == 0 ? 0 : DayRule.SHORTEST_SHAPES << length;
        }
        return years.isAll() ? possible : YearShapes.of(years, months, possible);
    }

    @Override
    public boolean isEmpty() {
        return empty;
    }

    /** These times of day on other dates. */
    public MaskPattern withDates(DayRule days, int months, Years years) {
        return of(seconds, minutes, hours, days, months, years);
    }

    /** These dates at other times of day. */
    public MaskPattern withTimes(long seconds, long minutes, int hours) {
        return of(seconds, minutes, hours, days, months, years);
    }

    @Override
    public int timesPerDay() {
        return Long.bitCount(seconds) * Long.bitCount(minutes) * Integer.bitCount(hours);
    }

    /** The times that are in both patterns. */
    public MaskPattern and(MaskPattern other) {
        return new MaskPattern(
                seconds & other.seconds,
                minutes & other.minutes,
                hours & other.hours,
                days.and(other.days),
                months & other.months,
                years.and(other.years));
    }

    /** The times that are in this pattern and not in the other, as up to six patterns that share no time. */
    public List<MaskPattern> minus(MaskPattern other) {
        MaskPattern both = and(other);
        if (both.empty) {
            return empty ? List.of() : List.of(this);
        }
        List<MaskPattern> parts = new ArrayList<>(List.of(
                new MaskPattern(seconds, minutes, hours, days, months, years.minus(other.years)),
                new MaskPattern(seconds, minutes, hours, days, months & ~other.months, both.years),
                new MaskPattern(seconds, minutes, hours, days.minus(other.days), both.months, both.years),
                new MaskPattern(seconds, minutes, hours & ~other.hours, both.days, both.months, both.years),
                new MaskPattern(seconds, minutes & ~other.minutes, both.hours, both.days, both.months, both.years),
                new MaskPattern(
                        seconds & ~other.seconds, both.minutes, both.hours, both.days, both.months, both.years)));
        parts.removeIf(MaskPattern::isEmpty);
        return parts;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof MaskPattern that)) {
            return false;
        }
        if (empty || that.empty || seconds != that.seconds || minutes != that.minutes || hours != that.hours) {
            return empty && that.empty;
        }
        // Different fields can still give the same dates, as 31 February and March does beside 31 March.
        return (months == that.months && years.equals(that.years) && days.equals(that.days))
                || (minus(that).isEmpty() && that.minus(this).isEmpty());
    }

    @Override
    public int hashCode() {
        return empty ? 0 : Objects.hash(seconds, minutes, hours, daysOfMonth(), daysOfWeek());
    }

    @Override
    public String toString() {
        return "seconds " + seconds() + ", minutes " + minutes() + ", hours " + hours() + ", days " + daysOfMonth()
                + " on " + daysOfWeek() + ", months " + months() + ", years " + years;
    }

    private boolean hasDate() {
        // Nearly every pattern fires in a month of 31 days that starts on a Monday.
        if (years.isAll() && (months & DayRule.monthsOfLength(31)) != 0 && days.mask(DayRule.LONG_FROM_MONDAY) != 0) {
            return true;
        }
        if (months == 0 || years.isEmpty() || days.containedIn(DayRule.NO_DAY)) {
            return false;
        }
        for (int shapes = shapeMask(); shapes != 0; shapes &= shapes - 1) {
            if (days.mask(Integer.numberOfTrailingZeros(shapes)) != 0) {
                return true;
            }
        }
        return false;
    }

    private IntStream shapes() {
        return BitSet.valueOf(new long[] {empty ? 0 : shapeMask()}).stream();
    }

    private static List<Integer> values(long mask) {
        return BitSet.valueOf(new long[] {mask}).stream().boxed().toList();
    }
}
