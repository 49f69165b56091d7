package dev.cronglot.answers;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.cronglot.Cron;
import dev.cronglot.Schedule;
import dev.cronglot.explain.Explainer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** One text as the dialects that accept it read it, in groups that agree. */
public record Readings(List<List<Cron>> groups, Request request, Explainer explainer) {
    static Readings of(String text, Request request, Explainer explainer) {
        List<List<Cron>> groups = new ArrayList<>();
        for (List<Cron> group : Cron.readings(text)) {
            Cron first = group.get(0);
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

    void json(JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("readings");
        for (List<Cron> group : groups) {
            Schedule schedule = group.get(0).in(request.zone());
            json.writeStartObject();
            Json.strings(json, "dialects", group.stream().map(Cron::dialect).toList());
            json.writeStringField("text", explainer.explain(group.get(0)));
            Json.optional(json, "next", schedule.next(request.now()).map(time -> Stamps.iso(time, schedule.zone())));
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
