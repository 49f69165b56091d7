package dev.cronglot.cli;

import dev.cronglot.answers.Question;

final class ExplainCommand extends ExpressionCommand {
    ExplainCommand() {
        super(Question.EXPLAIN, "explain", "Says in one sentence when it fires.");
        languageOption();
        jsonOption();
    }

    @Override
    boolean isSeveralLines() {
        return false;
    }
}
