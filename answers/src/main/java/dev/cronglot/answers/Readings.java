package dev.cronglot.answers;

import dev.cronglot.Cron;
import dev.cronglot.Schedule;
import dev.cronglot.explain.Explainer;
import dev.cronglot.syntax.Notation;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import tools.jackson.core.JsonGenerator;

/** One text as the dialects that accept it read it, in groups that agree. */
public record Readings(List<List<Cron>> groups, Request request, Explainer explainer) {
    /** The text in the dialects that give it this meaning and this next time. */
    public record Reading(List<Cron> crons, String text, ZoneId zone, Optional<Instant> next) {}

    static Readings of(String text, Request request, Explainer explainer) {
        List<List<Cron>> groups = new ArrayList<>();
        for (List<Cron> group : Cron.readings(text)) {
            Cron first = group.getFirst();
            if (!first.needsJobName()) {
                groups.add(group);
            } else if (request.jobName() != null) {
                groups.add(List.of(first.forJob(request.jobName())));
            }
        }
        return new Readings(groups, request, explainer);
    }

    public static String names(List<Cron> group) {
        return group.stream().map(cron -> cron.dialect().toString()).collect(Collectors.joining(", "));
    }

    /** The dialects that an overview of this expression speaks for: all that accept it, if none was named and they agree. */
    List<Notation> spokenFor(Cron cron) {
        return request.dialect() == null && groups.size() == 1
                ? groups.getFirst().stream().map(Cron::notation).toList()
                : cron.readIn();
    }

    /** The groups, each split where its dialects' zones or their rules for clock changes give other next times. */
    public List<Reading> byNextTime() {
        List<Reading> readings = new ArrayList<>();
        for (List<Cron> group : groups) {
            Map<Optional<OffsetDateTime>, List<Cron>> alike = new LinkedHashMap<>();
            for (Cron cron : group) {
                Schedule schedule = request.schedule(cron);
                Optional<OffsetDateTime> next =
                        schedule.next(request.now()).map(time -> OffsetDateTime.ofInstant(time, schedule.zone()));
                alike.computeIfAbsent(next, time -> new ArrayList<>()).add(cron);
            }
            String text = explainer.explain(group.getFirst());
            alike.forEach((next, crons) -> readings.add(new Reading(
                    crons, text, request.schedule(crons.getFirst()).zone(), next.map(OffsetDateTime::toInstant))));
        }
        return readings;
    }

    void json(JsonGenerator json) {
        json.writeArrayPropertyStart("readings");
        for (Reading reading : byNextTime()) {
            json.writeStartObject();
            Json.strings(
                    json,
                    "dialects",
                    reading.crons().stream().map(Cron::notation).toList());
            json.writeStringProperty("text", reading.text());
            Json.optional(json, "next", reading.next().map(time -> Stamps.iso(time, reading.zone())));
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
