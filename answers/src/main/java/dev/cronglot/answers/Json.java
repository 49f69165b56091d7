package dev.cronglot.answers;

import dev.cronglot.Cron;
import java.io.OutputStream;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonFactoryBuilder;

/** The pieces that several answers' JSON shares. */
public final class Json {
    private static final JsonFactory FACTORY =
            new JsonFactoryBuilder().rootValueSeparator("").build();

    private Json() {}

    /** A generator that puts nothing between one answer and the next. */
    public static JsonGenerator generator(OutputStream stream) {
        return FACTORY.createGenerator(ObjectWriteContext.empty(), stream);
    }

    static void strings(JsonGenerator json, String name, Collection<?> values) {
        json.writeArrayPropertyStart(name);
        for (Object value : values) {
            json.writeString(value.toString());
        }
        json.writeEndArray();
    }

    /** Another answer as the value of a field, or as an element of an array if the name is null. */
    static void nested(JsonGenerator json, @Nullable String name, Answer answer) {
        if (name != null) {
            json.writeName(name);
        }
        json.writeStartObject();
        answer.json(json);
        json.writeEndObject();
    }

    static void optional(JsonGenerator json, String name, Optional<?> value) {
        if (value.isPresent()) {
            json.writeStringProperty(name, value.get().toString());
        }
    }

    /** @param asInItsDialect whether the answer would be the same if the first dialect that reads it had been named */
    static void label(JsonGenerator json, @Nullable Cron cron, boolean asInItsDialect) {
        if (cron != null && asInItsDialect) {
            json.writeStringProperty("dialect", cron.notation().toString());
        }
        if (cron != null && cron.readIn().size() > 1) {
            strings(json, "dialects", cron.readIn());
        }
    }

    static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
