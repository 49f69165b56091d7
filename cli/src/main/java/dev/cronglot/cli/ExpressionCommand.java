package dev.cronglot.cli;

import dev.cronglot.answers.Answer;
import dev.cronglot.answers.Failure;
import dev.cronglot.answers.Parameters;
import dev.cronglot.answers.Question;
import dev.cronglot.syntax.SyntaxTree;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** A command that answers for one expression, or for each line of standard input. */
abstract class ExpressionCommand extends Command {
    private final Question question;

    ExpressionCommand(Question question, String name, String... description) {
        super(name, description);
        this.question = question;
        positionals("EXPR", "The expression, in quotes; or - to read one from each line of standard input.");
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
        return words.get(0).equals("-")
                ? eachLine(answerer, console)
                : console.show(Failure.orAnswer(words.get(0), answerer), wantsJson());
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

    private int eachLine(Function<String, Answer> answerer, Console console) throws IOException {
        // A line that is cut is over the parser's limit, and so is refused for its length.
        Lines lines = new Lines(new InputStreamReader(console.in(), StandardCharsets.UTF_8), SyntaxTree.LONGEST + 2);
        int status = 0;
        long number = 0;
        boolean json = wantsJson();
        boolean parted = !json && isSeveralLines();
        boolean interleaved = !json && mayShareAFile();
        for (String line = lines.next(); line != null; line = lines.next()) {
            while (lines.wasCut()) {
                lines.next();
            }
            boolean first = ++number == 1;
            String expression = first && line.startsWith("\uFEFF") ? line.substring(1) : line;
            if (parted && !first) {
                console.out().line("");
            }
            console.about(number);
            Answer answer = Failure.orAnswer(expression, answerer);
            console.write(answer, json);
            status = Math.max(status, answer.status());
            console.about(0);
            if (!lines.hasMoreAtHand() || (interleaved && console.err().isPending())) {
                console.flush();
            }
        }
        return status;
    }

    /** Whether results and remarks may go to one place. Only then is their order worth two system calls a line. */
    private static boolean mayShareAFile() {
        try {
            return Files.isSameFile(Path.of("/dev/fd/1"), Path.of("/dev/fd/2"));
        } catch (IOException unknown) {
            return true;
        }
    }

    /** Whether an answer as text may take several lines, so that a blank one must part it from the next. */
    boolean isSeveralLines() {
        return true;
    }
}
