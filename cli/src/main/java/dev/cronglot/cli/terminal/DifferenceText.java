package dev.cronglot.cli.terminal;

import dev.cronglot.answers.Difference;
import dev.cronglot.answers.Stamps;
import dev.cronglot.convert.Comparison;
import dev.cronglot.lint.Severity;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;

/** How two expressions relate, with an example of each kind of time. */
final class DifferenceText {
    private DifferenceText() {}

    static void print(Difference answer, Terminal out, Terminal err) {
        Comparison comparison = answer.comparison();
        boolean oneZone = answer.first()
                .schedule()
                .zone()
                .equals(answer.second().schedule().zone());
        out.line(out.strong(comparison.relation() + ": ")
                + switch (comparison.relation()) {
                    case SAME -> "they fire at the same " + (oneZone ? "wall-clock times" : "instants");
                    case CONTAINED -> "whenever the first fires, so does the second";
                    case CONTAINS -> "whenever the second fires, so does the first";
                    case OVERLAPPING -> "they share some times, and each has its own";
                    case DISJOINT -> "they never fire together";
                });
        LocalDateTime from = answer.after().toLocalDateTime();
        List<List<String>> rows = new ArrayList<>();
        comparison.nextOnlyFirst(from).ifPresent(time -> rows.add(List.of("only the first:", Stamps.readable(time))));
        comparison.nextOnlySecond(from).ifPresent(time -> rows.add(List.of("only the second:", Stamps.readable(time))));
        comparison.nextShared(from).ifPresent(time -> rows.add(List.of("both:", Stamps.readable(time))));
        answer.clockChanges().forEach(sentence -> rows.add(List.of(out.caution("clock change:"), sentence)));
        if (!oneZone) {
            rows.add(List.of("times in:", answer.after().getZone().getId()));
        }
        out.table("  ", rows);
        TimesText.disagreements(answer.disagreements(), err, "");
        answer.platformZone()
                .ifPresent(zone -> err.remark(err.severity(Severity.NOTE) + ": the times are those of " + zone
                        + ", the platform's zone (choose another with -z)"));
    }
}
