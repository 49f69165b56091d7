package dev.cronglot.answers;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.cronglot.AffectedRun;
import dev.cronglot.Schedule;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneId;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The next or the previous firings. They are found as they are written, so there can be any number. */
public record Times(Schedule schedule, Function<ZoneId, Instant> start, boolean forward, long count) implements Answer {
    /** Where the search starts. */
    public Instant from() {
        return start.apply(schedule.zone());
    }

    /** The firing after a time, in the direction asked for; null if there is none. */
    public @Nullable Instant following(Instant time) {
        return (forward ? schedule.next(time) : schedule.previous(time)).orElse(null);
    }

    /** What a clock change did to the firing at this time. */
    public static String mark(AffectedRun run, Instant time) {
        String pass = time.isBefore(run.change().getInstant()) ? "first" : "second";
        return switch (run.effect()) {
            case MOVED, SKIPPED -> "moved from " + run.time().toLocalTime() + " by the clock change";
            case REPEATED -> "repeated by the clock change: the " + pass + " of two runs";
            case FIRST_PASS, SECOND_PASS -> "the clock change repeats this time; it runs in the " + pass + " pass only";
        };
    }

    @Override
    public void json(JsonGenerator json) throws IOException {
        Json.source(json, schedule.cron());
        fields(json);
    }

    void fields(JsonGenerator json) throws IOException {
        json.writeStringField("zone", schedule.zone().getId());
        json.writeArrayFieldStart("times");
        boolean marked = false;
        long shown = 0;
        for (Instant time = from(); shown < count && (time = following(time)) != null; shown++) {
            json.writeString(Stamps.iso(time, schedule.zone()));
            marked |= schedule.clockChangeAt(time).isPresent();
        }
        json.writeEndArray();
        if (marked) {
            clockChanges(json);
        }
    }

    /** Walking the times again keeps the memory flat. */
    private void clockChanges(JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("clockChanges");
        long shown = 0;
        for (Instant time = from(); shown < count && (time = following(time)) != null; shown++) {
            AffectedRun run = schedule.clockChangeAt(time).orElse(null);
            if (run != null) {
                json.writeStartObject();
                json.writeStringField("time", Stamps.iso(time, schedule.zone()));
                json.writeStringField("effect", Json.word(run.effect()));
                json.writeStringField("message", mark(run, time));
                json.writeEndObject();
            }
        }
        json.writeEndArray();
    }
}
