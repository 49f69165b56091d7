package dev.cronglot.answers;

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
            return Failure.of(FailureCode.ZONE_CONFLICT, String.valueOf(zonesDrift.getMessage()));
        }
    }

    /** What each of the two does at a clock change, in a sentence. */
    public String describe(Comparison.ClockChangeDifference difference) {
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
