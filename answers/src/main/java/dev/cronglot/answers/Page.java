package dev.cronglot.answers;

import dev.cronglot.Cron;
import dev.cronglot.CronParseException;
import dev.cronglot.Dialect;
import dev.cronglot.Schedule;
import dev.cronglot.ScheduleText;
import dev.cronglot.calendar.CronPattern;
import dev.cronglot.explain.Explainer;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.Month;
import java.time.YearMonth;
import java.time.temporal.ChronoUnit;
import java.util.BitSet;
import java.util.List;
import tools.jackson.core.JsonGenerator;

/** All that the page shows for one text, in one answer, so that its parts can never be of different keystrokes. */
record Page(String text, Request asked, Explainer explainer, int year) implements Answer {
    @Override
    public void json(JsonGenerator json) {
        Request unnamed = asked.withZoneUnnamed();
        if (asked.dialect() == null
                && ScheduleText.resembles(text)
                && Cron.readings(text).isEmpty()) {
            scheduleText(json, unnamed);
            return;
        }
        Cron cron = null;
        Dialect dialect;
        try {
            cron = unnamed.read(text);
            dialect = cron.dialect();
        } catch (CronParseException error) {
            dialect = error.dialect().orElseGet(() -> error.validIn().getFirst());
        }
        // The menu's zone stays from one text to the next, so it is no conflict with one in the text.
        Request request = cron != null && cron.zone().isPresent() ? unnamed : asked;
        Json.nested(json, "overview", Failure.orAnswer(text, found -> Overview.of(found, request, explainer)));
        json.writeStringProperty("dialect", dialect.toString());
        json.writeStringProperty("layout", dialect.grammar().layout());
        new FieldGuide(text, dialect, cron).json(json);
        platforms(json, request, cron != null);
        if (cron != null && !cron.needsJobName()) {
            months(json, AgreedSchedule.of(cron, request));
            minutes(json, minutesOfDay(cron));
        }
    }

    /** No platform reads English, so it has no fields and no readings, but it has conversions and a calendar. */
    private void scheduleText(JsonGenerator json, Request unnamed) {
        ScheduleText words = null;
        try {
            words = unnamed.scheduleText(text);
        } catch (CronParseException error) {
            // The overview says why.
        }
        Request request = words != null && words.zone().isPresent() ? unnamed : asked;
        Answer overview = Failure.orAnswer(text, found -> Overview.of(found, request, explainer));
        Json.nested(json, "overview", overview);
        Json.strings(json, "fields", List.of());
        platforms(json, request, words != null);
        if (overview instanceof TextOverview valid
                && valid.times() != null
                && valid.times().limit().isEmpty()) {
            AgreedSchedule agreed = valid.times().agreed();
            months(json, agreed);
            minutes(json, comingMinutes(agreed.schedule(), request.now()));
        }
    }

    private void months(JsonGenerator json, AgreedSchedule agreed) {
        json.writeNumberProperty("year", year);
        json.writeArrayPropertyStart("months");
        for (Month month : Month.values()) {
            Json.nested(json, null, Failure.orAnswer(text, found -> MonthGrid.of(agreed, YearMonth.of(year, month))));
        }
        json.writeEndArray();
    }

    private void platforms(JsonGenerator json, Request request, boolean converts) {
        json.writeArrayPropertyStart("platforms");
        for (Dialect dialect : Dialect.values()) {
            json.writeStartObject();
            json.writeStringProperty("name", dialect.toString());
            Json.nested(
                    json,
                    "reading",
                    Failure.orAnswer(
                            text,
                            found -> Sentence.of(
                                    request.withZoneUnnamed().in(dialect).cron(found), explainer)));
            if (converts) {
                Json.nested(
                        json,
                        "conversion",
                        Failure.orAnswer(text, found -> Converted.of(found, request, dialect, null)));
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    /** The minutes of the day in which it fires on some day. */
    private static BitSet minutesOfDay(Cron cron) {
        BitSet minutes = new BitSet();
        for (CronPattern pattern : cron.patterns()) {
            for (int hour : pattern.isEmpty() ? List.<Integer>of() : pattern.hours()) {
                pattern.minutes().forEach(minute -> minutes.set(hour * 60 + minute));
            }
        }
        return minutes;
    }

    /** Those of its coming runs, within a year and as far as a week of every minute would reach. */
    private static BitSet comingMinutes(Schedule schedule, Instant now) {
        BitSet minutes = new BitSet();
        Instant time = schedule.next(now).orElse(null);
        Schedule coming = time == null ? schedule : schedule.until(time.plus(Duration.ofDays(366)));
        for (int seen = 0; time != null && seen < 7 * 1440; seen++) {
            minutes.set(LocalTime.ofInstant(time, schedule.zone()).toSecondOfDay() / 60);
            time = coming.next(time.truncatedTo(ChronoUnit.MINUTES).plusSeconds(59))
                    .orElse(null);
        }
        return minutes;
    }

    private static void minutes(JsonGenerator json, BitSet minutesOfDay) {
        json.writeArrayPropertyStart("minutesByHour");
        for (int hour = 0; hour < 24; hour++) {
            int[] minutes = minutesOfDay.get(hour * 60, hour * 60 + 60).stream().toArray();
            json.writeArray(minutes, 0, minutes.length);
        }
        json.writeEndArray();
    }
}
