package dev.cronglot.cli.answer;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.cronglot.Cron;
import dev.cronglot.explain.Explainer;
import java.io.IOException;

/** An expression in words. */
public record Sentence(Cron cron, Explainer explainer) implements Answer {
    @Override
    public void print(Terminal out, Terminal err) {
        out.line(explainer.explain(cron));
    }

    @Override
    public void json(JsonGenerator json) throws IOException {
        Json.source(json, cron);
        json.writeStringField("language", explainer.locale().toLanguageTag());
        json.writeStringField("text", explainer.explain(cron));
    }
}
