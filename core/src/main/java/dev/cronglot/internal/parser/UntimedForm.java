package dev.cronglot.internal.parser;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The forms that start a job by an event, by elapsed time or never, and so have no calendar. */
public enum UntimedForm {
    REBOOT("@reboot", "runs at start-up"),
    EVERY("@every\\b.*", "is an interval"),
    RATE(Pattern.quote(Wrapper.RATE.opening) + ".*", "is an interval"),
    TIME_SPAN("[\\d.]+:\\d+:\\d+", "is an interval"),
    BY_TURN("@once|@continuous", "runs when the job is switched on, or when its last run ends"),
    OFF("-", "switches a @Scheduled job off");

    final String meaning;

    @SuppressWarnings("ImmutableEnumChecker") // A pattern is immutable.
    private final Pattern resembles;

    UntimedForm(String resembles, String meaning) {
        this.meaning = meaning;
        this.resembles = Pattern.compile(resembles);
    }

    public boolean isInterval() {
        return this == EVERY || this == RATE || this == TIME_SPAN;
    }

    /** The form that this text is an attempt at. Whether it is a valid one is for each platform to say. */
    public static Optional<UntimedForm> resembling(String text) {
        return Stream.of(values())
                .filter(form -> form.resembles.matcher(text.strip()).matches())
                .findFirst();
    }
}
