package dev.cronglot.cli.terminal;

import dev.cronglot.Cron;
import dev.cronglot.CronParseException;
import dev.cronglot.Dialect;
import dev.cronglot.answers.Readings;
import dev.cronglot.answers.Refused;
import dev.cronglot.explain.Explainer;
import dev.cronglot.syntax.Diagnostic;
import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.syntax.SyntaxTree;
import dev.cronglot.text.Prose;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Why a text was refused, with carets under the place and advice below. */
final class RefusedText {
    private RefusedText() {}

    static void print(Refused refused, Terminal err) {
        CronParseException error = refused.error();
        if (error.isAmbiguous()) {
            ambiguity(err);
            Explainer english = Explainer.in(Locale.ENGLISH);
            err.table(
                    "  ",
                    Cron.readings(error.text()).stream()
                            .map(group -> List.of(Readings.names(group), english.explain(group.getFirst())))
                            .toList());
            return;
        }
        List<Diagnostic> diagnostics = error.diagnostics();
        for (int index = 0; index < diagnostics.size(); index++) {
            Diagnostic diagnostic = diagnostics.get(index);
            err.remark(err.alarm("error: ") + err.strong(diagnostic.problem()) + " ["
                    + diagnostic.code().code() + "]");
            err.point(error.text(), diagnostic.start(), diagnostic.end());
            List<List<String>> advice = new ArrayList<>();
            diagnostic.allowed().ifPresent(allowed -> advice.add(List.of("allowed:", allowed)));
            if (index == diagnostics.size() - 1) {
                advice.addAll(adviceOnTheWholeText(error));
            }
            err.table("  ", advice);
        }
    }

    static void ambiguity(Terminal err) {
        err.remark(err.alarm("error: ") + "dialects read this differently; name one with -d ["
                + ErrorCode.AMBIGUOUS.code() + "]");
    }

    private static List<List<String>> adviceOnTheWholeText(CronParseException error) {
        List<List<String>> advice = new ArrayList<>();
        error.hint().ifPresent(hint -> advice.add(List.of("hint:", Prose.visible(hint))));
        error.fix().ifPresent(fix -> advice.add(List.of("try:", Prose.visible(fix))));
        if (!error.validIn().isEmpty()) {
            advice.add(List.of(
                    "valid in:",
                    error.validIn().stream().map(Dialect::toString).collect(Collectors.joining(", "))
                            + " (choose with -d)"));
        }
        // An unquoted $(...) or `...` puts the file names into one word.
        if (error.text().length() < SyntaxTree.LONGEST
                && Stream.of(error.text().split(" ")).anyMatch(RefusedText::isFileName)) {
            advice.add(List.of(
                    "note:", "it holds a file's name, so the shell may have expanded a *; quote the expression"));
        }
        return advice;
    }

    private static boolean isFileName(String word) {
        return word.matches("\\w[-\\w.]*[a-zA-Z][-\\w.]*") && new File(word).exists();
    }
}
