package dev.cronglot.answers;

import dev.cronglot.ClockEffect;
import dev.cronglot.Dialect;
import dev.cronglot.syntax.DayJoin;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.QuestionMark;
import java.util.List;
import tools.jackson.core.JsonGenerator;

/** The dialects side by side, from their own data. */
public final class DialectTable implements Answer {
    private static final List<String> KEYS =
            List.of("name", "fields", "weekdays", "dayFields", "gap", "overlap", "extras");

    /** The name, the fields, the weekdays, the day rule, what happens in a gap and in an overlap, and the extras. */
    public static List<String> row(Dialect dialect) {
        Grammar grammar = dialect.grammar();
        boolean isEvent = grammar.has(Feature.CALENDAR_EVENT);
        return List.of(
                grammar.name(),
                isEvent
                        ? "w y-M-d h:m:s [zone]"
                        : grammar.layout()
                                .replace("minute hour day-of-month month day-of-week", "m h d M w")
                                .replace("second", "s")
                                .replace("year", "y"),
                isEvent
                        ? "Mon..Sun"
                        : grammar.weekdays()
                                .description()
                                .replace("0 and 7 are Sunday", "0,7=Sun")
                                .replace(" is Sunday", "=Sun")
                                .replace(" is Monday", "=Mon"),
                grammar.takesBothDayFields()
                        ? grammar.dayJoin() == DayJoin.BOTH ? "both" : "either"
                        : grammar.questionMark() == QuestionMark.REQUIRED ? "one is ?" : "one is *",
                atAChange(dialect, ClockEffect.inGap(grammar.dstRule(), true)),
                atAChange(dialect, ClockEffect.inOverlap(grammar.dstRule(), true)),
                extras(grammar));
    }

    private static String atAChange(Dialect dialect, ClockEffect effect) {
        if (dialect.isZoneFixed()) {
            return dialect.grammar().defaultZone().orElseThrow() + " only";
        }
        // "Once" and "last" are the words that the legend limits to fixed-time jobs.
        boolean fixedOnly = dialect.dstRule().forJob(false) != dialect.dstRule();
        String word = switch (effect) {
            case SKIPPED -> "skipped";
            case MOVED -> "moved";
            case SHIFTED -> "shifted";
            case REPEATED -> "twice";
            case FIRST_PASS -> fixedOnly ? "once" : "first pass";
            case SECOND_PASS -> fixedOnly ? "last" : "second pass";
        };
        return word + (dialect.isDstRuleAssumed() ? " (?)" : "");
    }

    private static String extras(Grammar grammar) {
        return ((grammar.has(Feature.LAST_DAY) ? "L " : "")
                        + (grammar.has(Feature.NEAREST_WEEKDAY) ? "W " : "")
                        + (grammar.has(Feature.NTH_OF_WEEKDAY) ? "# " : "")
                        + (grammar.has(Feature.CALENDAR_EVENT) ? "~ " : "")
                        + (grammar.has(Feature.BOTH_DAYS_MARK) ? "& " : "")
                        + (grammar.has(Feature.PIPES) ? "| " : "")
                        + (grammar.has(Feature.HASH) ? "H " : "")
                        + (grammar.macros().isEmpty() ? "" : "@macros ")
                        + (grammar.has(Feature.AT) ? "at()" : ""))
                .strip();
    }

    @Override
    public void json(JsonGenerator json) {
        json.writeArrayPropertyStart("dialects");
        for (Dialect dialect : Dialect.values()) {
            List<String> row = row(dialect);
            json.writeStartObject();
            for (int column = 0; column < KEYS.size(); column++) {
                json.writeStringProperty(KEYS.get(column), row.get(column));
            }
            json.writeStringProperty("platform", dialect.grammar().platform());
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
