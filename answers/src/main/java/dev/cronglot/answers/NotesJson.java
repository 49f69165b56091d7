package dev.cronglot.answers;

import dev.cronglot.convert.Note;
import dev.cronglot.syntax.Code;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.SerializableString;
import tools.jackson.core.io.SerializedString;

/** Writes a conversion's notes, which are most of its JSON. */
final class NotesJson {
    /** A note whose parts are escaped and encoded once, however often it is written. */
    private record Encoded(
            Note note, SerializableString code, SerializableString severity, SerializableString message) {}

    private static final SerializableString NOTES = new SerializedString("notes");
    private static final SerializableString DETAILS = new SerializedString("noteDetails");
    private static final SerializableString CODE = new SerializedString("code");
    private static final SerializableString SEVERITY = new SerializedString("severity");
    private static final SerializableString MESSAGE = new SerializedString("message");

    // Each message is written twice, and one about the zones comes again for line after line of a stream.
    private static final Map<Code, Encoded> LAST_OF_CODE = new ConcurrentHashMap<>();

    private NotesJson() {}

    static void write(JsonGenerator json, List<Note> notes) {
        Encoded[] encoded = new Encoded[notes.size()];
        json.writeName(NOTES);
        json.writeStartArray();
        for (int i = 0; i < encoded.length; i++) {
            encoded[i] = encode(notes.get(i));
            json.writeString(encoded[i].message());
        }
        json.writeEndArray();
        json.writeName(DETAILS);
        json.writeStartArray();
        for (Encoded note : encoded) {
            json.writeStartObject();
            field(json, CODE, note.code());
            field(json, SEVERITY, note.severity());
            field(json, MESSAGE, note.message());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void field(JsonGenerator json, SerializableString name, SerializableString value) {
        json.writeName(name);
        json.writeString(value);
    }

    private static Encoded encode(Note note) {
        Encoded last = LAST_OF_CODE.get(note.code());
        boolean alike = last != null && last.note().severity() == note.severity();
        if (last != null && alike && last.note().message().equals(note.message())) {
            return last;
        }
        Encoded encoded = new Encoded(
                note,
                last != null ? last.code() : new SerializedString(note.code().code()),
                last != null && alike
                        ? last.severity()
                        : new SerializedString(note.severity().toString()),
                new SerializedString(note.message()));
        LAST_OF_CODE.put(note.code(), encoded);
        return encoded;
    }
}
