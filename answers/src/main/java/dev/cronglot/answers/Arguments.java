package dev.cronglot.answers;

import dev.cronglot.Dialect;
import dev.cronglot.explain.Explainer;
import dev.cronglot.lint.Trap;
import dev.cronglot.text.Durations;
import dev.cronglot.text.Prose;
import dev.cronglot.text.ZoneNames;
import java.time.Duration;
import java.time.YearMonth;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the values of options and of the API's parameters. A bad one is a {@link Failure} that says what would do. */
public final class Arguments {
    private Arguments() {}

    public static Dialect dialect(String name) {
        try {
            return Dialect.named(name);
        } catch (IllegalArgumentException e) {
            throw Failure.wrongCall(String.valueOf(e.getMessage()));
        }
    }

    public static Explainer language(String tag) {
        try {
            return Explainer.in(tag);
        } catch (IllegalArgumentException e) {
            throw Failure.wrongCall(String.valueOf(e.getMessage()));
        }
    }

    public static ZoneId zone(String text) {
        try {
            return ZoneNames.parseNameOrOffset(text);
        } catch (IllegalArgumentException e) {
            throw Failure.wrongCall(String.valueOf(e.getMessage()));
        }
    }

    /** The codes of findings, with commas between. */
    static List<String> codes(String list) {
        List<String> known = Stream.of(Trap.values()).map(Trap::code).sorted().toList();
        List<String> codes = List.of(list.split(" *, *"));
        for (String code : codes) {
            if (!known.contains(code)) {
                throw Failure.wrongCall(Prose.quote(code) + " is not a code that can be ignored; those are "
                        + String.join(", ", known));
            }
        }
        return codes;
    }

    public static long number(String name, @Nullable String text, long absent, long min, long max) {
        try {
            long number = text == null ? absent : Long.parseLong(text);
            if (number >= min && number <= max) {
                return number;
            }
        } catch (NumberFormatException notANumber) {
            // Refused below.
        }
        throw Failure.wrongCall(name + " must be a whole number from " + min
                + (max == Long.MAX_VALUE ? " up" : " to " + max) + ", not " + Prose.quote(String.valueOf(text)));
    }

    static YearMonth month(String text) {
        if (!text.matches("\\d{4}-(0[1-9]|1[0-2])")) {
            throw Failure.wrongCall(Prose.quote(text) + " is not a month such as 2027-03");
        }
        return YearMonth.parse(text);
    }

    public static Duration duration(String name, String text) {
        return Durations.parse(text.matches("\\d+") ? text + "s" : text)
                .orElseThrow(() -> Failure.wrongCall(
                        name + " must be a duration such as 90s, 5m or 1h30m, not " + Prose.quote(text)));
    }
}
