package dev.cronglot.answers;

import tools.jackson.core.JsonGenerator;

/** What a command or the playground's API has to say. */
public interface Answer {
    /** Writes the fields of its JSON object. */
    void json(JsonGenerator json);

    /** Writes the field that says which line of a stream it answers. */
    default void inputLine(JsonGenerator json, long line) {
        json.writeNumberProperty("line", line);
    }

    /** The exit status. */
    default int status() {
        return 0;
    }
}
