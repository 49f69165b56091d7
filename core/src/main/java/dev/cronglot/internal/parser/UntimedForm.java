package dev.cronglot.internal.parser;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The forms that start a job by an event or by elapsed time, and so have no calendar. */
public enum UntimedForm {
    REBOOT("@reboot"),
    EVERY("@every\\b.*"),
    RATE(Pattern.quote(Wrapper.RATE.opening) + ".*"),
    TIME_SPAN("[\\d.]+:\\d+:\\d+");

    private final String resembles;

    UntimedForm(String resembles) {
        this.resembles = resembles;
    }

    /** The form that this text is an attempt at. Whether it is a valid one is for each platform to say. */
    public static Optional<UntimedForm> resembling(String text) {
        return Stream.of(values())
                .filter(form -> text.strip().matches(form.resembles))
                .findFirst();
    }
}
