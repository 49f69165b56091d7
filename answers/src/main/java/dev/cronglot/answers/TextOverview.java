package dev.cronglot.answers;

import dev.cronglot.ScheduleText;
import dev.cronglot.explain.Explainer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/**
 * All about English or a schedule's text on one screen.
 *
 * @param times null for an interval that has no start
 */
public record TextOverview(Sentence sentence, @Nullable Times times, Report report) implements Answer {
    static TextOverview of(ScheduleText text, Request request, Explainer explainer) {
        return new TextOverview(
                Sentence.of(text, explainer),
                text.needsStart()
                        ? null
                        : new Times(
                                AgreedSchedule.of(text, request), zone -> request.now(), true, Question.USUAL_COUNT),
                Report.of(text.text(), request, request.linter()));
    }

    @Override
    public void json(JsonGenerator json) {
        json.writeStringProperty("expression", sentence.expression());
        sentence.fields(json);
        if (times != null) {
            times.fields(json);
        }
        report.findingsField(json);
    }

    @Override
    public int status() {
        return report.status();
    }
}
