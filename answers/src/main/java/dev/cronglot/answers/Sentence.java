package dev.cronglot.answers;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.cronglot.Cron;
import dev.cronglot.explain.Explainer;
import java.io.IOException;

/** An expression in words. */
public record Sentence(Cron cron, Explainer explainer) implements Answer {
    public String text() {
        return explainer.explain(cron);
    }

    @Override
    public void json(JsonGenerator json) throws IOException {
        Json.source(json, cron);
        fields(json);
    }

    void fields(JsonGenerator json) throws IOException {
        json.writeStringField("language", explainer.locale().toLanguageTag());
        json.writeStringField("text", text());
    }
}
