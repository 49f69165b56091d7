package dev.cronglot.cli.answer;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.cronglot.Schedule;
import dev.cronglot.text.Prose;
import java.io.IOException;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A month, with the number of runs on each day. */
public record MonthGrid(Schedule schedule, YearMonth month) implements Answer {
    private long[] counts() {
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
    public void print(Terminal out, Terminal err) {
        long[] counts = counts();
        out.line(out.strong(Prose.name(month.getMonth()) + " " + month.getYear()) + " in " + schedule.zone() + ": "
                + Prose.count(LongStream.of(counts).sum(), "run"));
        int width = Long.toString(LongStream.of(counts).max().orElse(0)).length() + 5;
        List<String> cells = new ArrayList<>();
        Stream.of(DayOfWeek.values()).forEach(day -> cells.add(Stamps.weekday(day) + " ".repeat(width - 3)));
        cells.addAll(Collections.nCopies(month.atDay(1).getDayOfWeek().ordinal(), ""));
        for (int day = 1; day <= counts.length; day++) {
            String date = (day < 10 ? " " : "") + day;
            cells.add(
                    counts[day - 1] == 0
                            ? out.faint(date)
                            : out.strong(date) + out.caution(" (" + counts[day - 1] + ")"));
        }
        cells.addAll(Collections.nCopies(Math.floorMod(-cells.size(), 7), ""));
        out.table(
                "",
                IntStream.range(0, cells.size() / 7)
                        .mapToObj(week -> cells.subList(week * 7, week * 7 + 7))
                        .toList());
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
