package dev.cronglot.answers;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.cronglot.CronParseException;
import dev.cronglot.calendar.Field;
import dev.cronglot.syntax.Diagnostic;
import java.io.IOException;
import java.util.List;

/** Text that does not parse, or that dialects read differently. */
public record Refused(CronParseException error) implements Answer {
    @Override
    public void json(JsonGenerator json) throws IOException {
        json.writeStringField("expression", error.text());
        errorFields(json);
    }

    void errorFields(JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("error");
        json.writeStringField("code", error.code());
        json.writeStringField("message", error.getMessage());
        json.writeStringField("problem", error.problem());
        Json.optional(json, "dialect", error.dialect());
        Json.optional(json, "field", error.field().map(Field::label));
        json.writeNumberField("start", error.start());
        json.writeNumberField("end", error.end());
        Json.optional(json, "allowed", error.allowed());
        Json.optional(json, "fix", error.fix());
        Json.optional(json, "hint", error.hint());
        Json.strings(json, "validIn", error.validIn());
        json.writeEndObject();
        List<Diagnostic> diagnostics = error.diagnostics();
        if (diagnostics.size() > 1) {
            json.writeArrayFieldStart("diagnostics");
            for (Diagnostic diagnostic : diagnostics) {
                write(json, diagnostic);
            }
            json.writeEndArray();
        }
    }

    private static void write(JsonGenerator json, Diagnostic diagnostic) throws IOException {
        json.writeStartObject();
        json.writeStringField("code", diagnostic.code().code());
        json.writeStringField("message", diagnostic.message());
        json.writeStringField("problem", diagnostic.problem());
        Json.optional(json, "field", diagnostic.field().map(Field::label));
        json.writeNumberField("start", diagnostic.start());
        json.writeNumberField("end", diagnostic.end());
        Json.optional(json, "allowed", diagnostic.allowed());
        json.writeEndObject();
    }

    @Override
    public int status() {
        return error.isAmbiguous() ? Failure.WRONG_CALL : Failure.NO;
    }
}
