package dev.cronglot.answers;

import dev.cronglot.CronParseException;
import dev.cronglot.calendar.Field;
import dev.cronglot.syntax.Diagnostic;
import java.util.List;
import tools.jackson.core.JsonGenerator;

/** Text that does not parse, or that dialects read differently. */
public record Refused(CronParseException error) implements Answer {
    @Override
    public void json(JsonGenerator json) {
        json.writeStringProperty("expression", error.text());
        errorFields(json);
    }

    void errorFields(JsonGenerator json) {
        json.writeObjectPropertyStart("error");
        json.writeStringProperty("code", error.code());
        json.writeStringProperty("message", error.getMessage());
        json.writeStringProperty("problem", error.problem());
        Json.optional(json, "dialect", error.dialect());
        Json.optional(json, "field", error.field().map(Field::label));
        json.writeNumberProperty("start", error.start());
        json.writeNumberProperty("end", error.end());
        Json.optional(json, "allowed", error.allowed());
        Json.optional(json, "fix", error.fix());
        Json.optional(json, "hint", error.hint());
        Json.strings(json, "validIn", error.validIn());
        json.writeEndObject();
        List<Diagnostic> diagnostics = error.diagnostics();
        if (diagnostics.size() > 1) {
            json.writeArrayPropertyStart("diagnostics");
            for (Diagnostic diagnostic : diagnostics) {
                write(json, diagnostic);
            }
            json.writeEndArray();
        }
    }

    private static void write(JsonGenerator json, Diagnostic diagnostic) {
        json.writeStartObject();
        json.writeStringProperty("code", diagnostic.code().code());
        json.writeStringProperty("message", diagnostic.message());
        json.writeStringProperty("problem", diagnostic.problem());
        Json.optional(json, "field", diagnostic.field().map(Field::label));
        json.writeNumberProperty("start", diagnostic.start());
        json.writeNumberProperty("end", diagnostic.end());
        Json.optional(json, "allowed", diagnostic.allowed());
        json.writeEndObject();
    }

    @Override
    public int status() {
        return error.isAmbiguous() ? Failure.WRONG_CALL : Failure.NO;
    }
}
