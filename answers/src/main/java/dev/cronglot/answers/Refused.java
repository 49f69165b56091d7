package dev.cronglot.answers;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.cronglot.CronParseException;
import dev.cronglot.calendar.Field;
import java.io.IOException;

/** Text that does not parse, or that dialects read differently. */
public record Refused(CronParseException error) implements Answer {
    @Override
    public void json(JsonGenerator json) throws IOException {
        json.writeStringField("expression", error.text());
        errorField(json);
    }

    void errorField(JsonGenerator json) throws IOException {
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
        Json.strings(json, "validIn", error.validIn());
        json.writeEndObject();
    }

    @Override
    public int status() {
        return error.isAmbiguous() ? Failure.WRONG_CALL : Failure.NO;
    }
}
