package dev.cronglot.answers;

import dev.cronglot.Cron;
import dev.cronglot.Schedule;
import dev.cronglot.ScheduleText;
import dev.cronglot.convert.Conversion;
import dev.cronglot.convert.Cover;
import dev.cronglot.syntax.Notation;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.SerializableString;
import tools.jackson.core.io.SerializedString;

/**
 * An expression in another dialect or zone.
 *
 * @param cron null for English and schedule text
 * @param now the present, in the zone in which the source runs
 * @param disagreements where the dialects that the source could mean part among themselves
 */
public record Converted(
        String expression,
        @Nullable Cron cron,
        Notation target,
        Conversion conversion,
        ZonedDateTime now,
        List<ClockDisagreement> disagreements)
        implements Answer {
    // Every line of a stream has these, so they are encoded once.
    private static final SerializableString EXPRESSION = new SerializedString("expression");
    private static final SerializableString TO = new SerializedString("to");
    private static final SerializableString EXACT = new SerializedString("exact");
    private static final SerializableString RESULTS = new SerializedString("results");

    /** With no target dialect it keeps its own. With no target zone, times move only from a zone that is known. */
    public static Converted of(String text, Request request, @Nullable Notation to, @Nullable ZoneId toZone) {
        ScheduleText words = request.scheduleText(text);
        if (words != null) {
            return of(words, request, to, toZone);
        }
        Cron cron = request.read(text);
        Notation target = to == null ? cron.notation() : to;
        if (cron.needsJobName() && (!target.equals(cron.notation()) || toZone != null)) {
            throw Request.needsJobName();
        }
        Optional<ZoneId> known =
                request.ownZone(cron).or(() -> Optional.of(request.zone()).filter(named -> request.zoneNamed()));
        ZoneId zone = known.orElse(request.zone());
        Conversion conversion;
        if (toZone != null) {
            conversion = Conversion.of(cron.in(zone), target, toZone, request.now());
        } else if (known.isPresent() && !cron.needsJobName()) {
            conversion = Conversion.of(cron.in(zone), target, request.now());
        } else {
            conversion = Conversion.of(cron, target);
        }
        List<ClockDisagreement> disagreements = cron.readIn().size() > 1
                ? AgreedSchedule.of(cron, request).comingDisagreements(request.now())
                : List.of();
        return new Converted(text, cron, target, conversion, request.now().atZone(zone), disagreements);
    }

    private static Converted of(ScheduleText text, Request request, @Nullable Notation to, @Nullable ZoneId toZone) {
        Schedule schedule = request.schedule(text.needsStart() ? text.forRunning() : text);
        Notation target = Optional.ofNullable(to)
                .or(() -> schedule.asCron().map(Cron::notation))
                .orElseThrow(() -> Failure.wrongCall("this is in no dialect, so name one for it, as with --to unix"));
        Conversion conversion = toZone != null && !text.needsStart()
                ? Conversion.of(schedule, target, toZone, request.now())
                : Conversion.of(
                        text,
                        target,
                        toZone != null ? toZone : request.zoneNamed() ? request.zone() : null,
                        request.now());
        return new Converted(
                text.text(), null, target, conversion, request.now().atZone(schedule.zone()), List.of());
    }

    @Override
    public void json(JsonGenerator json) {
        json.writeName(EXPRESSION);
        json.writeString(expression);
        Json.label(json, cron, cron != null && ClockDisagreement.allFollow(disagreements, cron.notation()));
        ClockDisagreement.json(json, disagreements);
        json.writeName(TO);
        json.writeString(target.toString());
        json.writeName(EXACT);
        json.writeBoolean(conversion.isExact());
        json.writeName(RESULTS);
        json.writeStartArray();
        List<String> texts = conversion.texts();
        for (int i = 0; i < texts.size(); i++) {
            json.writeString(texts.get(i));
        }
        json.writeEndArray();
        Json.optional(json, "setting", conversion.setting());
        NotesJson.write(json, conversion.noteDetails(now));
        Cover cover = conversion.cover().orElse(null);
        if (cover != null) {
            json.writeObjectPropertyStart("cover");
            Json.strings(
                    json,
                    "expressions",
                    cover.expressions().stream().map(Cron::text).toList());
            Json.optional(json, "guard", cover.guard());
            NotesJson.write(json, cover.noteDetails(now));
            json.writeEndObject();
        }
    }

    @Override
    public int status() {
        return conversion.isExact() ? 0 : Failure.NO;
    }
}
