package dev.cronglot.answers;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.cronglot.Cron;
import dev.cronglot.Dialect;
import dev.cronglot.convert.Conversion;
import java.io.IOException;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression in another dialect or zone. */
public record Converted(Cron cron, Dialect target, Conversion conversion, List<String> notes) implements Answer {
    /** With no target dialect it keeps its own, and with no target zone its wall-clock times. */
    public static Converted of(String text, Request request, @Nullable Dialect to, @Nullable ZoneId toZone) {
        Cron cron = request.read(text);
        Dialect target = to == null ? cron.dialect() : to;
        if (cron.needsJobName() && (target != cron.dialect() || toZone != null)) {
            throw Request.needsJobName();
        }
        Conversion conversion = toZone == null
                ? Conversion.of(cron, target)
                : Conversion.of(cron.in(request.zone()), target, toZone, request.now());
        return new Converted(
                cron, target, conversion, conversion.notes(request.now().atZone(request.zone())));
    }

    @Override
    public void json(JsonGenerator json) throws IOException {
        Json.source(json, cron);
        json.writeStringField("to", target.toString());
        json.writeBooleanField("exact", conversion.isExact());
        Json.strings(
                json, "results", conversion.results().stream().map(Cron::text).toList());
        Json.strings(json, "notes", notes);
    }

    @Override
    public int status() {
        return conversion.isExact() ? 0 : Failure.NO;
    }
}
