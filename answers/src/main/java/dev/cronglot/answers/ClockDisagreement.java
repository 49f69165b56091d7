package dev.cronglot.answers;

import dev.cronglot.AffectedRun;
import dev.cronglot.ClockEffect;
import dev.cronglot.Schedule;
import dev.cronglot.syntax.Notation;
import dev.cronglot.text.Prose;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import tools.jackson.core.JsonGenerator;

/**
 * What each dialect that a text could mean does at one clock change.
 *
 * @param run what the answer does there
 * @param effects empty for a dialect whose platform keeps to another zone, and so does not see the change
 */
public record ClockDisagreement(AffectedRun run, ZoneId zone, Map<Notation, Optional<ClockEffect>> effects) {
    static ClockDisagreement at(AffectedRun run, ZoneId zone, Map<Notation, Schedule> schedules) {
        Map<Notation, Optional<ClockEffect>> effects = new LinkedHashMap<>();
        schedules.forEach((dialect, own) -> effects.put(
                dialect,
                own.zone().equals(zone)
                        ? own.firstRunAffectedBy(run.change()).map(AffectedRun::effect)
                        : Optional.empty()));
        return new ClockDisagreement(run, zone, effects);
    }

    /** Whether any dialect that sees the change does other than the answer. */
    boolean isReal() {
        return effects.values().stream().flatMap(Optional::stream).anyMatch(effect -> effect != run.effect());
    }

    /** Whether the answer does what this dialect does, at each of these changes. */
    static boolean allFollow(List<ClockDisagreement> disagreements, Notation dialect) {
        for (ClockDisagreement disagreement : disagreements) {
            if (!Optional.of(disagreement.run.effect()).equals(disagreement.effects.get(dialect))) {
                return false;
            }
        }
        return true;
    }

    /** As {@code 02:30 on Sunday 2027-03-28 does not exist in Europe/Paris: quartz or spring skips the run; ...}. */
    public String describe() {
        Map<String, List<String>> dialectsByDeed = new LinkedHashMap<>();
        effects.forEach((dialect, effect) -> dialectsByDeed
                .computeIfAbsent(
                        effect.map(ClockEffect::description)
                                .orElseGet(() -> "keeps to "
                                        + dialect.grammar().defaultZone().orElseThrow()),
                        deed -> new ArrayList<>())
                .add(dialect.toString()));
        StringJoiner sentence = new StringJoiner("; ", Prose.clockChange(run.time(), run.change(), zone) + ": ", "");
        dialectsByDeed.forEach((deed, dialects) -> sentence.add(Prose.alternatives(dialects) + " " + deed));
        return sentence.toString();
    }

    /** Writes nothing if there is none. */
    static void json(JsonGenerator json, List<ClockDisagreement> disagreements) {
        if (disagreements.isEmpty()) {
            return;
        }
        json.writeArrayPropertyStart("disagreements");
        for (ClockDisagreement disagreement : disagreements) {
            json.writeStartObject();
            json.writeStringProperty("time", Stamps.iso(disagreement.run.time()));
            json.writeStringProperty("effect", Json.word(disagreement.run.effect()));
            json.writeObjectPropertyStart("effects");
            for (var own : disagreement.effects.entrySet()) {
                json.writeStringProperty(
                        own.getKey().toString(), own.getValue().map(Json::word).orElse("other-zone"));
            }
            json.writeEndObject();
            json.writeStringProperty("message", disagreement.describe());
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
