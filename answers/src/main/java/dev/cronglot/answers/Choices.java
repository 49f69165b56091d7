package dev.cronglot.answers;

import dev.cronglot.explain.Explainer;
import java.time.ZoneId;
import java.util.Locale;
import java.util.TreeSet;
import tools.jackson.core.JsonGenerator;

/** What the page's menus offer, and which of them suit the visitor. */
record Choices(ZoneId zone, Explainer explainer) implements Answer {
    @Override
    public void json(JsonGenerator json) {
        new DialectTable().json(json);
        json.writeStringProperty("zone", zone.getId());
        Json.strings(json, "zones", new TreeSet<>(ZoneId.getAvailableZoneIds()));
        json.writeStringProperty("language", explainer.locale().toLanguageTag());
        json.writeObjectPropertyStart("languages");
        for (String tag : Explainer.languages()) {
            Locale locale = Locale.forLanguageTag(tag);
            json.writeStringProperty(tag, locale.getDisplayName(locale));
        }
        json.writeEndObject();
    }
}
