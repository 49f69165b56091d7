package dev.cronglot.benchmarks;

import dev.cronglot.testing.Postgres;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Real runner processes, alone and as a cluster of three. Each job prints the time, which gives its lateness. Linux only. */
final class Runners {
    private static final int WARM_UP = 15;
    private static final int SECONDS = 20;
    private static final Pattern START = Pattern.compile("\"event\":\"start\".*\"run\":(\\d+),\"due\":\"([^\"]+)\"");
    private static final Pattern OUTPUT =
            Pattern.compile("\"event\":\"output\"(?=.*\"run\":(\\d+)).*\"message\":\"(\\d+)\"");

    private Runners() {}

    static void run() throws Exception {
        suite("alone", 1, List.of());
        measure(
                "alone, 1,000 jobs that sleep at once",
                1,
                List.of(),
                1000,
                job -> "*/20 * * * * * date +\\%s\\%3N; sleep 8 #" + job);
        try (Postgres postgres = Postgres.create()) {
            suite("3 nodes", 3, List.of("--cluster", postgres.url()));
        }
    }

    private static void suite(String name, int nodes, List<String> options) throws Exception {
        String command = " * * * * * date +\\%s\\%3N #";
        measure(name + ", 1 job each second", nodes, options, 1, job -> "*" + command + job);
        measure(name + ", 1,000 jobs spread over each minute", nodes, options, 1000, job -> job % 60 + command + job);
        measure(name + ", 1,000 jobs each second", nodes, options, 1000, job -> "*" + command + job);
    }

    private static void measure(String name, int count, List<String> options, int jobs, IntFunction<String> line)
            throws Exception {
        Path crontab = Files.writeString(
                Files.createTempFile("cronglot", ".cron"),
                IntStream.range(0, jobs)
                        .mapToObj(line)
                        .collect(Collectors.joining("\n", "CRONGLOT_DIALECT=spring\n", "\n")));
        Map<Process, Path> nodes = new HashMap<>();
        for (int node = 0; node < count; node++) {
            List<String> command = new ArrayList<>(List.of("./cronglot", "run", "--json", crontab.toString()));
            command.addAll(options);
            Path log = Files.createTempFile("cronglot", ".log");
            nodes.put(new ProcessBuilder(command).redirectOutput(log.toFile()).start(), log);
        }
        long from = (System.currentTimeMillis() / 1000 + WARM_UP) * 1000;
        Thread.sleep((WARM_UP + SECONDS + 1) * 1000L);
        long resident = 0;
        for (Process node : nodes.keySet()) {
            resident = Math.max(resident, Figures.status(node, "VmHWM"));
            node.destroy();
        }
        List<Long> lateness = new ArrayList<>();
        for (Map.Entry<Process, Path> node : nodes.entrySet()) {
            node.getKey().waitFor();
            lateness.addAll(lateness(node.getValue(), from));
            Files.delete(node.getValue());
        }
        Files.delete(crontab);
        Figures.print(
                "%-46s %5.0f runs/s; lateness median %5.0f ms, p99 %5.0f ms; peak %d MB resident",
                name,
                lateness.size() / (double) SECONDS,
                Figures.percentile(lateness.stream().mapToDouble(Long::doubleValue), 0.5),
                Figures.percentile(lateness.stream().mapToDouble(Long::doubleValue), 0.99),
                resident >> 10);
    }

    private static List<Long> lateness(Path log, long from) throws IOException {
        Map<String, Long> due = new HashMap<>();
        List<Long> lateness = new ArrayList<>();
        for (String line : Files.readAllLines(log)) {
            Matcher start = START.matcher(line);
            Matcher output = OUTPUT.matcher(line);
            if (start.find()) {
                due.put(start.group(1), Instant.parse(start.group(2)).toEpochMilli());
            } else if (output.find()) {
                long ran = Long.parseLong(output.group(2));
                if (ran >= from && ran < from + SECONDS * 1000) {
                    lateness.add(ran - due.getOrDefault(output.group(1), 0L));
                }
            }
        }
        return lateness;
    }
}
