package dev.cronglot.answers;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.cronglot.Schedule;
import java.io.IOException;
import java.time.Instant;
import java.time.YearMonth;

/** A month, with the number of runs on each day. */
public record MonthGrid(Schedule schedule, YearMonth month) implements Answer {
    /** The number of runs on each day. */
    public long[] counts() {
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
        Json.source(json, schedule.cron());
        json.writeStringField("zone", schedule.zone().getId());
        json.writeStringField("month", month.toString());
        json.writeNumberField("firstWeekday", month.atDay(1).getDayOfWeek().getValue());
        json.writeFieldName("counts");
        json.writeArray(counts, 0, counts.length);
    }
}
