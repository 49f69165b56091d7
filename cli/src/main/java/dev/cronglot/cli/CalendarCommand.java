package dev.cronglot.cli;

import dev.cronglot.answers.Question;

final class CalendarCommand extends ExpressionCommand {
    CalendarCommand() {
        super(Question.CALENDAR, "calendar", "Draws a month, with the number of runs on each day.");
        option("YYYY-MM", "The month. Default: this one.", "--month");
        jsonOption();
    }
}
