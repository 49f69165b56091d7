package dev.cronglot.benchmarks;

import dev.cronglot.Cron;
import dev.cronglot.Dialect;
import dev.cronglot.Schedule;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** Our other searches, which most peers lack. */
public class Search extends Cycling {
    private static final ZoneId UTC = ZoneId.of("UTC");
    private static final ZoneId NEW_YORK = ZoneId.of("America/New_York");
    private static final Duration TEN_YEARS = Duration.ofDays(3652);

    private final Schedule rare = Cron.parse("0 0 29 2 */7").in(NEW_YORK);
    private final Schedule impossible = Cron.parse("0 0 30 2 *").in(NEW_YORK);
    private final Schedule everySecond = Cron.parse("* * * * * *").in(NEW_YORK);
    private Schedule[] everyday = {};
    private Schedule[] special = {};
    private Instant[] starts = {};

    @Setup
    public void prepare() {
        everyday = inUtc(Workload.EVERYDAY);
        special = inUtc(Workload.SPECIAL_DAYS);
        starts = Workload.starts().toArray(starts);
    }

    private static Schedule[] inUtc(List<String> expressions) {
        return prepared(expressions, text -> Cron.parse(text, Dialect.QUARTZ).in(UTC))
                .toArray(new Schedule[0]);
    }

    @Benchmark
    public Object previous() {
        int i = advance();
        return everyday[i].previous(starts[i]);
    }

    @Benchmark
    public Object specialDays() {
        int i = advance();
        return special[i].next(starts[i]);
    }

    @Benchmark
    public Object rareDate() {
        return rare.next(starts[advance()]);
    }

    @Benchmark
    public Object impossibleDate() {
        return impossible.next(starts[advance()]);
    }

    @Benchmark
    public long countTenYears() {
        Instant start = starts[advance()];
        return everySecond.count(start, start.plus(TEN_YEARS));
    }
}
