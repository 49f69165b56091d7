package dev.cronglot.answers;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.cronglot.explain.Explainer;
import java.io.IOException;
import java.time.ZoneId;
import java.util.Locale;
import java.util.TreeSet;

/** What the page's menus offer, and which of them suit the visitor. */
record Choices(ZoneId zone, Explainer explainer) implements Answer {
    @Override
    public void json(JsonGenerator json) throws IOException {
        new DialectTable().json(json);
        json.writeStringField("zone", zone.getId());
        Json.strings(json, "zones", new TreeSet<>(ZoneId.getAvailableZoneIds()));
        json.writeStringField("language", explainer.locale().toLanguageTag());
        json.writeObjectFieldStart("languages");
        for (String tag : Explainer.languages()) {
            Locale locale = Locale.forLanguageTag(tag);
            json.writeStringField(tag, locale.getDisplayName(locale));
        }
        json.writeEndObject();
    }
}
