package dev.cronglot.cli;

import dev.cronglot.answers.Answer;
import dev.cronglot.answers.Arguments;
import dev.cronglot.answers.MonthGrid;
import dev.cronglot.answers.Request;
import java.time.YearMonth;
import java.util.function.Function;

final class CalendarCommand extends ExpressionCommand {
    CalendarCommand() {
        super("calendar", "Draws a month, with the number of runs on each day.");
        option("YYYY-MM", "The month. Default: this one.", "--month");
        jsonOption();
    }

    @Override
    Function<String, Answer> answerer(Request request, Console console) {
        YearMonth month = Arguments.month(value("--month"), request);
        return text -> new MonthGrid(request.schedule(text), month);
    }
}
