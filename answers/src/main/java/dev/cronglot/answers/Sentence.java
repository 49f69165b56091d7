package dev.cronglot.answers;

import dev.cronglot.Cron;
import dev.cronglot.ScheduleText;
import dev.cronglot.explain.Explainer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/**
 * An expression or a schedule's text in words.
 *
 * @param cron null for a schedule's text
 */
public record Sentence(String expression, @Nullable Cron cron, String text, Explainer explainer) implements Answer {
    static Sentence of(String text, Request request, Explainer explainer) {
        ScheduleText words = request.scheduleText(text);
        return words != null ? of(words, explainer) : of(request.cron(text), explainer);
    }

    static Sentence of(Cron cron, Explainer explainer) {
        return new Sentence(cron.text(), cron, explainer.explain(cron), explainer);
    }

    static Sentence of(ScheduleText text, Explainer explainer) {
        return new Sentence(text.text(), null, explainer.explain(text), explainer);
    }

    @Override
    public void json(JsonGenerator json) {
        json.writeStringProperty("expression", expression);
        Json.label(json, cron, true);
        fields(json);
    }

    void fields(JsonGenerator json) {
        json.writeStringProperty("language", explainer.locale().toLanguageTag());
        json.writeStringProperty("text", text);
    }
}
