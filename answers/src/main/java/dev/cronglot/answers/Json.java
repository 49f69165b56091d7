package dev.cronglot.answers;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.cronglot.Cron;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The pieces that several answers' JSON shares. */
public final class Json {
    private static final JsonFactory FACTORY =
            new JsonFactoryBuilder().rootValueSeparator("").build();

    private Json() {}

    /** A generator that puts nothing between one answer and the next. */
    public static JsonGenerator generator(OutputStream stream) throws IOException {
        return FACTORY.createGenerator(stream);
    }

    static void strings(JsonGenerator json, String name, Collection<?> values) throws IOException {
        json.writeArrayFieldStart(name);
        for (Object value : values) {
            json.writeString(value.toString());
        }
        json.writeEndArray();
    }

    /** Another answer as the value of a field, or as an element of an array if the name is null. */
    static void nested(JsonGenerator json, @Nullable String name, Answer answer) throws IOException {
        if (name != null) {
            json.writeFieldName(name);
        }
        json.writeStartObject();
        answer.json(json);
        json.writeEndObject();
    }

    static void optional(JsonGenerator json, String name, Optional<?> value) throws IOException {
        if (value.isPresent()) {
            json.writeStringField(name, value.get().toString());
        }
    }

    /** @param asInItsDialect whether the answer would be the same if the first dialect that reads it had been named */
    static void label(JsonGenerator json, @Nullable Cron cron, boolean asInItsDialect) throws IOException {
        if (cron != null && asInItsDialect) {
            json.writeStringField("dialect", cron.notation().toString());
        }
        if (cron != null && cron.readIn().size() > 1) {
            strings(json, "dialects", cron.readIn());
        }
    }

    static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
