package dev.cronglot.cli;

import dev.cronglot.answers.Answer;
import dev.cronglot.answers.Failure;
import dev.cronglot.answers.Parameters;
import dev.cronglot.answers.Question;
import dev.cronglot.answers.Report;
import dev.cronglot.cli.files.Sarif;
import dev.cronglot.cli.files.Sources;
import dev.cronglot.text.Prose;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

final class CheckCommand extends ExpressionCommand {
    CheckCommand() {
        super(
                Question.CHECK,
                "check",
                "Finds the traps in an expression, or in crontabs, Kubernetes CronJobs and GitHub workflows.");
        repeated(
                "1..*",
                "PATH",
                "Files, or folders to walk; - is a crontab on standard input. -d is then the dialect of the crontabs.",
                "-f",
                "--file");
        kindOptions();
        repeated("1", "CODES", "Codes not to report, with commas between.", "--ignore");
        option("FORMAT", "text, json or sarif. Default: text.", "--format");
        jsonOption();
        flag("The same as --format sarif.", "--sarif");
    }

    @Override
    int run(Console console) throws IOException {
        if (!List.of("text", "json", "sarif").contains(format())) {
            throw Failure.wrongCall("--format is text, json or sarif, not " + Prose.quote(format()));
        }
        if (values("--file").isEmpty()) {
            return super.run(console);
        }
        if (!words().isEmpty()) {
            throw Failure.wrongCall("with -f there is no expression");
        }
        Report report = new Report();
        new Sources(crontabFormat(), console.in())
                .check(values("--file"), parameters(console).linter(), report);
        return console.show(inFormat(report), wantsJson());
    }

    @Override
    Function<String, Answer> answerer(Parameters parameters) {
        Function<String, Answer> check = super.answerer(parameters);
        return format().equals("sarif") ? text -> inFormat(check.apply(text)) : check;
    }

    private Answer inFormat(Answer answer) {
        return format().equals("sarif") && answer instanceof Report report ? new Sarif(report) : answer;
    }

    private String format() {
        return Objects.requireNonNullElse(
                value("--format"), isSet("--sarif") ? "sarif" : isSet("--json") ? "json" : "text");
    }

    @Override
    boolean wantsJson() {
        return format().equals("json") || format().equals("sarif");
    }

    @Override
    boolean isSeveralLines() {
        return false;
    }
}
