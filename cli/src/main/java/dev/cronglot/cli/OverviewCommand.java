package dev.cronglot.cli;

import dev.cronglot.CronParseException;
import dev.cronglot.ScheduleText;
import dev.cronglot.answers.Answer;
import dev.cronglot.answers.Failure;
import dev.cronglot.answers.Parameters;
import dev.cronglot.answers.Question;
import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.text.Prose;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

final class OverviewCommand extends ExpressionCommand {
    OverviewCommand() {
        super(
                Question.OVERVIEW,
                "cronglot",
                "Reads, explains, checks, converts and runs cron expressions in seventeen dialects.",
                "With only an expression, shows its meaning, its next five times and its traps.");
        languageOption();
        jsonOption();
    }

    @Override
    List<Option> options() {
        List<Option> all = new ArrayList<>(super.options());
        all.add(Option.VERSION);
        return all;
    }

    @Override
    Function<String, Answer> answerer(Parameters parameters) {
        Function<String, Answer> overview = super.answerer(parameters);
        return text -> {
            if (text.matches("[a-z][-a-z]*") && !isEnglish(text)) {
                throw unknown(text);
            }
            return overview.apply(text);
        };
    }

    @Override
    Failure wrongCount(List<String> words) {
        if (!words.isEmpty() && Main.COMMANDS.contains(words.getFirst())) {
            return Failure.wrongCall("the command goes before its options: cronglot " + words.getFirst() + " ...");
        }
        return !words.isEmpty()
                        && words.size() < 5
                        && words.getFirst().matches("[a-z][-a-z]*")
                        && !isEnglish(String.join(" ", words))
                ? unknown(words.getFirst())
                : super.wrongCount(words);
    }

    /** Whether a lone word is a schedule or an attempt at one, as {@code hourly} and {@code biweekly} are. */
    private static boolean isEnglish(String word) {
        try {
            ScheduleText.parse(word);
            return true;
        } catch (CronParseException refused) {
            return refused.kind() == ErrorCode.TWO_MEANINGS || refused.kind() == ErrorCode.NEEDS_START;
        }
    }

    private static Failure unknown(String word) {
        return Failure.wrongCall(
                Prose.quote(word) + " is not a command; the commands are " + String.join(", ", Main.COMMANDS));
    }
}
