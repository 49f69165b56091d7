package dev.cronglot.answers;

import dev.cronglot.AffectedRun;
import dev.cronglot.Cron;
import dev.cronglot.CronParseException;
import dev.cronglot.Dialect;
import dev.cronglot.convert.Comparison;
import dev.cronglot.convert.Relation;
import dev.cronglot.syntax.Notation;
import dev.cronglot.text.Prose;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.core.JsonGenerator;

/**
 * Two expressions compared. The examples are wall-clock times in the zone of {@code after}.
 *
 * @param platformZone that zone, if a platform chose it over the machine's
 */
public record Difference(
        AgreedSchedule first,
        AgreedSchedule second,
        Comparison comparison,
        ZonedDateTime after,
        Optional<ZoneId> platformZone)
        implements Answer {
    /** A zone that only one of the two has, by its text or its platform, holds for both. */
    static Answer of(String firstText, Request one, String secondText, Request other, Function<ZoneId, Instant> start) {
        try {
            Side first = Side.of(firstText, one);
            Side second = Side.of(secondText, other);
            ZoneId zone = first.ownZone()
                    .or(() -> second.ownZone().filter(own -> !one.zoneNamed()))
                    .orElse(one.zone());
            // Two intervals with no start are compared as if they had the same.
            boolean sameStart = first.needsStart() && second.needsStart();
            AgreedSchedule firstSchedule = first.in(zone, zone, sameStart);
            AgreedSchedule secondSchedule =
                    second.in(second.ownZone().orElse(other.zoneNamed() ? other.zone() : zone), zone, sameStart);
            Instant after = start.apply(zone);
            boolean platformChose = !first.namesItsZone()
                    && !second.namesItsZone()
                    && !one.zoneNamed()
                    && !Request.isSameClock(zone, one.zone());
            return new Difference(
                    firstSchedule,
                    secondSchedule,
                    compare(firstSchedule, secondSchedule, after),
                    after.atZone(zone),
                    platformChose ? Optional.of(zone) : Optional.empty());
        } catch (CronParseException error) {
            return new Refused(error);
        }
    }

    private static Comparison compare(AgreedSchedule first, AgreedSchedule second, Instant after) {
        try {
            return Comparison.of(first.schedule(), second.schedule(), after);
        } catch (IllegalArgumentException notExactly) {
            boolean zonesDrift = first.schedule().asCron().isPresent()
                    && second.schedule().asCron().isPresent();
            throw Failure.of(
                    zonesDrift ? FailureCode.ZONE_CONFLICT : FailureCode.NOT_COMPARABLE,
                    String.valueOf(notExactly.getMessage()));
        }
    }

    /** What each of the two does at the clock changes where they differ, in a sentence for each change. */
    public List<String> clockChanges() {
        return first.schedule().zone().equals(second.schedule().zone())
                ? comparison.clockChangeDifferences(after).stream()
                        .map(this::describe)
                        .toList()
                : List.of();
    }

    /** Where the dialects that either text could mean part among themselves. */
    public List<ClockDisagreement> disagreements() {
        return Stream.of(first, second)
                .flatMap(side -> side.comingDisagreements(after.toInstant()).stream())
                .distinct()
                .toList();
    }

    private String describe(Comparison.ClockChangeDifference difference) {
        AffectedRun run = difference.first();
        return Prose.clockChange(run.time(), run.change(), after.getZone()) + ": the first (" + ruleOf(first) + ") "
                + run.effect().description() + ", but the second (" + ruleOf(second) + ") "
                + difference.second().effect().description();
    }

    /** Where the dialects that agreed have different rules, the rule is Linux cron's. */
    private static Notation ruleOf(AgreedSchedule side) {
        Cron cron = side.schedule().asCron().orElse(null);
        return cron != null && cron.dstRule() == cron.notation().grammar().dstRule() ? cron.notation() : Dialect.UNIX;
    }

    @Override
    public void json(JsonGenerator json) {
        Json.strings(json, "expressions", List.of(first.text(), second.text()));
        labels(json);
        json.writeStringProperty("relation", comparison.relation().toString());
        json.writeStringProperty("zone", after.getZone().getId());
        LocalDateTime from = after.toLocalDateTime();
        Json.optional(json, "onlyFirst", comparison.nextOnlyFirst(from).map(Stamps::iso));
        Json.optional(json, "onlySecond", comparison.nextOnlySecond(from).map(Stamps::iso));
        Json.optional(json, "both", comparison.nextShared(from).map(Stamps::iso));
        Json.strings(json, "clockChanges", clockChanges());
        ClockDisagreement.json(json, disagreements());
    }

    /** Each text's dialect, or null where the answer does not follow that one's rule; and all that agreed on each. */
    private void labels(JsonGenerator json) {
        json.writeArrayPropertyStart("dialects");
        for (AgreedSchedule side : List.of(first, second)) {
            Cron cron = side.cron();
            json.writeString(
                    cron != null
                                    && ClockDisagreement.allFollow(
                                            side.comingDisagreements(after.toInstant()), cron.notation())
                            ? cron.notation().toString()
                            : null);
        }
        json.writeEndArray();
        if (first.dialects().size() > 1 || second.dialects().size() > 1) {
            Json.strings(json, "firstDialects", first.dialects());
            Json.strings(json, "secondDialects", second.dialects());
        }
    }

    @Override
    public int status() {
        return comparison.relation() == Relation.SAME ? 0 : Failure.NO;
    }
}
