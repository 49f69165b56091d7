package dev.cronglot.answers;

import dev.cronglot.AffectedRun;
import dev.cronglot.Cron;
import dev.cronglot.Schedule;
import dev.cronglot.SearchLimitException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/** The next or the previous firings. They are found as they are written, so there can be any number. */
public final class Times implements Answer {
    private final AgreedSchedule agreed;
    private final Function<ZoneId, Instant> start;
    private final boolean forward;
    private final long count;
    private @Nullable SearchLimitException limit;

    Times(AgreedSchedule agreed, Function<ZoneId, Instant> start, boolean forward, long count) {
        this.agreed = agreed;
        this.start = start;
        this.forward = forward;
        this.count = count;
    }

    public AgreedSchedule agreed() {
        return agreed;
    }

    public boolean forward() {
        return forward;
    }

    public long count() {
        return count;
    }

    /** Why the times that were written stop short, if a search reached its limit. */
    public Optional<String> limit() {
        return Optional.ofNullable(limit).map(Throwable::getMessage);
    }

    public Schedule schedule() {
        return agreed.schedule();
    }

    /** The zone in which the times are given: the one asked for, even if the platform keeps to another. */
    public ZoneId zone() {
        return agreed.request().zoneNamed() && !agreed.namesItsZone()
                ? agreed.request().zone()
                : schedule().zone();
    }

    /** Where the search starts. */
    public Instant from() {
        return start.apply(zone());
    }

    /** The firing after a time, in the direction asked for; null if there is none. */
    public @Nullable Instant following(Instant time) {
        try {
            return (forward ? schedule().next(time) : schedule().previous(time)).orElse(null);
        } catch (SearchLimitException reached) {
            limit = reached;
            return null;
        }
    }

    /** What a clock change did to the firing at this time. */
    public static String mark(AffectedRun run, Instant time) {
        String pass = time.isBefore(run.change().getInstant()) ? "first" : "second";
        return switch (run.effect()) {
            case MOVED, SHIFTED, SKIPPED -> "moved from " + run.time().toLocalTime() + " by the clock change";
            case REPEATED -> "repeated by the clock change: the " + pass + " of two runs";
            case FIRST_PASS, SECOND_PASS -> "the clock change repeats this time; it runs in the " + pass + " pass only";
        };
    }

    /** Where the dialects part within a listing of this many times, which ends at this one. */
    public List<ClockDisagreement> disagreements(Instant last, long shown) {
        // Just beyond the last time that there is, another dialect may have one more.
        Duration beyond = shown < count ? AgreedSchedule.REACH : Duration.ZERO;
        return forward
                ? agreed.disagreements(from().plusNanos(1), last.plus(beyond).plusNanos(1))
                : agreed.disagreements(last.minus(beyond), from());
    }

    @Override
    public void json(JsonGenerator json) {
        json.writeStringProperty("expression", agreed.text());
        fields(json);
    }

    void fields(JsonGenerator json) {
        Schedule schedule = schedule();
        Cron cron = agreed.cron();
        if (cron == null) {
            json.writeStringProperty("schedule", schedule.toString());
        }
        // Where several dialects agree, only the times can tell whether the answer may bear the name of the first.
        boolean oneDialect = cron == null || cron.readIn().size() == 1;
        if (oneDialect) {
            Json.label(json, cron, true);
        }
        json.writeStringProperty("zone", zone().getId());
        json.writeArrayPropertyStart("times");
        boolean marked = false;
        long shown = 0;
        Instant last = from();
        for (Instant time; shown < count && (time = following(last)) != null; shown++, last = time) {
            json.writeString(Stamps.iso(time, zone()));
            marked |= schedule.clockChangeAt(time).isPresent();
        }
        json.writeEndArray();
        if (marked) {
            clockChanges(json);
        }
        List<ClockDisagreement> disagreements = disagreements(last, shown);
        if (cron != null && !oneDialect) {
            Json.label(json, cron, ClockDisagreement.allFollow(disagreements, cron.notation()));
        }
        ClockDisagreement.json(json, disagreements);
        if (limit != null) {
            Failure.of(limit).json(json);
        }
    }

    @Override
    public int status() {
        return limit == null ? 0 : Failure.NO;
    }

    /** Walking the times again keeps the memory flat. */
    private void clockChanges(JsonGenerator json) {
        json.writeArrayPropertyStart("clockChanges");
        long shown = 0;
        for (Instant time = from(); shown < count && (time = following(time)) != null; shown++) {
            AffectedRun run = schedule().clockChangeAt(time).orElse(null);
            if (run != null) {
                json.writeStartObject();
                json.writeStringProperty("time", Stamps.iso(time, zone()));
                json.writeStringProperty("effect", Json.word(run.effect()));
                json.writeStringProperty("message", mark(run, time));
                json.writeEndObject();
            }
        }
        json.writeEndArray();
    }
}
