package dev.cronglot.text;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;
import java.util.Locale;

/** How messages write dates, lists and users' text. It needs no locale data, which is slow to load. */
public final class Prose {
    private static final int LONGEST_QUOTE = 64;

    private Prose() {}

    /** A user's text in quotes, cut short and {@linkplain #visible visible}. */
    public static String quote(String text) {
        boolean cut = text.length() > LONGEST_QUOTE && text.codePointCount(0, text.length()) > LONGEST_QUOTE;
        return "'" + visible(cut ? text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "..." : text) + "'";
    }

    /** A user's text with nothing in it that a terminal or a log would act on, or that would not show. */
    public static String visible(String text) {
        int index = 0;
        while (index < text.length() && text.charAt(index) >= ' ' && text.charAt(index) <= '~') {
            index++;
        }
        if (index == text.length()) {
            return text;
        }
        StringBuilder visible = new StringBuilder(text.substring(0, index));
        while (index < text.length()) {
            int c = text.codePointAt(index);
            index += Character.charCount(c);
            switch (Character.getType(c)) {
                case Character.CONTROL,
                        Character.FORMAT,
                        Character.SURROGATE,
                        Character.LINE_SEPARATOR,
                        Character.PARAGRAPH_SEPARATOR ->
                    visible.append(c == '\n' ? "\\n" : c == '\t' ? "\\t" : String.format(Locale.ROOT, "\\u%04X", c));
                default -> visible.appendCodePoint(c);
            }
        }
        return visible.toString();
    }

    /** A month or a weekday, as {@code Friday}. */
    public static String name(Enum<?> constant) {
        return constant.name().charAt(0) + constant.name().substring(1).toLowerCase(Locale.ROOT);
    }

    /** A weekday that is counted from 0 for Monday. */
    public static String weekday(int weekday) {
        return name(DayOfWeek.of(weekday + 1));
    }

    /** As {@code Friday 2027-01-29}. */
    public static String date(LocalDate date) {
        return name(date.getDayOfWeek()) + " " + date;
    }

    /** As {@code 10:15 on Friday 2027-01-29}. */
    public static String time(LocalDateTime time) {
        return time.toLocalTime() + " on " + date(time.toLocalDate());
    }

    /** As {@code 02:30 on Sunday 2027-03-28 does not exist in Europe/Paris}. */
    public static String clockChange(LocalDateTime time, ZoneOffsetTransition change, ZoneId zone) {
        return time(time) + (change.isGap() ? " does not exist in " : " comes twice in ") + zone;
    }

    /** As {@code a, b and c}. */
    public static String list(List<String> items) {
        return join(items, " and ");
    }

    /** As {@code a, b or c}. */
    public static String alternatives(List<String> items) {
        return join(items, " or ");
    }

    private static String join(List<String> items, String beforeLast) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + beforeLast + items.get(last);
    }

    /** As {@code 1 minute} or {@code 5 minutes}. */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** How many letters must be added, dropped, replaced or swapped with a neighbour to turn one word into the other. */
    public static int editDistance(String one, String other) {
        int[][] edits = new int[one.length() + 1][other.length() + 1];
        for (int i = 0; i <= one.length(); i++) {
            for (int j = 0; j <= other.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int replace = edits[i - 1][j - 1] + (one.charAt(i - 1) == other.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(replace, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1
                        && j > 1
                        && one.charAt(i - 1) == other.charAt(j - 2)
                        && one.charAt(i - 2) == other.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[one.length()][other.length()];
    }
}
