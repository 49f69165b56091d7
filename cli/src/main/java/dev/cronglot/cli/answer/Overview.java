package dev.cronglot.cli.answer;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.cronglot.Cron;
import dev.cronglot.CronParseException;
import dev.cronglot.explain.Explainer;
import java.io.IOException;

/** All about one expression on one screen. */
public final class Overview implements Answer {
    private final Cron cron;
    private final Explainer explainer;
    private final Times times;
    private final Report report;
    private final Readings readings;

    private Overview(Cron cron, Request request, Explainer explainer) {
        this.cron = cron;
        this.explainer = explainer;
        this.times = new Times(cron.in(request.zone()), zone -> request.now(), true, 5);
        this.report = Report.of(cron.text(), request, request.linter());
        this.readings = Readings.of(cron.text(), request, explainer);
    }

    /** For text that is ambiguous, the answer is its readings. */
    public static Answer of(String text, Request request, Explainer explainer) {
        try {
            return new Overview(request.cron(text), request, explainer);
        } catch (CronParseException error) {
            return error.isAmbiguous()
                    ? new Ambiguous(new Refused(error), Readings.of(text, request, explainer))
                    : new Refused(error);
        }
    }

    @Override
    public void print(Terminal out, Terminal err) {
        out.line(out.strong(explainer.explain(cron)));
        boolean agreed =
                readings.request().dialect() == null && readings.groups().size() == 1;
        out.line("\nRead as " + (agreed ? Readings.names(readings.groups().get(0)) : cron.dialect()));
        new FieldGuide(cron.text(), cron.dialect(), cron).print(out);
        out.line("\nNext in " + times.schedule().zone());
        if (times.lines(out, "  ") == 0) {
            out.line("  never");
        }
        if (readings.groups().size() > 1) {
            out.line("\nDialects disagree on this text");
            readings.print(out);
        }
        if (!report.entries().isEmpty()) {
            out.line("");
            report.printEntries(out);
        }
    }

    @Override
    public void json(JsonGenerator json) throws IOException {
        new Sentence(cron, explainer).json(json);
        new FieldGuide(cron.text(), cron.dialect(), cron).json(json);
        times.fields(json);
        report.findingsField(json);
        readings.json(json);
    }

    @Override
    public int status() {
        return report.status();
    }

    private record Ambiguous(Refused refused, Readings readings) implements Answer {
        @Override
        public void print(Terminal out, Terminal err) {
            readings.print(out);
            err.line(err.alarm("error: ") + "dialects read this differently; name one with -d [ambiguous]");
        }

        @Override
        public void json(JsonGenerator json) throws IOException {
            refused.json(json);
            readings.json(json);
        }

        @Override
        public int status() {
            return refused.status();
        }
    }
}
