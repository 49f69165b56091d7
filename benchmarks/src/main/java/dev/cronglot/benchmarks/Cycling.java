package dev.cronglot.benchmarks;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A benchmark that takes the next of its inputs on each call. */
@State(Scope.Thread)
public abstract class Cycling {
    private int index;

    @Setup
    public void mix() {
        Workload.useEverythingIfAsked();
    }

    final int advance() {
        return index++ & (Workload.SIZE - 1);
    }

    /** The expressions in their random order, each prepared once. */
    static <T> List<T> prepared(List<String> expressions, Function<String, T> prepare) {
        Map<String, T> once = new HashMap<>();
        return Workload.shuffled(expressions).stream()
                .map(text -> once.computeIfAbsent(text, prepare))
                .toList();
    }
}
