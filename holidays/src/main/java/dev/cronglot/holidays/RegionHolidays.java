package dev.cronglot.holidays;

import de.focus_shift.jollyday.core.Holiday;
import de.focus_shift.jollyday.core.HolidayManager;
import de.focus_shift.jollyday.core.HolidayType;
import dev.cronglot.Holidays;
import dev.cronglot.SearchLimitException;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.Year;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One region's public and bank holidays. Where one is kept on another day, as after a weekend, both days count. */
final class RegionHolidays implements Holidays {
    private final String region;
    private final HolidayManager country;
    private final String[] path;
    private final Map<Year, Set<LocalDate>> byYear = new ConcurrentHashMap<>();

    RegionHolidays(String region, HolidayManager country, List<String> path) {
        this.region = region;
        this.country = country;
        this.path = path.toArray(new String[0]);
    }

    @Override
    public String region() {
        return region;
    }

    @Override
    public Set<LocalDate> datesIn(Year year) {
        return byYear.computeIfAbsent(
                year, _ -> region.equals("JP") ? JapaneseHolidays.corrected(find(year), year) : find(year));
    }

    /** The United States keep a New Year's Day that is a Saturday in the year before, so both neighbours are asked too. */
    private Set<LocalDate> find(Year year) {
        try {
            return Stream.of(year.minusYears(1), year, year.plusYears(1))
                    .flatMap(asked -> country.getHolidays(asked, path).stream())
                    .filter(holiday -> holiday.getType() != HolidayType.OBSERVANCE)
                    .flatMap(RegionHolidays::days)
                    .filter(date -> date.getYear() == year.getValue())
                    .collect(Collectors.toUnmodifiableSet());
        } catch (DateTimeException outsideACalendar) {
            // Java has the Islamic calendar for some three centuries only.
            throw new SearchLimitException(
                    "the search reached its limit: the holidays of " + region + " are not known for " + year);
        }
    }

    private static Stream<LocalDate> days(Holiday holiday) {
        return Stream.of(holiday.getActualDate(), holiday.getDate());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RegionHolidays that && region.equals(that.region);
    }

    @Override
    public int hashCode() {
        return region.hashCode();
    }

    @Override
    public String toString() {
        return "holidays of " + region;
    }
}
