package dev.cronglot.answers;

import dev.cronglot.Dialect;
import dev.cronglot.explain.Explainer;
import dev.cronglot.lint.Linter;
import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What can be asked about an expression. The last two are for the playground alone, and the others are commands too. */
public enum Question {
    OVERVIEW,
    NEXT,
    PREV,
    EXPLAIN,
    CHECK,
    CONVERT,
    DIFF,
    CALENDAR,
    DIALECTS,
    CHOICES,
    PAGE;

    /** How many times {@link #NEXT} and {@link #PREV} give unless a count is named. */
    public static final int USUAL_COUNT = 5;

    /** The question of this name, in lower case. */
    public static Optional<Question> named(String name) {
        return Stream.of(values())
                .filter(question -> Json.word(question).equals(name))
                .findFirst();
    }

    /**
     * Reads the parameters once, and gives what answers for any number of expressions.
     *
     * @throws Failure if a parameter is wrong
     */
    public Function<String, Answer> answerer(Parameters parameters) {
        Request request = parameters.request();
        return switch (this) {
            case OVERVIEW -> {
                Explainer explainer = parameters.explainer();
                yield text -> Overview.of(text, request, explainer);
            }
            case NEXT, PREV -> {
                long count = parameters.count(USUAL_COUNT);
                Function<ZoneId, Instant> start = parameters.time(this == NEXT ? "after" : "before");
                yield text -> new Times(AgreedSchedule.of(text, request), start, this == NEXT, count);
            }
            case EXPLAIN -> {
                Explainer explainer = parameters.explainer();
                yield text -> Sentence.of(text, request, explainer);
            }
            case CHECK -> {
                Linter linter = parameters.linter();
                yield text -> Report.of(text, request, linter);
            }
            case CONVERT -> {
                Dialect target = parameters.optional("to", Arguments::dialect);
                ZoneId zone = parameters.optional("to-zone", Arguments::zone);
                yield text -> Converted.of(text, request, target, zone);
            }
            case DIFF -> {
                Dialect dialect = parameters.optional("other-dialect", Arguments::dialect);
                Request other = dialect == null ? request : request.in(dialect);
                Function<ZoneId, Instant> start = parameters.time("after");
                yield text -> Difference.of(text, request, parameters.text("other", ""), other, start);
            }
            case CALENDAR -> {
                YearMonth month = parameters.optional("month", Arguments::month);
                yield text -> MonthGrid.of(text, request, month);
            }
            case DIALECTS -> text -> new DialectTable();
            case CHOICES ->
                text -> new Choices(
                        request.zone(),
                        Explainer.find(parameters.text("lang", "en")).orElse(Explainer.in(Locale.ENGLISH)));
            case PAGE -> {
                int thisYear = request.now().atZone(request.zone()).getYear();
                int year = (int) Arguments.number("year", parameters.text("year"), thisYear, 1, 9999);
                yield text -> new Page(text, request, parameters.explainer(), year);
            }
        };
    }
}
