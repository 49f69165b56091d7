package dev.cronglot.cli;

import dev.cronglot.answers.Answer;
import dev.cronglot.answers.Failure;
import dev.cronglot.answers.Parameters;
import dev.cronglot.answers.Question;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;

/** A command that answers for one expression, or for each line of standard input. */
abstract class ExpressionCommand extends Command {
    private final Question question;

    ExpressionCommand(Question question, String name, String... description) {
        super(name, description);
        this.question = question;
        positionals(
                "EXPR",
                "A cron expression, English or a schedule's text, in quotes; or - to read one from each line of standard input.");
        dialectOption(
                String.class,
                "One of ${COMPLETION-CANDIDATES}. Default: unix for five fields or a macro; for more, whatever all dialects agree on.",
                "-d",
                "--dialect");
        zoneOption();
        jobNameOption();
    }

    /** Reads the options once, and gives what answers for an expression. */
    Function<String, Answer> answerer(Parameters parameters) {
        return question.answerer(parameters);
    }

    @Override
    int run(Console console) throws IOException {
        List<String> words = words();
        refuseFiles(words);
        if (words.size() != 1) {
            throw wrongCount(words);
        }
        Function<String, Answer> answerer = answerer(parameters(console));
        return words.getFirst().equals("-")
                ? new LineStream(answerer, wantsJson(), !wantsJson() && isSeveralLines(), isBounded()).run(console)
                : console.show(Failure.orAnswer(words.getFirst(), answerer), wantsJson());
    }

    Failure wrongCount(List<String> words) {
        return words.isEmpty()
                ? Failure.wrongCall("an expression is needed, as in: cronglot "
                        + (name() + " ").replace("cronglot ", "") + "'*/5 * * * *'")
                : unquoted(words);
    }

    static Failure unquoted(List<String> words) {
        return Failure.wrongCall("the shell has split the expression into " + words.size()
                + " words, and may have put file names for its stars; quote it, as in '*/5 * * * *'");
    }

    /** Whether an answer is short whatever is asked, as a list of times need not be. */
    boolean isBounded() {
        return true;
    }

    /** Whether an answer as text may take several lines, so that a blank one must part it from the next. */
    boolean isSeveralLines() {
        return true;
    }
}
