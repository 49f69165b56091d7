package dev.cronglot.cli.terminal;

import dev.cronglot.Cron;
import dev.cronglot.Schedule;
import dev.cronglot.answers.Overview;
import dev.cronglot.answers.Readings;
import dev.cronglot.answers.Stamps;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;

/** All about one expression on one screen. */
final class OverviewText {
    private OverviewText() {}

    static void print(Overview overview, Terminal out) {
        Cron cron = overview.cron();
        Readings readings = overview.readings();
        out.line(out.strong(overview.explainer().explain(cron)));
        boolean agreed =
                readings.request().dialect() == null && readings.groups().size() == 1;
        out.line("\nRead as " + (agreed ? Readings.names(readings.groups().get(0)) : cron.dialect()));
        out.table(
                "  ",
                overview.fields().rows().stream()
                        .map(row -> List.of(
                                out.faint(row.field().label()),
                                cron.text().substring(row.start(), row.end()),
                                row.meaning()))
                        .toList());
        out.line("\nNext in " + overview.times().schedule().zone());
        if (TimesText.lines(overview.times(), out, "  ") == 0) {
            out.line("  never");
        }
        if (readings.groups().size() > 1) {
            out.line("\nDialects disagree on this text");
            readings(readings, out);
        }
        if (!overview.report().entries().isEmpty()) {
            out.line("");
            ReportText.findings(overview.report(), out);
        }
    }

    static void print(Overview.Ambiguous ambiguous, Terminal out, Terminal err) {
        readings(ambiguous.readings(), out);
        RefusedText.ambiguity(err);
    }

    private static void readings(Readings readings, Terminal out) {
        List<List<String>> rows =
                new ArrayList<>(List.of(List.of(out.faint("read as"), out.faint("next"), out.faint("meaning"))));
        for (List<Cron> group : readings.groups()) {
            Schedule schedule = group.get(0).in(readings.request().zone());
            String next = schedule.next(readings.request().now())
                    .map(time -> Stamps.readable(LocalDateTime.ofInstant(time, schedule.zone())))
                    .orElse("never");
            rows.add(List.of(
                    out.strong(Readings.names(group)),
                    next,
                    readings.explainer().explain(group.get(0))));
        }
        out.table("  ", rows);
    }
}
