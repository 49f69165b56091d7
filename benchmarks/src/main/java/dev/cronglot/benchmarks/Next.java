package dev.cronglot.benchmarks;

import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The next firing of an everyday expression. */
public class Next extends Cycling {
    @Param
    public Library library = Library.CRONGLOT;

    @Param({"UTC", "America/New_York"})
    public String zone = "UTC";

    private ZoneId zoneId = ZoneId.of("UTC");
    private Object[] schedules = {};
    private Object[] starts = {};

    @Setup
    public void prepare() {
        zoneId = ZoneId.of(zone);
        schedules = prepared(Workload.EVERYDAY, text -> library.prepare(text, zoneId))
                .toArray();
        starts = Workload.starts().stream()
                .map(start -> library.start(start, zoneId))
                .toArray();
    }

    @Benchmark
    public Object everyday() {
        int i = advance();
        return library.next(schedules[i], starts[i], zoneId);
    }

    /** How many of a library's answers on the timed inputs differ from ours. */
    static long disagreements(Library library, ZoneId zone) {
        List<Object> theirs = prepared(Workload.EVERYDAY, text -> library.prepare(text, zone));
        List<Object> ours = prepared(Workload.EVERYDAY, text -> Library.CRONGLOT.prepare(text, zone));
        List<Instant> starts = Workload.starts();
        long count = 0;
        for (int i = 0; i < Workload.SIZE; i++) {
            long their = Library.second(library.next(theirs.get(i), library.start(starts.get(i), zone), zone));
            count += their == Library.second(Library.CRONGLOT.next(ours.get(i), starts.get(i), zone)) ? 0 : 1;
        }
        return count;
    }
}
