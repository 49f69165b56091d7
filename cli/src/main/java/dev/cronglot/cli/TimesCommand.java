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
                "A date or a time in ISO 8601 or as cronglot prints it, today, tomorrow, or @SECONDS since 1970. Default: now.",
                forward ? "--after" : "--before");
        option("N", "How many. Default: 5.", "-n", "--count");
        jsonOption();
    }

    @Override
    boolean isSeveralLines() {
        return Arguments.number("-n", value("--count"), Question.USUAL_COUNT, 0, Long.MAX_VALUE) > 1;
    }

    @Override
    boolean isBounded() {
        String count = value("--count");
        return count == null || count.length() <= 2;
    }
}
