package dev.cronglot.answers;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.cronglot.ClockEffect;
import dev.cronglot.Dialect;
import dev.cronglot.calendar.DstRule;
import dev.cronglot.internal.parser.DayJoin;
import dev.cronglot.internal.parser.Grammar;
import dev.cronglot.internal.parser.Grammars;
import dev.cronglot.internal.parser.Parser;
import dev.cronglot.internal.parser.Trait;
import java.io.IOException;
import java.util.List;

/** The dialects side by side, from their own data. */
public final class DialectTable implements Answer {
    private static final List<String> KEYS =
            List.of("name", "fields", "weekdays", "dayFields", "gap", "overlap", "extras");

    /** The name, the fields, the weekdays, the day rule, what happens in a gap and in an overlap, and the extras. */
    public static List<String> row(Dialect dialect) {
        Grammar grammar = Grammars.of(dialect);
        DstRule rule = grammar.dstRule();
        String assumed = grammar.dstAssumed() ? " (?)" : "";
        return List.of(
                grammar.name(),
                Parser.layout(grammar)
                        .replace("minute hour day-of-month month day-of-week", "m h d M w")
                        .replace("second", "s")
                        .replace("year", "y"),
                grammar.weekdays()
                        .description()
                        .replace("0 and 7 are Sunday", "0,7=Sun")
                        .replace(" is Sunday", "=Sun")
                        .replace(" is Monday", "=Mon"),
                grammar.has(Trait.QUESTION_MARK_REQUIRED)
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
                ((grammar.has(Trait.SPECIAL_DAYS) ? "L W # " : "")
                                + (grammar.has(Trait.HASH) ? "H " : "")
                                + (grammar.macros().isEmpty() ? "" : "@macros ")
                                + (grammar.has(Trait.AT) ? "at()" : ""))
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
            json.writeStringField("platform", Grammars.of(dialect).platform());
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
