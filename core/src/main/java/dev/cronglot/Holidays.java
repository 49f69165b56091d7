package dev.cronglot;

import java.time.LocalDate;
import java.time.Year;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;

/**
 * The holidays of a country, a region or a company, for {@link DaysOff#of(Holidays)}. {@code cronglot-holidays} has those
 * of countries and their regions. An implementation must be thread-safe, and always give the same dates for a year.
 */
public interface Holidays {
    /**
     * What follows {@code holidays of} in a schedule's text, such as {@code FR} or {@code DE-BY}: letters, digits and
     * hyphens. The text parses back wherever a {@link Provider} knows this name. Holidays of one class and one region count as equal.
     */
    String region();

    /**
     * The holidays in this year.
     *
     * @throws SearchLimitException if they cannot be known for it
     */
    Set<LocalDate> datesIn(Year year);

    /** Finds holidays by name. Providers are services, which {@link ServiceLoader} loads when a name is first looked up. */
    interface Provider {
        /** The holidays of this name, which is in upper case; empty if it is not one of this provider's. */
        Optional<Holidays> find(String region);
    }

    /**
     * The holidays of this region, in any case, from the first provider that has them.
     *
     * @throws IllegalArgumentException if none has
     */
    static Holidays of(String region) {
        return HolidayProviders.find(region);
    }
}
