package dev.cronglot;

import dev.cronglot.text.Prose;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;

/** Asks the providers of holidays, and remembers what they have found. */
final class HolidayProviders {
    private static final Map<String, Holidays> FOUND = new ConcurrentHashMap<>();

    private HolidayProviders() {}

    static Holidays find(String region) {
        return FOUND.computeIfAbsent(region.toUpperCase(Locale.ROOT), HolidayProviders::ask);
    }

    static void requireItsOwnName(Holidays holidays) {
        String region = holidays.region();
        if (!region.matches("\\w[-\\w]{0,63}")) {
            throw new IllegalArgumentException(
                    "a region is up to 64 letters, digits and hyphens, unlike " + Prose.quote(region));
        }
        Holidays known;
        try {
            known = find(region);
        } catch (IllegalArgumentException unknown) {
            return;
        }
        if (!known.getClass().equals(holidays.getClass())) {
            throw new IllegalArgumentException("stored text would read " + Prose.quote(region)
                    + " as another provider's holidays; give these a name of their own");
        }
    }

    private static Holidays ask(String region) {
        // A thread's own loader may be anyone's, so that of this library is asked too.
        List<Holidays.Provider> providers = new ArrayList<>();
        ServiceLoader.load(Holidays.Provider.class).forEach(providers::add);
        ServiceLoader.load(Holidays.Provider.class, Holidays.class.getClassLoader())
                .forEach(providers::add);
        return providers.stream()
                .flatMap(provider -> provider.find(region).stream())
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no holidays are known for " + Prose.quote(region)
                        + (providers.isEmpty()
                                ? "; those of countries come with the library cronglot-holidays"
                                : "; use the ISO 3166 code of a country or a region, such as FR or DE-BY"
                                        + (region.startsWith("UK") ? "; the United Kingdom is GB" : ""))));
    }
}
