package dev.cronglot.cli.answer;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.cronglot.AffectedRun;
import dev.cronglot.Cron;
import dev.cronglot.CronParseException;
import dev.cronglot.Dialect;
import dev.cronglot.convert.Comparison;
import dev.cronglot.convert.Relation;
import dev.cronglot.text.Prose;
import java.io.IOException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Two expressions compared. The examples are wall-clock times in the zone of {@code after}. */
public record Difference(Cron first, Cron second, Comparison comparison, ZonedDateTime after) implements Answer {
    public static Answer of(
            String firstText, Request one, String secondText, Request other, Function<ZoneId, Instant> start) {
        try {
            Cron first = one.cron(firstText);
            Cron second = other.cron(secondText);
            ZoneId zone = first.zone().or(second::zone).orElse(one.zone());
            Instant after = start.apply(zone);
            return new Difference(
                    first, second, Comparison.of(first.in(zone), second.in(zone), after), after.atZone(zone));
        } catch (CronParseException error) {
            return new Refused(error);
        } catch (IllegalArgumentException zonesDrift) {
            return Failure.of("zone-conflict", String.valueOf(zonesDrift.getMessage()));
        }
    }

    @Override
    public void print(Terminal out, Terminal err) {
        out.line(out.strong(comparison.relation() + ": ")
                + switch (comparison.relation()) {
                    case SAME -> "they fire at the same wall-clock times";
                    case CONTAINED -> "whenever the first fires, so does the second";
                    case CONTAINS -> "whenever the second fires, so does the first";
                    case OVERLAPPING -> "they share some times, and each has its own";
                    case DISJOINT -> "they never fire together";
                });
        LocalDateTime from = after.toLocalDateTime();
        List<List<String>> rows = new ArrayList<>();
        comparison.nextOnlyFirst(from).ifPresent(time -> rows.add(List.of("only the first:", Stamps.readable(time))));
        comparison.nextOnlySecond(from).ifPresent(time -> rows.add(List.of("only the second:", Stamps.readable(time))));
        comparison.nextShared(from).ifPresent(time -> rows.add(List.of("both:", Stamps.readable(time))));
        comparison
                .clockChangeDifferences(after)
                .forEach(difference -> rows.add(List.of(out.caution("clock change:"), describe(difference))));
        out.table("  ", rows);
    }

    private String describe(Comparison.ClockChangeDifference difference) {
        AffectedRun run = difference.first();
        return Prose.clockChange(run.time(), run.change(), after.getZone()) + ": the first (" + ruleOf(first) + ") "
                + run.effect().description() + ", but the second (" + ruleOf(second) + ") "
                + difference.second().effect().description();
    }

    /** Where no dialect was named, the rule is Linux cron's. */
    private static Dialect ruleOf(Cron cron) {
        return cron.dstRule() == cron.dialect().dstRule() ? cron.dialect() : Dialect.UNIX;
    }

    @Override
    public void json(JsonGenerator json) throws IOException {
        Json.strings(json, "expressions", List.of(first.text(), second.text()));
        Json.strings(json, "dialects", List.of(first.dialect(), second.dialect()));
        json.writeStringField("relation", comparison.relation().toString());
        json.writeStringField("zone", after.getZone().getId());
        LocalDateTime from = after.toLocalDateTime();
        Json.optional(json, "onlyFirst", comparison.nextOnlyFirst(from).map(Stamps::iso));
        Json.optional(json, "onlySecond", comparison.nextOnlySecond(from).map(Stamps::iso));
        Json.optional(json, "both", comparison.nextShared(from).map(Stamps::iso));
        Json.strings(
                json,
                "clockChanges",
                comparison.clockChangeDifferences(after).stream()
                        .map(this::describe)
                        .toList());
    }

    @Override
    public int status() {
        return comparison.relation() == Relation.SAME ? 0 : Failure.NO;
    }
}
