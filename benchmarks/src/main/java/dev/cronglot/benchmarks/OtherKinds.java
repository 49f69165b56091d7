package dev.cronglot.benchmarks;

import dev.cronglot.Schedule;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** The schedules that cron cannot say, in New York. The intervals start some 2,000 years before the questions. */
public class OtherKinds extends Cycling {
    private static final ZoneId NEW_YORK = ZoneId.of("America/New_York");
    private static final Duration TEN_YEARS = Duration.ofDays(3652);
    private static final List<String> ENGLISH = List.of(
            "every weekday at 9:30am",
            "every 15 minutes from 9am to 5pm",
            "on the first Monday of each month at 10",
            "every 2 weeks on Monday and Thursday at 09:00 starting 2027-01-04 until 2027-06-30",
            "at 18:00 on the last day of every month except weekends moved earlier in Europe/Paris",
            "unix(0 9 * * 1) in UTC");

    private Schedule[] elapsed = {};
    private Schedule[] calendar = {};
    private Schedule[] dropped = {};
    private Schedule[] moved = {};
    private Schedule[] unions = {};
    private String[] texts = {};
    private Instant[] starts = {};

    @Setup
    public void prepare() {
        elapsed = parsed(
                Stream.of("90 minutes", "7 seconds", "36 hours").map(step -> "every " + step + " starting 0027-01-04"));
        calendar = parsed(Stream.of("3 days", "2 weeks on Mon and Thu", "5 months")
                .map(step -> "every " + step + " at 9 starting 0027-01-04"));
        dropped = parsed(Workload.EVERYDAY.stream().map(text -> "quartz(" + text + ") except holidays of US"));
        moved = parsed(Workload.EVERYDAY.stream()
                .map(text -> "quartz(" + text + ") except weekends and holidays of US moved later"));
        unions = parsed(
                Workload.EVERYDAY.stream().map(text -> "quartz(" + text + ") or every 50 hours starting 2020-01-01"));
        texts = Workload.shuffled(ENGLISH).toArray(texts);
        starts = Workload.starts().toArray(starts);
    }

    private static Schedule[] parsed(Stream<String> texts) {
        return prepared(texts.toList(), text -> Schedule.parse(text, NEW_YORK)).toArray(new Schedule[0]);
    }

    private Object next(Schedule[] schedules) {
        int i = advance();
        return schedules[i].next(starts[i]);
    }

    private long countTenYears(Schedule[] schedules) {
        int i = advance();
        return schedules[i].count(starts[i], starts[i].plus(TEN_YEARS));
    }

    @Benchmark
    public Object elapsedNext() {
        return next(elapsed);
    }

    @Benchmark
    public long elapsedCount() {
        return countTenYears(elapsed);
    }

    @Benchmark
    public Object calendarNext() {
        return next(calendar);
    }

    @Benchmark
    public long calendarCount() {
        return countTenYears(calendar);
    }

    @Benchmark
    public Object holidaysNext() {
        return next(dropped);
    }

    @Benchmark
    public Object holidaysMovedNext() {
        return next(moved);
    }

    @Benchmark
    public Object unionNext() {
        return next(unions);
    }

    @Benchmark
    public Object shortestGapInTenYears() {
        int i = advance();
        return dropped[i].shortestGap(starts[i], starts[i].plus(TEN_YEARS));
    }

    @Benchmark
    public Object parse() {
        return Schedule.parse(texts[advance()], NEW_YORK);
    }
}
