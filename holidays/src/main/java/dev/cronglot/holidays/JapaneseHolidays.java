package dev.cronglot.holidays;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Year;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Brings Jollyday's dates for Japan in line with the Act on National Holidays. They have the last emperor's birthday, and lack
 * the equinoxes and most of the days that follow from other holidays.
 */
final class JapaneseHolidays {
    /** The Act has had its present rules for substitute days since this year. */
    private static final int FIRST_YEAR = 2007;

    // The mean equinoxes of 1980 in Japan's time, as epoch days, and the length of a year from one to the next.
    private static final double[] EQUINOXES = {3731.8431, 3918.2488};
    private static final double TROPICAL_YEAR = 365.242194;

    private static final List<String> ENTHRONEMENT = List.of("2019-05-01", "2019-10-22");
    private static final Map<String, String> MOVED_FOR_THE_OLYMPICS = Map.of(
            "2020-07-20", "2020-07-23",
            "2020-08-11", "2020-08-10",
            "2020-10-12", "2020-07-24",
            "2021-07-19", "2021-07-22",
            "2021-08-11", "2021-08-08",
            "2021-10-11", "2021-07-23");

    private JapaneseHolidays() {}

    static Set<LocalDate> corrected(Set<LocalDate> listed, Year year) {
        if (year.getValue() < FIRST_YEAR) {
            return listed;
        }
        Set<LocalDate> named = named(listed, year.getValue());
        Set<LocalDate> all = new HashSet<>(named);
        for (LocalDate holiday : named) {
            // A Sunday's holiday is kept on the next day that is none, and a day between two holidays is free too.
            LocalDate next = holiday.plusDays(1);
            while (named.contains(next)) {
                next = next.plusDays(1);
            }
            if (holiday.getDayOfWeek() == DayOfWeek.SUNDAY || named.contains(next.plusDays(1))) {
                all.add(next);
            }
        }
        return Set.copyOf(all);
    }

    private static Set<LocalDate> named(Set<LocalDate> listed, int year) {
        Set<LocalDate> named = new HashSet<>();
        for (LocalDate date : listed) {
            named.add(LocalDate.parse(MOVED_FOR_THE_OLYMPICS.getOrDefault(date.toString(), date.toString())));
        }
        ENTHRONEMENT.stream()
                .map(LocalDate::parse)
                .filter(date -> date.getYear() == year)
                .forEach(named::add);
        for (double equinox : EQUINOXES) {
            named.add(LocalDate.ofEpochDay((long) (equinox + TROPICAL_YEAR * (year - 1980))));
        }
        // This is the one substitute day that is listed, and a substitute has none of its own.
        named.remove(LocalDate.of(year, 11, 4));
        if (year >= 2019) {
            named.remove(LocalDate.of(year, 12, 23));
        }
        if (year >= 2020) {
            named.add(LocalDate.of(year, 2, 23));
        }
        return named;
    }
}
