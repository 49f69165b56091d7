package dev.cronglot.holidays;

import de.focus_shift.jollyday.core.CalendarHierarchy;
import de.focus_shift.jollyday.core.HolidayManager;
import de.focus_shift.jollyday.core.ManagerParameters;
import dev.cronglot.Holidays;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds a country or a region in Jollyday by its ISO 3166 code. It is a service, so programs call {@link Holidays#of}. */
public final class CountryHolidays implements Holidays.Provider {
    /** For {@link java.util.ServiceLoader}. */
    public CountryHolidays() {}

    @Override
    public Optional<Holidays> find(String region) {
        List<String> codes = List.of(region.split("-", -1));
        if (!HolidayManager.getSupportedCalendarCodes().contains(codes.getFirst())) {
            return Optional.empty();
        }
        HolidayManager country = HolidayManager.getInstance(ManagerParameters.create(codes.getFirst()));
        // Jollyday passes over a subdivision that it does not know, and would give the country's holidays for it.
        CalendarHierarchy level = country.getCalendarHierarchy();
        List<String> path = new ArrayList<>();
        for (String code : codes.subList(1, codes.size())) {
            level = level.getChildren().values().stream()
                    .filter(child -> child.getId().equalsIgnoreCase(code))
                    .findFirst()
                    .orElse(null);
            if (level == null) {
                return Optional.empty();
            }
            path.add(level.getId());
        }
        return Optional.of(new RegionHolidays(region, country, path));
    }
}
