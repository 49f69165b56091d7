package dev.cronglot.benchmarks;

import dev.cronglot.Schedule;
import java.time.Instant;
import java.time.ZoneId;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/** The time for each firing in a list of an everyday expression's: through our stream, and through JobRunr's loop. */
public class Listings extends Cycling {
    private static final int LENGTH = 100;

    @Param({"CRONGLOT", "JOBRUNR"})
    public Library library = Library.CRONGLOT;

    @Param({"UTC", "America/New_York"})
    public String zone = "UTC";

    private ZoneId zoneId = ZoneId.of("UTC");
    private Object[] schedules = {};
    private Instant[] starts = {};

    @Setup
    public void prepare() {
        zoneId = ZoneId.of(zone);
        schedules = prepared(Workload.EVERYDAY, text -> library.prepare(text, zoneId))
                .toArray();
        starts = Workload.starts().toArray(starts);
    }

    @Benchmark
    @OperationsPerInvocation(LENGTH)
    public void everyday(Blackhole sink) {
        int i = advance();
        if (schedules[i] instanceof Schedule ours) {
            ours.after(starts[i]).limit(LENGTH).forEach(sink::consume);
            return;
        }
        Object time = starts[i];
        for (int listed = 0; listed < LENGTH; listed++) {
            time = library.next(schedules[i], time, zoneId);
            sink.consume(time);
        }
    }
}
