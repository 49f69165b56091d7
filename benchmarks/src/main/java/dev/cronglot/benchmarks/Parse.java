package dev.cronglot.benchmarks;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Parsing, with no cache of results in any library. */
public class Parse extends Cycling {
    @Param
    public Library library = Library.CRONGLOT;

    private String[] texts = {};

    @Setup
    public void prepare() {
        texts = prepared(Workload.EVERYDAY, library::spell).toArray(texts);
    }

    @Benchmark
    public Object everyday() {
        return library.parse(texts[advance()]);
    }
}
