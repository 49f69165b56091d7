package dev.cronglot.cli;

import dev.cronglot.answers.Answer;
import dev.cronglot.answers.Arguments;
import dev.cronglot.answers.Request;
import dev.cronglot.answers.Times;
import java.time.Instant;
import java.time.ZoneId;
import java.util.function.Function;

final class TimesCommand extends ExpressionCommand {
    private final boolean forward;

    TimesCommand(boolean forward) {
        super(forward ? "next" : "prev", forward ? "Shows the next times." : "Shows the previous times, newest first.");
        this.forward = forward;
        option(
                "TIME",
                "A date, a local time or one with an offset, in ISO 8601. Default: now.",
                forward ? "--after" : "--before");
        option("N", "How many. Default: 5.", "-n", "--count");
        jsonOption();
    }

    @Override
    Function<String, Answer> answerer(Request request, Console console) {
        long count = count();
        Function<ZoneId, Instant> start = Arguments.time(value(forward ? "--after" : "--before"), request.now());
        return text -> new Times(request.schedule(text), start, forward, count);
    }

    private long count() {
        return Arguments.number("-n", value("--count"), 5, 0, Long.MAX_VALUE);
    }

    @Override
    boolean isSeveralLines() {
        return count() > 1;
    }
}
