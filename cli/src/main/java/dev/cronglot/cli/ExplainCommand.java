package dev.cronglot.cli;

import dev.cronglot.cli.answer.Answer;
import dev.cronglot.cli.answer.Request;
import dev.cronglot.cli.answer.Sentence;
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
