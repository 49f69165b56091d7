package dev.cronglot.cli;

import dev.cronglot.answers.Answer;
import dev.cronglot.answers.Request;
import dev.cronglot.answers.Sentence;
import dev.cronglot.explain.Explainer;
import java.util.function.Function;

final class ExplainCommand extends ExpressionCommand {
    ExplainCommand() {
        super("explain", "Says in one sentence when it fires.");
        languageOption();
        jsonOption();
    }

    @Override
    Function<String, Answer> answerer(Request request, Console console) {
        Explainer explainer = explainer(console);
        return text -> new Sentence(request.cron(text), explainer);
    }

    @Override
    boolean isSeveralLines() {
        return false;
    }
}
