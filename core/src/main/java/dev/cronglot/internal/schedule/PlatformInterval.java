package dev.cronglot.internal.schedule;

import dev.cronglot.Dialect;
import dev.cronglot.internal.dialects.Platform;
import dev.cronglot.internal.parser.UntimedForm;
import dev.cronglot.lint.Severity;
import dev.cronglot.text.Prose;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads an interval in a platform's own form, such as {@code @every 90m}. */
final class PlatformInterval {
    private PlatformInterval() {}

    /**
     * 0 unless the text is an attempt at an interval that this dialect has, or with none named, that any has.
     *
     * @throws IllegalArgumentException if it is a failed attempt
     */
    static long seconds(String text, @Nullable Dialect named) {
        Optional<UntimedForm> form = UntimedForm.resembling(text).filter(UntimedForm::isInterval);
        // Only Kubernetes, when it is named, makes one second of what is less.
        if (named == null
                && form.equals(Optional.of(UntimedForm.EVERY))
                && !text.matches("@every (?=.*[1-9])(\\d++(\\.\\d++)?+[hms])++")) {
            throw new IllegalArgumentException(
                    "@every takes one space and a positive duration in h, m or s, such as @every 1h30m, unlike "
                            + Prose.quote(text) + "; in words it is 'every 90 minutes'");
        }
        List<String> objections = new ArrayList<>();
        for (Dialect dialect :
                form.isEmpty() ? List.<Dialect>of() : named == null ? List.of(Dialect.values()) : List.of(named)) {
            Platform platform = Platform.of(dialect);
            if (platform.untimedForm().equals(form)) {
                Optional<Platform.Objection> objection =
                        platform.checkUntimed(text).filter(found -> found.severity() == Severity.ERROR);
                if (objection.isEmpty()) {
                    return checked(text, platform.intervalSeconds(text));
                }
                objections.add(objection.get().message());
            }
        }
        if (!objections.isEmpty()) {
            throw new IllegalArgumentException(String.join("; and ", objections));
        }
        return 0;
    }

    private static long checked(String text, long seconds) {
        if (seconds < 1 || seconds > ElapsedInterval.LONGEST) {
            throw new IllegalArgumentException(Prose.quote(text) + " is not from 1 to 999,999,999 seconds");
        }
        return seconds;
    }
}
