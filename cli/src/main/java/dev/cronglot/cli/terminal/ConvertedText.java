package dev.cronglot.cli.terminal;

import dev.cronglot.answers.Converted;
import dev.cronglot.convert.Conversion;
import dev.cronglot.lint.Severity;

/** The results of a conversion, with its notes on standard error. */
final class ConvertedText {
    private ConvertedText() {}

    static void print(Converted converted, Terminal out, Terminal err) {
        Conversion conversion = converted.conversion();
        conversion.results().forEach(result -> out.line(result.text()));
        converted
                .notes()
                .forEach(note -> err.line(
                        (conversion.isExact() ? err.severity(Severity.NOTE) + ": " : err.alarm("no exact conversion: "))
                                + note));
    }
}
