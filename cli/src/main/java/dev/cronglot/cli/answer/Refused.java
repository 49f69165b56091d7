package dev.cronglot.cli.answer;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.cronglot.Cron;
import dev.cronglot.CronParseException;
import dev.cronglot.Dialect;
import dev.cronglot.calendar.Field;
import dev.cronglot.explain.Explainer;
import dev.cronglot.text.Prose;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Text that does not parse, or that dialects read differently. */
record Refused(CronParseException error) implements Answer {
    @Override
    public void print(Terminal out, Terminal err) {
        if (error.isAmbiguous()) {
            err.line(err.alarm("error: ") + "dialects read this differently; name one with -d [" + error.code() + "]");
            Explainer english = Explainer.in(Locale.ENGLISH);
            err.table(
                    "  ",
                    Cron.readings(error.text()).stream()
                            .map(group -> List.of(Readings.names(group), english.explain(group.get(0))))
                            .toList());
            return;
        }
        err.line(err.alarm("error: ") + err.strong(error.problem()) + " [" + error.code() + "]");
        err.point(error.text(), error.start(), error.end());
        List<List<String>> advice = new ArrayList<>();
        error.allowed().ifPresent(allowed -> advice.add(List.of("allowed:", allowed)));
        error.fix().ifPresent(fix -> advice.add(List.of("try:", Prose.visible(fix))));
        if (!error.validIn().isEmpty()) {
            advice.add(List.of(
                    "valid in:",
                    error.validIn().stream().map(Dialect::toString).collect(Collectors.joining(", "))
                            + " (choose with -d)"));
        }
        // An unquoted $(...) or `...` puts the file names into one word.
        if (error.text().length() < 4096 && Stream.of(error.text().split(" ")).anyMatch(Refused::isFileName)) {
            advice.add(List.of(
                    "note:", "it holds a file's name, so the shell may have expanded a *; quote the expression"));
        }
        err.table("  ", advice);
    }

    private static boolean isFileName(String word) {
        return word.matches("\\w[-\\w.]*[a-zA-Z][-\\w.]*") && new File(word).exists();
    }

    @Override
    public void json(JsonGenerator json) throws IOException {
        json.writeStringField("expression", error.text());
        errorField(json);
    }

    void errorField(JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("error");
        json.writeStringField("code", error.code());
        json.writeStringField("message", error.getMessage());
        json.writeStringField("problem", error.problem());
        Json.optional(json, "dialect", error.dialect());
        Json.optional(json, "field", error.field().map(Field::label));
        json.writeNumberField("start", error.start());
        json.writeNumberField("end", error.end());
        Json.optional(json, "allowed", error.allowed());
        Json.optional(json, "fix", error.fix());
        Json.strings(json, "validIn", error.validIn());
        json.writeEndObject();
    }

    @Override
    public int status() {
        return error.isAmbiguous() ? Failure.WRONG_CALL : Failure.NO;
    }
}
