package dev.cronglot.text;

import java.time.ZoneId;
import java.time.zone.ZoneRulesProvider;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the zones that a text which names none could mean. */
final class ZoneSuggestions {
    private static final int MOST = 4;
    private static final int LONGEST_NAME = 64;
    private static final Pattern OFFSET = Pattern.compile("(?:UTC|GMT)? ?([-+]) ?(\\d\\d?)(?::?([0-5]\\d))?");

    private ZoneSuggestions() {}

    /** @param offsets whether an offset will do, or only a listed name */
    static List<String> of(String text, boolean offsets) {
        // Windows calls its zones Tokyo Standard Time and the like.
        String typed = text.strip()
                .toUpperCase(Locale.ROOT)
                .replaceFirst("^GMT STANDARD TIME$", "LONDON")
                .replaceFirst("( STANDARD| DAYLIGHT)? TIME$", "");
        if (typed.isEmpty() || typed.length() > LONGEST_NAME) {
            return List.of();
        }
        Matcher offset = OFFSET.matcher(typed);
        List<String> meant = offset.matches() ? forOffset(offset, offsets) : forAbbreviation(typed);
        if (meant.isEmpty() && !offset.matches()) {
            meant = ZoneNames.respelled(text).map(List::of).orElseGet(() -> forCity(typed.replace(' ', '_')));
        }
        return meant.stream().filter(name -> !name.equals(text)).limit(MOST).toList();
    }

    private static List<String> forOffset(Matcher offset, boolean offsets) {
        int hours = Integer.parseInt(offset.group(2));
        String minutes = offset.group(3) == null ? "00" : offset.group(3);
        if (offsets) {
            return hours > 14
                    ? List.of()
                    : List.of("UTC" + offset.group(1) + (hours < 10 ? "0" : "") + hours + ":" + minutes);
        }
        // These names have the sign of POSIX, which is the opposite.
        String name = "Etc/GMT" + (offset.group(1).equals("+") ? "-" : "+") + hours;
        return minutes.equals("00") && ZoneNames.isListed(name) ? List.of(name) : List.of();
    }

    /** Java's own table has no summer times, and only one of the zones that share an abbreviation. */
    private static List<String> forAbbreviation(String typed) {
        return switch (typed) {
            case "PT", "PST", "PDT", "PACIFIC" -> List.of("America/Los_Angeles");
            case "MT", "MST", "MDT", "MOUNTAIN" -> List.of("America/Denver", "America/Phoenix");
            case "CT", "CDT", "CENTRAL" -> List.of("America/Chicago");
            case "CST" -> List.of("America/Chicago", "Asia/Shanghai");
            case "ET", "EST", "EDT", "EASTERN" -> List.of("America/New_York");
            case "AST", "ADT" -> List.of("America/Halifax", "Asia/Riyadh");
            case "CHINA", "BEIJING", "ASIA/BEIJING" -> List.of("Asia/Shanghai");
            case "INDIA", "DELHI", "MUMBAI", "ASIA/DELHI", "ASIA/MUMBAI" -> List.of("Asia/Kolkata");
            case "W. EUROPE", "CENTRAL EUROPE", "CENTRAL EUROPEAN", "ROMANCE" ->
                List.of("Europe/Berlin", "Europe/Paris");
            case "BRT" -> List.of("America/Sao_Paulo");
            case "BST" -> List.of("Europe/London", "Asia/Dhaka");
            case "WEST" -> List.of("Europe/Lisbon");
            case "CEST" -> List.of("Europe/Berlin", "Europe/Paris");
            case "EEST" -> List.of("Europe/Athens", "Europe/Helsinki");
            case "MSK" -> List.of("Europe/Moscow");
            case "SAST" -> List.of("Africa/Johannesburg");
            case "IST" -> List.of("Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem");
            case "WIB" -> List.of("Asia/Jakarta");
            case "SGT" -> List.of("Asia/Singapore");
            case "HKT" -> List.of("Asia/Hong_Kong");
            case "KST" -> List.of("Asia/Seoul");
            case "AEST", "AEDT" -> List.of("Australia/Sydney", "Australia/Brisbane");
            case "NZST", "NZDT" -> List.of("Pacific/Auckland");
            default -> {
                String name = ZoneId.SHORT_IDS.get(typed);
                yield name != null && ZoneNames.isListed(name) ? List.of(name) : List.of();
            }
        };
    }

    /** The zones whose last part is spelled most like the text's, whatever region stands before it. */
    private static List<String> forCity(String typed) {
        String city = city(typed);
        // A short word is a slip or two away from too many others.
        int fewest = Math.min(2, city.length() / 4);
        List<String> closest = new ArrayList<>();
        for (String name : new TreeSet<>(ZoneRulesProvider.getAvailableZoneIds())) {
            int slips = Prose.editDistance(city, city(name.toUpperCase(Locale.ROOT)));
            if (slips > 0
                    && typed.contains("/")
                    && Prose.editDistance(region(typed), region(name.toUpperCase(Locale.ROOT))) > 1) {
                // With a slip in the city, only the region vouches for it: America/Portland is not Poland.
                continue;
            }
            if (slips < fewest) {
                closest.clear();
                fewest = slips;
            }
            if (slips == fewest) {
                closest.add(name);
            }
        }
        return closest;
    }

    private static String region(String name) {
        return name.substring(0, Math.max(0, name.indexOf('/')));
    }

    private static String city(String name) {
        return name.substring(name.lastIndexOf('/') + 1);
    }
}
