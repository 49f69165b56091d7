package dev.cronglot.benchmarks;

import dev.cronglot.Cron;
import dev.cronglot.Dialect;
import dev.cronglot.convert.Comparison;
import dev.cronglot.lint.Linter;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** Comparing and checking, which the peers lack. */
public class Analysis extends Cycling {
    private final Linter linter =
            Linter.using(Clock.fixed(Instant.parse("2027-01-02T12:00:00Z"), ZoneId.of("America/New_York")));
    private Cron[] crons = {};

    @Setup
    public void prepare() {
        List<String> texts = Stream.of(Workload.EVERYDAY, Workload.SPECIAL_DAYS, List.of("0 15 10 ? * 6L 2030-2035"))
                .flatMap(List::stream)
                .toList();
        crons = prepared(texts, text -> Cron.parse(text, Dialect.QUARTZ)).toArray(crons);
    }

    @Benchmark
    public Object compare() {
        return Comparison.of(crons[advance()], crons[advance()]).relation();
    }

    @Benchmark
    public Object check() {
        return linter.check(crons[advance()]);
    }
}
