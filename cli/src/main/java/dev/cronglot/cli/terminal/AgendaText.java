package dev.cronglot.cli.terminal;

import dev.cronglot.answers.Agenda;
import dev.cronglot.answers.Stamps;
import dev.cronglot.text.Prose;
import java.time.ZoneId;
import java.util.List;

/** The coming runs of many jobs, one to a line. */
final class AgendaText {
    private AgendaText() {}

    static void print(Agenda agenda, Terminal out, Terminal err) {
        List<Agenda.Item> items = agenda.items();
        ZoneId zone = agenda.zone();
        int width = items.stream().mapToInt(item -> place(item).length()).max().orElse(0);
        for (Agenda.ComingRun run : agenda.runs()) {
            Agenda.Item item = items.get(run.item());
            out.line(Stamps.readable(run.time(), zone) + "  " + out.faint(place(item))
                    + " ".repeat(width - place(item).length() + 2) + Prose.visible(item.name()));
        }
        List<Agenda.Minute> busiest = agenda.busiest();
        if (!busiest.isEmpty()) {
            out.line("\nBusiest minutes of the next 24 hours");
            busiest.forEach(
                    minute -> out.line("  " + Stamps.readable(minute.start(), zone) + "  " + minute.jobs() + " jobs"));
        }
        ReportText.findings(agenda.errors(), err);
        ReportText.skips(agenda.errors(), err);
        if (items.isEmpty()) {
            err.line("No job has a schedule.");
        }
    }

    private static String place(Agenda.Item item) {
        return Prose.visible(item.file()) + ":" + item.line();
    }
}
