package dev.cronglot.crontab;

import dev.cronglot.text.ZoneNames;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Knows the words that belong to a schedule, valid or not, by their shape: no command looks like one. */
final class WordShapes {
    private static final String SIGNS = "[-+\\d*?/,#~&%:.]";
    private static final Set<String> SHORT_WEEKDAYS = Set.of("sun", "mon", "tue", "wed", "thu", "fri", "sat");
    private static final String WEEKDAY = "(sun|mon|tue|tues|wed|wednes|thu|thur|thurs|fri|sat|satur)(day)?";

    // Numbers and signs, as in 1-5, 5L, L5, 5#last, *-*-01 or 09:30. A lone #, : or . is the shell's.
    private static final Pattern NUMERIC =
            Pattern.compile("\\*.*|(?![#:.]*+$)(?:" + SIGNS + "|L|(?<=[\\d#])l(?:ast)?)++|\\d[\\d:]*+[ap]m");
    // In lower case all its letters must be weekdays, since mon-backup is a command.
    private static final Pattern WEEKDAYS = Pattern.compile("(SUN|MON|TUE|WED|THU|FRI|SAT)([-,#L].*)?|(?i:" + SIGNS
            + "*+(?<![/.])" + WEEKDAY + "(?:" + SIGNS + "|" + WEEKDAY + "|l(?:ast)?)*+)");
    private static final Pattern ZONE = Pattern.compile(
            "[A-Z][A-Za-z]+/[A-Z][-+\\w/]*|(?i:GMT|UTC)[-+:\\d]*|(?!POST)[A-Z]{1,2}[SD]T|[-+]\\d\\d?:?\\d\\d");

    private WordShapes() {}

    static boolean isField(String word) {
        return mayBeField(word)
                && (NUMERIC.matcher(word).matches() || WEEKDAYS.matcher(word).matches());
    }

    /** Rules out most commands by their first letters, since to match each would double the time to read a file. */
    private static boolean mayBeField(String word) {
        char first = word.isEmpty() ? 'a' : word.charAt(0);
        if (first < 'a' || first == '~') {
            return first != '/' || word.length() == 1 || word.charAt(1) < 'a';
        }
        return word.length() >= 3
                && SHORT_WEEKDAYS.contains(word.substring(0, 3).toLowerCase(Locale.ROOT));
    }

    /** Whether it goes on with a calendar event of systemd's. */
    static boolean isPartOfEvent(String word) {
        return isField(word) || word.matches("@\\d+");
    }

    static boolean isTime(String word) {
        return word.matches("\\d\\d?:\\d\\d(:\\d\\d)?");
    }

    /** For a dialect in which a zone may stand here. */
    static boolean mayBeZone(String word) {
        return ZONE.matcher(word).matches()
                || ZoneNames.isListed(word)
                || (word.contains("/") && ZoneNames.respelled(word).isPresent())
                || isCity(word);
    }

    private static boolean isCity(String word) {
        return isCapitalized(word) && ZoneNames.suggestions(word).stream().anyMatch(zone -> zone.endsWith("/" + word));
    }

    /** For a dialect in which none may. */
    static boolean isZone(String word) {
        return isCapitalized(word) && ZoneNames.isListed(word);
    }

    private static boolean isCapitalized(String word) {
        return !word.isEmpty() && Character.isUpperCase(word.charAt(0));
    }
}
