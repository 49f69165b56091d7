package dev.cronglot.cli;

import dev.cronglot.answers.Answer;
import dev.cronglot.cli.terminal.AnswerText;
import dev.cronglot.cli.terminal.Terminal;
import java.io.InputStream;
import java.time.Clock;
import java.util.Map;

/** All that a command knows of the world. The clock's zone is the system's. */
record Console(InputStream in, Terminal out, Terminal err, Map<String, String> environment, Clock clock) {
    /** Writes an answer, and gives its exit status. */
    int show(Answer answer, boolean json) {
        write(answer, json);
        if (err.isPending()) {
            flush();
        }
        return answer.status();
    }

    /** Writes an answer, which may wait in the buffers until a {@link #flush}. */
    void write(Answer answer, boolean json) {
        if (json) {
            out.json(answer);
        } else {
            AnswerText.print(answer, out, err);
        }
    }

    /** Has all remarks and JSON from now on name this line of standard input, or none for 0. */
    void about(long inputLine) {
        out.about(inputLine);
        err.about(inputLine);
    }

    void flush() {
        out.flush();
        err.flush();
    }
}
