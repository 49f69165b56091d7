package dev.cronglot.answers;

import dev.cronglot.Cron;
import dev.cronglot.CronParseException;
import dev.cronglot.ScheduleText;
import dev.cronglot.explain.Explainer;
import tools.jackson.core.JsonGenerator;

/** All about one expression on one screen. */
public record Overview(Cron cron, Explainer explainer, Times times, Report report, Readings readings)
        implements Answer {
    /** For text that is ambiguous, the answer is its readings. */
    public static Answer of(String text, Request request, Explainer explainer) {
        try {
            ScheduleText words = request.scheduleText(text);
            if (words != null) {
                return TextOverview.of(words, request, explainer);
            }
            Cron cron = request.cron(text);
            Readings readings = Readings.of(text, request, explainer);
            AgreedSchedule agreed = AgreedSchedule.of(cron, request.schedule(cron), readings.spokenFor(cron), request);
            return new Overview(
                    cron,
                    explainer,
                    new Times(agreed, zone -> request.now(), true, Question.USUAL_COUNT),
                    Report.of(cron.text(), request, request.linter()),
                    readings);
        } catch (CronParseException error) {
            return error.isAmbiguous()
                    ? new Ambiguous(new Refused(error), Readings.of(text, request, explainer))
                    : new Refused(error);
        }
    }

    public FieldGuide fields() {
        return new FieldGuide(cron.text(), cron.dialect(), cron);
    }

    @Override
    public void json(JsonGenerator json) {
        json.writeStringProperty("expression", cron.text());
        Sentence.of(cron, explainer).fields(json);
        fields().json(json);
        times.fields(json);
        report.findingsField(json);
        readings.json(json);
    }

    @Override
    public int status() {
        return report.status();
    }

    /** The overview of a text that dialects read differently. */
    public record Ambiguous(Refused refused, Readings readings) implements Answer {
        @Override
        public void json(JsonGenerator json) {
            refused.json(json);
            readings.json(json);
        }

        @Override
        public int status() {
            return refused.status();
        }
    }
}
