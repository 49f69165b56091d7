package dev.cronglot.internal.parser;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The forms that start a job by an event or by elapsed time, and so have no calendar. */
public enum UntimedForm {
    REBOOT("@reboot\\s*", "@reboot", "@reboot"),
    EVERY(
            "@every\\b.*",
            "@every [-+]?(0|((\\d++\\.?+\\d*+|\\.\\d++)(ns|us|µs|μs|ms|s|m|h))++)",
            "@every and a duration in h, m or s, such as @every 1h30m"),
    LONG_RATE(
            "rate\\(.*",
            "rate\\(0*[1-9]\\d{0,8} (minute|hour|day)s?\\)",
            "a positive number of minutes, hours or days, such as rate(5 minutes)"),
    SHORT_RATE("rate\\(.*", "rate\\((\\d{1,9})([smhd])\\)", "from 60s to 7d in s, m, h or d, such as rate(5m)"),
    TIME_SPAN(
            "[\\d.]+:\\d+:\\d+",
            "(\\d{1,7}\\.)?\\d{1,2}:[0-5]?\\d:[0-5]?\\d",
            "hours, minutes and seconds, such as 01:30:00");

    private final String resembles;
    private final String valid;
    private final String description;

    UntimedForm(String resembles, String valid, String description) {
        this.resembles = resembles;
        this.valid = valid;
        this.description = description;
    }

    /** The first form that this text is an attempt at. */
    static Optional<UntimedForm> resembling(String text) {
        for (UntimedForm untimedForm : values()) {
            if (untimedForm.resembles(text)) {
                return Optional.of(untimedForm);
            }
        }
        return Optional.empty();
    }

    public boolean resembles(String text) {
        return text.strip().matches(resembles);
    }

    /** Whether the platform takes this text. */
    public boolean accepts(String text) {
        Matcher matcher = Pattern.compile(valid).matcher(text.strip());
        if (!matcher.matches()) {
            return false;
        }
        if (this != SHORT_RATE) {
            return true;
        }
        long seconds =
                Long.parseLong(matcher.group(1)) * new int[] {1, 60, 3600, 86_400}["smhd".indexOf(matcher.group(2))];
        return seconds >= 60 && seconds <= 7 * 86_400;
    }

    /** What the platform takes, in words. */
    public String description() {
        return description;
    }
}
