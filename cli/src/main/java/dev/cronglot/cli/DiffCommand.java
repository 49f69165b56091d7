package dev.cronglot.cli;

import dev.cronglot.answers.Arguments;
import dev.cronglot.answers.Difference;
import dev.cronglot.answers.Failure;
import dev.cronglot.answers.Request;
import java.io.IOException;
import java.util.List;

final class DiffCommand extends Command {
    DiffCommand() {
        super("diff", "Decides whether two expressions are the same, one inside the other, overlapping or disjoint.");
        positionals("EXPR EXPR", "The two expressions, each in quotes.");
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
        if (words.size() != 2 || dialects.size() > 2) {
            throw words.size() > 2
                    ? ExpressionCommand.unquoted(words)
                    : Failure.wrongCall("diff takes two expressions, and -d twice at most");
        }
        Request first = request(console, dialects.isEmpty() ? null : dialects.get(0));
        Request second = request(console, dialects.isEmpty() ? null : dialects.get(dialects.size() - 1));
        return console.show(
                Difference.of(words.get(0), first, words.get(1), second, Arguments.time(value("--after"), first.now())),
                wantsJson());
    }
}
