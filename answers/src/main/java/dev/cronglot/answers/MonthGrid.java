package dev.cronglot.answers;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.cronglot.Cron;
import dev.cronglot.Schedule;
import java.io.IOException;
import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A month, with the number of runs on each day. */
public record MonthGrid(AgreedSchedule agreed, YearMonth month) implements Answer {
    /** With no month, it is the present one in the schedule's zone. */
    static MonthGrid of(String text, Request request, @Nullable YearMonth month) {
        AgreedSchedule agreed = AgreedSchedule.of(request.cron(text), request);
        return new MonthGrid(
                agreed,
                month == null
                        ? YearMonth.from(request.now().atZone(agreed.schedule().zone()))
                        : month);
    }

    public Schedule schedule() {
        return agreed.schedule();
    }

    /** Where the dialects part in this month. */
    public List<ClockDisagreement> disagreements() {
        ZoneId zone = schedule().zone();
        return agreed.disagreements(
                month.atDay(1).atStartOfDay(zone).toInstant(),
                month.plusMonths(1).atDay(1).atStartOfDay(zone).toInstant());
    }

    /** The number of runs on each day. */
    public long[] counts() {
        return counts(schedule());
    }

    private long[] counts(Schedule schedule) {
        long[] counts = new long[month.lengthOfMonth()];
        Instant start = month.atDay(1).atStartOfDay(schedule.zone()).toInstant();
        for (int day = 0; day < counts.length; day++) {
            Instant end = month.atDay(day + 1)
                    .plusDays(1)
                    .atStartOfDay(schedule.zone())
                    .toInstant();
            counts[day] = schedule.count(start, end);
            start = end;
        }
        return counts;
    }

    @Override
    public void json(JsonGenerator json) throws IOException {
        long[] counts = counts();
        Cron cron = schedule().cron();
        List<ClockDisagreement> disagreements = disagreements();
        json.writeStringField("expression", cron.text());
        Json.label(json, cron, disagreements.isEmpty() || Arrays.equals(counts, counts(agreed.in(cron.notation()))));
        json.writeStringField("zone", schedule().zone().getId());
        json.writeStringField("month", month.toString());
        json.writeNumberField("firstWeekday", month.atDay(1).getDayOfWeek().getValue());
        json.writeFieldName("counts");
        json.writeArray(counts, 0, counts.length);
        ClockDisagreement.json(json, disagreements);
    }
}
