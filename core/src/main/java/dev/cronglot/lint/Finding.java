package dev.cronglot.lint;

import dev.cronglot.CronParseException;
import dev.cronglot.syntax.Code;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * One thing that is wrong with a text, or worth knowing about it.
 *
 * @param kind a {@link Trap}, or the {@link dev.cronglot.syntax.ErrorCode} of what keeps the text from parsing
 * @param start the index in the text at which it starts
 * @param end the index just past it
 * @param fix the whole text corrected, where the correction is certain
 */
public record Finding(Code kind, Severity severity, String message, int start, int end, Optional<String> fix) {
    private static final Set<Code> SPELLINGS = Set.of(
            Trap.OPEN_STEP,
            Trap.BLANK_AFTER_COMMA,
            Trap.INDONESIAN_NAME,
            Trap.MISREAD_WEEKDAY,
            Trap.MISREAD_ITEM,
            Trap.IRREGULAR_SPACING,
            Trap.YEAR_RANGE);

    /** The finding for text that does not parse. */
    public static Finding of(CronParseException error) {
        String message = error.problem()
                + error.allowed().map("; allowed: "::concat).orElse("")
                + error.hint().map("; "::concat).orElse("")
                + (error.validIn().isEmpty() || error.isAmbiguous()
                        ? ""
                        : error.validIn().stream()
                                .map(Object::toString)
                                .collect(Collectors.joining(", ", " (valid in ", ")")));
        return new Finding(error.kind(), Severity.ERROR, message, error.start(), error.end(), error.fix());
    }

    /** A finding for each of the error's diagnostics. The first has the fix for the whole text. */
    public static List<Finding> allOf(CronParseException error) {
        List<Finding> findings = new ArrayList<>(List.of(of(error)));
        error.diagnostics().stream()
                .skip(1)
                .forEach(next -> findings.add(new Finding(
                        next.code(), Severity.ERROR, next.message(), next.start(), next.end(), Optional.empty())));
        return List.copyOf(findings);
    }

    /** This finding about a part of a longer text, which starts at this index and has this length, as one about the whole. */
    public Finding inPartOf(String whole, int partStart, int partLength) {
        Optional<String> wholeFix =
                fix.map(part -> whole.substring(0, partStart) + part + whole.substring(partStart + partLength));
        return new Finding(kind, severity, message, partStart + start, partStart + end, wholeFix);
    }

    /** The stable name of its kind, such as {@code never-fires}. */
    public String code() {
        return kind.code();
    }

    /** Whether the platform, by a bug of its own, takes the text for other times than it says. */
    public boolean isMisreading() {
        return kind == Trap.MISREAD_WEEKDAY || kind == Trap.MISREAD_ITEM || kind == Trap.DAY_JOIN_BUG;
    }

    /** Whether it is a spelling that parses here, but that the real platform refuses or cannot read. */
    public boolean isRefusedSpelling() {
        return SPELLINGS.contains(kind);
    }
}
