package dev.cronglot.benchmarks;

import dev.cronglot.Cron;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.springframework.scheduling.support.CronExpression;

/** From one {@code ZonedDateTime} to the next. */
public class NextZoned extends Cycling {
    @Param({"CRONGLOT", "SPRING"})
    public Library library = Library.CRONGLOT;

    @Param({"UTC", "America/New_York"})
    public String zone = "UTC";

    private Object[] crons = {};
    private ZonedDateTime[] starts = {};

    @Setup
    public void prepare() {
        ZoneId zoneId = ZoneId.of(zone);
        crons = prepared(Workload.EVERYDAY, library::parse).toArray();
        starts = Workload.starts().stream().map(start -> start.atZone(zoneId)).toArray(ZonedDateTime[]::new);
    }

    @Benchmark
    public @Nullable Object everyday() {
        int i = advance();
        return crons[i] instanceof Cron cron ? cron.next(starts[i]) : ((CronExpression) crons[i]).next(starts[i]);
    }
}
