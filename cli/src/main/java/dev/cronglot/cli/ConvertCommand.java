package dev.cronglot.cli;

import dev.cronglot.answers.Answer;
import dev.cronglot.answers.Failure;
import dev.cronglot.answers.Parameters;
import dev.cronglot.answers.Question;
import java.util.function.Function;

final class ConvertCommand extends ExpressionCommand {
    ConvertCommand() {
        super(Question.CONVERT, "convert", "Writes the same schedule in another dialect, exactly or not at all.");
        dialectOption(String.class, "The dialect to write.", "--to");
        option("ZONE", "Rewrite for a job that will run in this zone.", "--to-zone");
        jsonOption();
    }

    @Override
    Function<String, Answer> answerer(Parameters parameters) {
        if (value("--to") == null && value("--to-zone") == null) {
            throw Failure.wrongCall("say which dialect to write, as with --to quartz");
        }
        return super.answerer(parameters);
    }
}
