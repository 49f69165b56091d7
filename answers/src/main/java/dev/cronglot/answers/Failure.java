package dev.cronglot.answers;

import dev.cronglot.CronParseException;
import dev.cronglot.SearchLimitException;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/** A call that is wrong, or cannot be answered as it stands. */
public final class Failure extends RuntimeException implements Answer {
    /** The exit status for invalid text, a finding, a difference, or no exact conversion. */
    public static final int NO = 1;

    /** The exit status for a call that is wrong or ambiguous. */
    public static final int WRONG_CALL = 2;

    private static final long serialVersionUID = 1;

    private final FailureCode code;
    private final String problem;
    private final @Nullable String expression;

    private Failure(FailureCode code, String problem, @Nullable String expression) {
        super(problem, null, false, false);
        this.code = code;
        this.problem = problem;
        this.expression = expression;
    }

    public static Failure wrongCall(String problem) {
        return of(FailureCode.WRONG_CALL, problem);
    }

    public static Failure of(FailureCode code, String problem) {
        return new Failure(code, problem, null);
    }

    static Failure of(SearchLimitException limit) {
        return of(FailureCode.SEARCH_LIMIT, String.valueOf(limit.getMessage()));
    }

    /** The answer for an expression, or the one that says why there is none. */
    public static Answer orAnswer(String expression, Function<String, Answer> answerer) {
        try {
            return answerer.apply(expression);
        } catch (CronParseException error) {
            return new Refused(error);
        } catch (SearchLimitException limit) {
            return new Failure(FailureCode.SEARCH_LIMIT, of(limit).problem, expression);
        } catch (Failure failure) {
            return new Failure(failure.code, failure.problem, expression);
        }
    }

    public String problem() {
        return problem;
    }

    @Override
    public void json(JsonGenerator json) {
        Json.optional(json, "expression", Optional.ofNullable(expression));
        json.writeObjectPropertyStart("error");
        json.writeStringProperty("code", code.code());
        json.writeStringProperty("message", problem);
        json.writeEndObject();
    }

    @Override
    public int status() {
        return code == FailureCode.SEARCH_LIMIT ? NO : WRONG_CALL;
    }
}
