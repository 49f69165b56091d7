package dev.cronglot.cli;

import dev.cronglot.Dialect;
import dev.cronglot.answers.Answer;
import dev.cronglot.answers.Arguments;
import dev.cronglot.answers.Converted;
import dev.cronglot.answers.Failure;
import dev.cronglot.answers.Request;
import java.time.ZoneId;
import java.util.function.Function;

final class ConvertCommand extends ExpressionCommand {
    ConvertCommand() {
        super("convert", "Writes the same schedule in another dialect, exactly or not at all.");
        dialectOption(String.class, "The dialect to write.", "--to");
        option("ZONE", "Rewrite for a job that will run in this zone.", "--to-zone");
        jsonOption();
    }

    @Override
    Function<String, Answer> answerer(Request request, Console console) {
        String to = value("--to");
        String toZone = value("--to-zone");
        if (to == null && toZone == null) {
            throw Failure.wrongCall("say which dialect to write, as with --to quartz");
        }
        Dialect target = to == null ? null : Arguments.dialect(to);
        ZoneId zone = toZone == null ? null : Arguments.zone(toZone);
        return text -> Converted.of(text, request, target, zone);
    }
}
