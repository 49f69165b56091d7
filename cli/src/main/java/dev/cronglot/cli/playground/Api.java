package dev.cronglot.cli.playground;

import dev.cronglot.Dialect;
import dev.cronglot.answers.Answer;
import dev.cronglot.answers.Arguments;
import dev.cronglot.answers.Choices;
import dev.cronglot.answers.Converted;
import dev.cronglot.answers.DialectTable;
import dev.cronglot.answers.Difference;
import dev.cronglot.answers.Failure;
import dev.cronglot.answers.MonthGrid;
import dev.cronglot.answers.Overview;
import dev.cronglot.answers.Page;
import dev.cronglot.answers.Report;
import dev.cronglot.answers.Request;
import dev.cronglot.answers.Sentence;
import dev.cronglot.answers.Times;
import dev.cronglot.explain.Explainer;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One call of the JSON API. Its paths are the commands, its parameters their options, and its answers their JSON. */
final class Api {
    private static final int MOST_TIMES = 1000;

    private final Map<String, String> parameters = new HashMap<>();
    private final Request request;

    Api(String query, Clock clock) {
        for (String pair : query.split("&", -1)) {
            String[] parts = pair.split("=", 2);
            // The server has already refused a query with a broken escape.
            if (parts.length == 2 && !parts[1].isEmpty()) {
                parameters.put(parts[0], URLDecoder.decode(parts[1], StandardCharsets.UTF_8));
            }
        }
        this.request = Request.of(parameters.get("dialect"), parameters.get("zone"), parameters.get("job-name"), clock);
    }

    /** Null if there is no such path. */
    @Nullable
    Answer answer(String path) {
        String expression = parameters.getOrDefault("expression", "");
        Function<String, Answer> answerer = switch (path) {
            case "/api/overview" -> text -> Overview.of(text, request, explainer());
            case "/api/next" -> text -> times(text, "after", true);
            case "/api/prev" -> text -> times(text, "before", false);
            case "/api/explain" -> text -> new Sentence(request.cron(text), explainer());
            case "/api/check" -> text -> Report.of(text, request, request.linter());
            case "/api/convert" ->
                text -> Converted.of(
                        text, request, optional("to", Arguments::dialect), optional("to-zone", Arguments::zone));
            case "/api/diff" -> this::difference;
            case "/api/calendar" ->
                text -> new MonthGrid(request.schedule(text), Arguments.month(parameters.get("month"), request));
            case "/api/dialects" -> text -> new DialectTable();
            case "/api/choices" ->
                text -> new Choices(
                        request.zone(),
                        Explainer.find(parameters.getOrDefault("lang", "en")).orElse(Explainer.in(Locale.ENGLISH)));
            case "/api/page" ->
                text -> new Page(text, request, explainer(), (int) Arguments.number(
                        "year",
                        parameters.get("year"),
                        request.now().atZone(request.zone()).getYear(),
                        1,
                        9999));
            default -> null;
        };
        return answerer == null ? null : Failure.orAnswer(expression, answerer);
    }

    private Answer times(String text, String start, boolean forward) {
        return new Times(
                request.schedule(text),
                Arguments.time(parameters.get(start), request.now()),
                forward,
                Arguments.number("n", parameters.get("n"), 5, 0, MOST_TIMES));
    }

    private Answer difference(String text) {
        Dialect other = optional("other-dialect", Arguments::dialect);
        return Difference.of(
                text,
                request,
                parameters.getOrDefault("other", ""),
                other == null ? request : request.in(other),
                Arguments.time(parameters.get("after"), request.now()));
    }

    private Explainer explainer() {
        return Arguments.language(parameters.getOrDefault("lang", "en"));
    }

    private <T> @Nullable T optional(String name, Function<String, T> reader) {
        String value = parameters.get(name);
        return value == null ? null : reader.apply(value);
    }
}
