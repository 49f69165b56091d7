package dev.cronglot.answers;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.cronglot.Cron;
import dev.cronglot.CronParseException;
import dev.cronglot.Dialect;
import dev.cronglot.calendar.CronPattern;
import dev.cronglot.explain.Explainer;
import java.io.IOException;
import java.time.Month;
import java.time.YearMonth;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** All that the page shows for one text, in one answer, so that its parts can never be of different keystrokes. */
record Page(String text, Request asked, Explainer explainer, int year) implements Answer {
    @Override
    public void json(JsonGenerator json) throws IOException {
        Request unnamed = asked.withZoneUnnamed();
        Cron cron = null;
        Dialect dialect;
        try {
            cron = unnamed.read(text);
            dialect = cron.dialect();
        } catch (CronParseException error) {
            dialect = error.dialect().orElseGet(() -> error.validIn().get(0));
        }
        // The menu's zone stays from one text to the next, so it is no conflict with one in the text.
        Request request = cron != null && cron.zone().isPresent() ? unnamed : asked;
        Json.nested(json, "overview", Failure.orAnswer(text, found -> Overview.of(found, request, explainer)));
        json.writeStringField("dialect", dialect.toString());
        json.writeStringField("layout", dialect.grammar().layout());
        new FieldGuide(text, dialect, cron).json(json);
        platforms(json, request, cron);
        if (cron != null && !cron.needsJobName()) {
            json.writeNumberField("year", year);
            json.writeArrayFieldStart("months");
            for (Month month : Month.values()) {
                Json.nested(json, null, new MonthGrid(AgreedSchedule.of(cron, request), YearMonth.of(year, month)));
            }
            json.writeEndArray();
            minutes(json, cron);
        }
    }

    private void platforms(JsonGenerator json, Request request, @Nullable Cron own) throws IOException {
        json.writeArrayFieldStart("platforms");
        for (Dialect dialect : Dialect.values()) {
            json.writeStartObject();
            json.writeStringField("name", dialect.toString());
            Json.nested(
                    json,
                    "reading",
                    Failure.orAnswer(
                            text,
                            found -> new Sentence(
                                    request.withZoneUnnamed().in(dialect).cron(found), explainer)));
            if (own != null) {
                Json.nested(
                        json,
                        "conversion",
                        Failure.orAnswer(text, found -> Converted.of(found, request, dialect, null)));
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    /** For each hour, the minutes in which it fires on some day. */
    private static void minutes(JsonGenerator json, Cron cron) throws IOException {
        json.writeArrayFieldStart("minutesByHour");
        for (int hour = 0; hour < 24; hour++) {
            BitSet minutes = new BitSet();
            for (CronPattern pattern : cron.patterns()) {
                if (!pattern.isEmpty() && pattern.hours().contains(hour)) {
                    pattern.minutes().forEach(minutes::set);
                }
            }
            json.writeArray(minutes.stream().toArray(), 0, minutes.cardinality());
        }
        json.writeEndArray();
    }
}
