package dev.cronglot.lint;

import dev.cronglot.CronParseException;
import java.util.Optional;
import java.util.Set;

/**
 * One thing that is wrong with a text, or worth knowing about it.
 *
 * @param code that of a {@link Trap}, or of the error that keeps the text from parsing
 * @param start the index in the text at which it starts
 * @param end the index just past it
 * @param fix the whole text corrected, where the correction is certain
 */
public record Finding(String code, Severity severity, String message, int start, int end, Optional<String> fix) {
    private static final Set<String> SPELLINGS = Set.of(
            Trap.OPEN_STEP.code(),
            Trap.BLANK_AFTER_COMMA.code(),
            Trap.INDONESIAN_NAME.code(),
            Trap.MISREAD_WEEKDAY.code(),
            Trap.IRREGULAR_SPACING.code(),
            Trap.YEAR_RANGE.code());

    /** The finding for text that does not parse. */
    public static Finding of(CronParseException error) {
        String message = error.problem()
                + error.allowed().map("; allowed: "::concat).orElse("")
                + (error.validIn().isEmpty() || error.isAmbiguous()
                        ? ""
                        : " (valid in "
                                + String.join(
                                        ", ",
                                        error.validIn().stream()
                                                .map(Object::toString)
                                                .toList()) + ")");
        return new Finding(error.code(), Severity.ERROR, message, error.start(), error.end(), error.fix());
    }

    /** Whether it is a spelling that parses here, but that the real platform refuses or cannot read. */
    public boolean isRefusedSpelling() {
        return SPELLINGS.contains(code);
    }
}
