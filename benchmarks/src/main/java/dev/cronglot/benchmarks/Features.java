package dev.cronglot.benchmarks;

import com.cronutils.descriptor.CronDescriptor;
import com.cronutils.mapper.CronMapper;
import dev.cronglot.Cron;
import dev.cronglot.Dialect;
import dev.cronglot.convert.Conversion;
import dev.cronglot.explain.Explainer;
import java.util.Locale;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Explaining and converting, from a parsed expression to text. */
public class Features extends Cycling {
    @Param({"CRONGLOT", "CRON_UTILS"})
    public Library library = Library.CRONGLOT;

    private final Explainer explainer = Explainer.in(Locale.ENGLISH);
    private final CronDescriptor descriptor = CronDescriptor.instance(Locale.ENGLISH);
    private final CronMapper mapper = CronMapper.fromQuartzToUnix();
    private Object[] crons = {};
    private Object[] convertible = {};

    @Setup
    public void prepare() {
        crons = prepared(Workload.EVERYDAY, library::parse).toArray();
        // cron-utils drops seconds, where we refuse.
        convertible = prepared(
                        Workload.EVERYDAY.stream()
                                .filter(text -> text.startsWith("0 "))
                                .toList(),
                        library::parse)
                .toArray();
    }

    @Benchmark
    public String explain() {
        Object parsed = crons[advance()];
        return parsed instanceof Cron cron
                ? explainer.explain(cron)
                : descriptor.describe((com.cronutils.model.Cron) parsed);
    }

    @Benchmark
    public String convert() {
        Object parsed = convertible[advance()];
        return parsed instanceof Cron cron
                ? Conversion.of(cron, Dialect.UNIX).results().getFirst().text()
                : mapper.map((com.cronutils.model.Cron) parsed).asString();
    }
}
