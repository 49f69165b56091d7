package dev.cronglot.cli.terminal;

import dev.cronglot.Cron;
import dev.cronglot.answers.AgreedSchedule;
import dev.cronglot.answers.Overview;
import dev.cronglot.answers.Readings;
import dev.cronglot.answers.Report;
import dev.cronglot.answers.Request;
import dev.cronglot.answers.Stamps;
import dev.cronglot.answers.TextOverview;
import dev.cronglot.answers.Times;
import dev.cronglot.text.Prose;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** All about one expression on one screen. */
final class OverviewText {
    private OverviewText() {}

    static void print(Overview overview, Terminal out) {
        Cron cron = overview.cron();
        Readings readings = overview.readings();
        out.line(out.strong(overview.explainer().explain(cron)));
        out.line("\nRead as " + dialects(overview.times().agreed()));
        out.table(
                "  ",
                overview.fields().rows().stream()
                        .map(row -> List.of(
                                out.faint(row.field().label()),
                                cron.text().substring(row.start(), row.end()),
                                row.meaning()))
                        .toList());
        times(overview.times(), out);
        if (readings.groups().size() > 1) {
            out.line("\nDialects disagree on this text");
            readings(readings, out);
        }
        findings(overview.report(), out);
    }

    static void print(TextOverview overview, Terminal out) {
        out.line(out.strong(overview.sentence().text()));
        Times times = overview.times();
        if (times == null) {
            out.line("\nThis is a platform's interval, and not a time of day. It has times once it has a start, as in "
                    + Prose.quote(overview.sentence().expression() + " starting 2027-01-04T08:00"));
        } else {
            out.line("\nStored as\n  " + Prose.visible(times.schedule().toString()));
            times(times, out);
        }
        findings(overview.report(), out);
    }

    private static void times(Times times, Terminal out) {
        out.line("\nNext in " + times.zone());
        if (TimesText.lines(times, out, out, "  ") == 0 || times.limit().isPresent()) {
            out.line("  " + times.limit().orElse("never"));
        }
    }

    private static void findings(Report report, Terminal out) {
        if (!report.entries().isEmpty()) {
            out.line("");
            ReportText.findings(report, out);
        }
    }

    static void print(Overview.Ambiguous ambiguous, Terminal out, Terminal err) {
        readings(ambiguous.readings(), out);
        RefusedText.ambiguity(err);
    }

    /** As {@code unix, kubernetes, github (which runs in UTC), jenkins}. */
    private static String dialects(AgreedSchedule agreed) {
        return agreed.dialects().stream()
                .map(dialect -> dialect
                        + agreed.otherZoneOf(dialect)
                                .map(zone -> " (which runs in " + zone + ")")
                                .orElse(""))
                .collect(Collectors.joining(", "));
    }

    private static void readings(Readings readings, Terminal out) {
        List<List<String>> rows =
                new ArrayList<>(List.of(List.of(out.faint("read as"), out.faint("next"), out.faint("meaning"))));
        for (Readings.Reading reading : readings.byNextTime()) {
            ZoneId zone = reading.zone();
            String elsewhere = Request.isSameClock(zone, readings.request().zone()) ? "" : " " + zone;
            String next = reading.next()
                    .map(time -> Stamps.readable(LocalDateTime.ofInstant(time, zone)) + elsewhere)
                    .orElse("never");
            rows.add(List.of(out.strong(Readings.names(reading.crons())), next, reading.text()));
        }
        out.table("  ", rows);
    }
}
