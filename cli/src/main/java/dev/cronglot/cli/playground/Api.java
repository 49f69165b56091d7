package dev.cronglot.cli.playground;

import dev.cronglot.answers.Answer;
import dev.cronglot.answers.Failure;
import dev.cronglot.answers.Parameters;
import dev.cronglot.answers.Question;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One call of the JSON API. Its paths are the commands, its parameters their options, and its answers their JSON. */
final class Api {
    private static final String PREFIX = "/api/";
    private static final int MOST_TIMES = 1000;

    private final Map<String, String> values = new HashMap<>();
    private final Parameters parameters;

    Api(String query, Clock clock) {
        for (String pair : query.split("&", -1)) {
            String[] parts = pair.split("=", 2);
            // The server has already refused a query with a broken escape.
            if (parts.length == 2 && !parts[1].isEmpty()) {
                values.put(parts[0], URLDecoder.decode(parts[1], StandardCharsets.UTF_8));
            }
        }
        this.parameters = new Parameters(values::get, clock, "n", MOST_TIMES);
    }

    /** Null if there is no such path. */
    @Nullable
    Answer answer(String path) {
        return Question.named(path.startsWith(PREFIX) ? path.substring(PREFIX.length()) : "")
                .map(question -> Failure.orAnswer(
                        values.getOrDefault("expression", ""),
                        text -> question.answerer(parameters).apply(text)))
                .orElse(null);
    }
}
