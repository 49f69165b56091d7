package dev.cronglot.cli.terminal;

import dev.cronglot.Dialect;
import dev.cronglot.answers.DialectTable;
import java.util.ArrayList;
import java.util.List;

/** The dialects in a table. */
final class DialectsText {
    private DialectsText() {}

    private static final List<String> HEADINGS =
            List.of("dialect", "fields", "weekdays", "day fields", "in a gap", "in an overlap", "also");

    static void print(Terminal out) {
        List<List<String>> rows =
                new ArrayList<>(List.of(HEADINGS.stream().map(out::strong).toList()));
        for (Dialect dialect : Dialect.values()) {
            rows.add(DialectTable.row(dialect));
        }
        out.table("", rows);
        out.line("\ns second, m minute, h hour, d day of month, M month, w day of week, y year; [optional].");
        out.line(
                "Moved, shifted, once and last hold for fixed-time jobs; others are skipped and run twice. (?) is assumed.");
    }
}
