package dev.cronglot.answers;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;

/** What a command or the playground's API has to say. */
public interface Answer {
    /** Writes the fields of its JSON object. */
    void json(JsonGenerator json) throws IOException;

    /** The exit status. */
    default int status() {
        return 0;
    }
}
