package dev.cronglot.answers;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;

/** What a command or the playground's API has to say. */
public interface Answer {
    /** Writes the fields of its JSON object. */
    void json(JsonGenerator json) throws IOException;

    /** Writes the field that says which line of a stream it answers. */
    default void inputLine(JsonGenerator json, long line) throws IOException {
        json.writeNumberField("line", line);
    }

    /** The exit status. */
    default int status() {
        return 0;
    }
}
