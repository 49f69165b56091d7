package dev.cronglot.cli;

import dev.cronglot.answers.Answer;
import dev.cronglot.answers.Failure;
import dev.cronglot.answers.Report;
import dev.cronglot.answers.Request;
import dev.cronglot.cli.files.Sarif;
import dev.cronglot.cli.files.Sources;
import dev.cronglot.lint.Linter;
import dev.cronglot.lint.Trap;
import dev.cronglot.text.Prose;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

final class CheckCommand extends ExpressionCommand {
    CheckCommand() {
        super("check", "Finds the traps in an expression, or in crontabs, Kubernetes CronJobs and GitHub workflows.");
        repeated("1..*", "PATH", "Files, or folders to walk; - is a crontab on standard input.", "-f", "--file");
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
        if (!words().isEmpty() || value("--dialect") != null) {
            throw Failure.wrongCall("with -f there is no expression and no -d: each file says which dialect it is in");
        }
        Report report = new Report();
        new Sources(kind(), console.in()).check(values("--file"), linter(request(console, null)), report);
        return console.show(inFormat(report), wantsJson());
    }

    @Override
    Function<String, Answer> answerer(Request request, Console console) {
        Linter linter = linter(request);
        boolean sarif = format().equals("sarif");
        return text -> sarif ? new Sarif(Report.of(text, request, linter)) : Report.of(text, request, linter);
    }

    private Answer inFormat(Report report) {
        return format().equals("sarif") ? new Sarif(report) : report;
    }

    private Linter linter(Request request) {
        List<String> codes = new ArrayList<>();
        for (String list : values("--ignore")) {
            codes.addAll(List.of(list.split(" *, *")));
        }
        for (String code : codes) {
            List<String> known =
                    Arrays.stream(Trap.values()).map(Trap::code).sorted().toList();
            if (!known.contains(code)) {
                throw Failure.wrongCall(Prose.quote(code) + " is not a code that can be ignored; those are "
                        + String.join(", ", known));
            }
        }
        return request.linter().ignoring(codes);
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
