package dev.cronglot.cli.terminal;

import dev.cronglot.answers.MonthGrid;
import dev.cronglot.answers.Stamps;
import dev.cronglot.text.Prose;
import java.time.DayOfWeek;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A month as a grid of weeks. */
final class CalendarText {
    private CalendarText() {}

    static void print(MonthGrid grid, Terminal out, Terminal err) {
        YearMonth month = grid.month();
        long[] counts = grid.counts().stream().mapToLong(Long::longValue).toArray();
        out.line(out.strong(Prose.name(month.getMonth()) + " " + month.getYear()) + " in "
                + grid.schedule().zone() + ": "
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
        TimesText.disagreements(grid.disagreements(), err, "");
    }
}
