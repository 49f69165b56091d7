package dev.cronglot.cli;

import dev.cronglot.answers.Answer;
import dev.cronglot.answers.Failure;
import dev.cronglot.answers.Question;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

final class DiffCommand extends Command {
    DiffCommand() {
        super("diff", "Decides whether two expressions are the same, one inside the other, overlapping or disjoint.");
        positionals(
                "EXPR EXPR",
                "The two expressions, each in quotes. With - for the first, each line of standard input is compared with the second.");
        dialectOption(String[].class, "Once for both, or once for each: ${COMPLETION-CANDIDATES}.", "-d", "--dialect");
        zoneOption();
        jobNameOption();
        option("TIME", "From when to look for examples. Default: now.", "--after");
        jsonOption();
    }

    @Override
    int run(Console console) throws IOException {
        List<String> words = words();
        List<String> dialects = values("--dialect");
        refuseFiles(words);
        if (words.size() != 2 || dialects.size() > 2) {
            throw words.size() > 2
                    ? ExpressionCommand.unquoted(words)
                    : Failure.wrongCall("diff takes two expressions, and -d twice at most");
        }
        if (words.get(1).equals("-")) {
            throw Failure.wrongCall("only the first expression of diff can come from standard input");
        }
        Function<String, Answer> answerer = Question.DIFF.answerer(parameters(console));
        return words.getFirst().equals("-")
                ? new LineStream(answerer, wantsJson(), !wantsJson(), true).run(console)
                : console.show(answerer.apply(words.getFirst()), wantsJson());
    }

    @Override
    @Nullable
    String parameter(String parameter, Console console) {
        return switch (parameter) {
            case "other" -> words().get(1);
            case "other-dialect" ->
                values("--dialect").size() > 1 ? values("--dialect").get(1) : null;
            default -> super.parameter(parameter, console);
        };
    }
}
