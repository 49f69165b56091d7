package dev.cronglot.benchmarks;

import dev.cronglot.Cron;
import dev.cronglot.Dialect;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jol.info.GraphLayout;

/** Compares the libraries' answers, times them in one run, and prints each time beside ours. */
public final class Benchmarks {
    private Benchmarks() {}

    public static void main(String[] args) throws Exception {
        switch (args.length == 0 ? "" : args[0]) {
            case "scheduler" -> Schedulers.run();
            case "runner" -> Runners.run();
            case "interfaces" -> Interfaces.run();
            default -> library(new ArrayList<>(List.of(args)));
        }
    }

    private static void library(List<String> arguments) throws Exception {
        boolean mixed = arguments.remove("--mixed");
        compareAnswers();
        printFootprint();
        CommandLineOptions given = new CommandLineOptions(arguments.toArray(new String[0]));
        print(new Runner(new OptionsBuilder()
                        .parent(given)
                        .mode(Mode.AverageTime)
                        .timeUnit(TimeUnit.NANOSECONDS)
                        .forks(given.getForkCount().orElse(1))
                        .warmupIterations(4)
                        .warmupTime(TimeValue.milliseconds(500))
                        .measurementIterations(5)
                        .measurementTime(TimeValue.milliseconds(400))
                        .jvmArgsPrepend("-Dmixed=" + mixed, "-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch")
                        .addProfiler(GCProfiler.class)
                        .verbosity(given.verbosity().orElse(VerboseMode.SILENT))
                        .shouldFailOnError(true)
                        .build())
                .run());
    }

    private static void compareAnswers() {
        for (String zone : List.of("UTC", "America/New_York")) {
            StringBuilder line =
                    new StringBuilder("Answers of " + Workload.SIZE + " that differ from ours in " + zone + ":");
            for (Library library : List.of(Library.values()).subList(1, Library.values().length)) {
                long differing = Next.disagreements(library, ZoneId.of(zone));
                if (library == Library.QUARTZ && zone.equals("UTC") && differing > 0) {
                    throw new IllegalStateException("Quartz disagrees with our reading of its own dialect");
                }
                line.append(' ').append(library).append(' ').append(differing);
            }
            System.out.println(line);
        }
    }

    private static void printFootprint() {
        long largest = Stream.of(Workload.EVERYDAY, Workload.SPECIAL_DAYS, List.of("0 15 10 ? * 6L 2002/3"))
                .flatMap(List::stream)
                .mapToLong(Benchmarks::footprint)
                .max()
                .orElseThrow();
        System.out.println("Largest parsed expression, besides its text: " + largest + " bytes");
    }

    /** What a second copy adds to the first, which leaves out the text and the constants that they share. */
    private static long footprint(String text) {
        Cron first = Cron.parse(text, Dialect.QUARTZ);
        return GraphLayout.parseInstance(first, Cron.parse(text, Dialect.QUARTZ))
                        .totalSize()
                - GraphLayout.parseInstance(first).totalSize();
    }

    private static void print(Collection<RunResult> results) {
        Map<String, Double> ours = new TreeMap<>();
        Map<String, List<RunResult>> groups = new TreeMap<>();
        for (RunResult result : results) {
            BenchmarkParams params = result.getParams();
            String zone = params.getParam("zone");
            String name =
                    params.getBenchmark().replace("dev.cronglot.benchmarks.", "") + (zone == null ? "" : " " + zone);
            groups.computeIfAbsent(name, key -> new ArrayList<>()).add(result);
            ours.putIfAbsent(name, result.getPrimaryResult().getScore());
        }
        System.out.printf("%n%-38s %-11s %10s %8s %8s %7s%n", "benchmark", "library", "ns", "error", "bytes", "ratio");
        groups.forEach((name, group) -> {
            for (RunResult result : group) {
                String library = result.getParams().getParam("library");
                Result<?> time = result.getPrimaryResult();
                Result<?> bytes = result.getSecondaryResults().get("gc.alloc.rate.norm");
                System.out.printf(
                        Locale.ROOT,
                        "%-38s %-11s %10.1f %8.1f %8.0f %7.1f%n",
                        name,
                        library == null ? Library.CRONGLOT : library,
                        time.getScore(),
                        time.getScoreError(),
                        bytes == null ? Double.NaN : bytes.getScore(),
                        time.getScore() / ours.getOrDefault(name, Double.NaN));
            }
        });
    }
}
