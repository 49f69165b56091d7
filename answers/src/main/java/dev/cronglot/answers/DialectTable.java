package dev.cronglot.answers;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.cronglot.ClockEffect;
import dev.cronglot.Dialect;
import dev.cronglot.calendar.DstRule;
import dev.cronglot.syntax.DayJoin;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.QuestionMark;
import java.io.IOException;
import java.util.List;

/** The dialects side by side, from their own data. */
public final class DialectTable implements Answer {
    private static final List<String> KEYS =
            List.of("name", "fields", "weekdays", "dayFields", "gap", "overlap", "extras");

    /** The name, the fields, the weekdays, the day rule, what happens in a gap and in an overlap, and the extras. */
    public static List<String> row(Dialect dialect) {
        Grammar grammar = dialect.grammar();
        DstRule rule = grammar.dstRule();
        String assumed = dialect.isDstRuleAssumed() ? " (?)" : "";
        return List.of(
                grammar.name(),
                grammar.layout()
                        .replace("minute hour day-of-month month day-of-week", "m h d M w")
                        .replace("second", "s")
                        .replace("year", "y"),
                grammar.weekdays()
                        .description()
                        .replace("0 and 7 are Sunday", "0,7=Sun")
                        .replace(" is Sunday", "=Sun")
                        .replace(" is Monday", "=Mon"),
                grammar.questionMark() == QuestionMark.REQUIRED
                        ? "one is ?"
                        : grammar.dayJoin() == DayJoin.BOTH ? "both" : "either",
                ClockEffect.inGap(rule, true) == ClockEffect.MOVED ? "moved" + assumed : "skipped",
                switch (ClockEffect.inOverlap(rule, true)) {
                    case REPEATED -> "twice";
                    case SECOND_PASS -> "second pass";
                    // "Once" is the word that the legend limits to fixed-time jobs.
                    default ->
                        ClockEffect.inOverlap(rule, false) == ClockEffect.REPEATED ? "once" + assumed : "first pass";
                },
                ((grammar.has(Feature.LAST_DAY) ? "L W # " : "")
                                + (grammar.has(Feature.HASH) ? "H " : "")
                                + (grammar.macros().isEmpty() ? "" : "@macros ")
                                + (grammar.has(Feature.AT) ? "at()" : ""))
                        .strip());
    }

    @Override
    public void json(JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("dialects");
        for (Dialect dialect : Dialect.values()) {
            List<String> row = row(dialect);
            json.writeStartObject();
            for (int column = 0; column < KEYS.size(); column++) {
                json.writeStringField(KEYS.get(column), row.get(column));
            }
            json.writeStringField("platform", dialect.grammar().platform());
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
