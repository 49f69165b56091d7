package dev.cronglot.answers;

import dev.cronglot.Cron;
import dev.cronglot.Schedule;
import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/** A month, with the number of runs on each day. */
public record MonthGrid(AgreedSchedule agreed, YearMonth month, List<Long> counts) implements Answer {
    /** With no month, it is the present one in the schedule's zone. */
    static MonthGrid of(String text, Request request, @Nullable YearMonth month) {
        AgreedSchedule agreed = AgreedSchedule.of(text, request);
        return of(
                agreed,
                month == null
                        ? YearMonth.from(request.now().atZone(agreed.schedule().zone()))
                        : month);
    }

    static MonthGrid of(AgreedSchedule agreed, YearMonth month) {
        return new MonthGrid(agreed, month, counts(agreed.schedule(), month));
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

    private static List<Long> counts(Schedule schedule, YearMonth month) {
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
        return LongStream.of(counts).boxed().toList();
    }

    @Override
    public void json(JsonGenerator json) {
        Cron cron = agreed.cron();
        List<ClockDisagreement> disagreements = disagreements();
        json.writeStringProperty("expression", agreed.text());
        Json.label(
                json,
                cron,
                cron == null || disagreements.isEmpty() || counts.equals(counts(agreed.in(cron.notation()), month)));
        json.writeStringProperty("zone", schedule().zone().getId());
        json.writeStringProperty("month", month.toString());
        json.writeNumberProperty("firstWeekday", month.atDay(1).getDayOfWeek().getValue());
        json.writeName("counts");
        json.writeArray(counts.stream().mapToLong(Long::longValue).toArray(), 0, counts.size());
        ClockDisagreement.json(json, disagreements);
    }
}
