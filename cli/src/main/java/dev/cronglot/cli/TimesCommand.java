package dev.cronglot.cli;

import dev.cronglot.answers.Arguments;
import dev.cronglot.answers.Question;

final class TimesCommand extends ExpressionCommand {

    TimesCommand(boolean forward) {
        super(
                forward ? Question.NEXT : Question.PREV,
                forward ? "next" : "prev",
                forward ? "Shows the next times." : "Shows the previous times, newest first.");
        option(
                "TIME",
                "A date, a local time or one with an offset, in ISO 8601. Default: now.",
                forward ? "--after" : "--before");
        option("N", "How many. Default: 5.", "-n", "--count");
        jsonOption();
    }

    @Override
    boolean isSeveralLines() {
        return Arguments.number("-n", value("--count"), Question.USUAL_COUNT, 0, Long.MAX_VALUE) > 1;
    }
}
