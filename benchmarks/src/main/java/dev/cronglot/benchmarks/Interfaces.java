package dev.cronglot.benchmarks;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Each feature through the command line, standard input and the JSON API, on inputs that no other benchmark has. */
final class Interfaces {
    private Interfaces() {}

    /** What a start is compared with. */
    static final class Hello {
        private Hello() {}

        public static void main(String[] args) {
            System.out.println("hello");
        }
    }

    static void run() throws Exception {
        Path folder = Files.createTempDirectory("cronglot");
        Path input = folder.resolve("input");
        starts(Files.writeString(input, "*/5 * * * * true\n"));
        for (int lines : List.of(100_000, 1_000_000)) {
            for (String prefix : List.of("", "0 ")) {
                Files.write(input, expressions(lines).map(prefix::concat).toList());
                for (String command :
                        List.of("next - -n 1", "prev - -n 1", "explain -", "check -", "convert - --to aws")) {
                    Figures.print(
                            "%,9d lines of %d fields | %-20s %6.2f s",
                            lines,
                            prefix.isEmpty() ? 5 : 6,
                            command,
                            seconds(cronglot(command + " --json", "-Xmx64m").redirectInput(input.toFile())));
                }
            }
        }
        conversions(input);
        english(input);
        Figures.print(
                "next -n 1000000, in a 16 MB heap %6.2f s", seconds(cronglot("next @hourly -n 1000000", "-Xmx16m")));
        for (int jobs : List.of(10_000, 100_000, 400_000)) {
            Files.write(
                    input,
                    expressions(jobs)
                            .map(text -> text + " /bin/job " + text.hashCode())
                            .toList());
            for (String command : List.of("check -f ", "check --json -f ", "agenda -f ")) {
                Figures.print("%,9d jobs | %-16s %6.2f s", jobs, command, seconds(cronglot(command + input, "")));
            }
        }
        Files.delete(input);
        Files.delete(folder);
        api();
    }

    /** A conversion's cost depends on the target, and on whether the times move to another zone. */
    private static void conversions(Path input) throws Exception {
        for (String options : List.of(
                "--to aws",
                "--to aws --json",
                "--to quartz --json",
                "--to quartz --json -z Europe/Paris",
                "--to github --json -z Asia/Tokyo",
                "--to unix --json")) {
            String seconds = options.contains("unix") ? "0 " : "";
            Files.write(input, expressions(1_000_000).map(seconds::concat).toList());
            Figures.print(
                    "1,000,000 lines | convert - %-36s %6.2f s",
                    options, seconds(launch("convert - " + options, "-Xmx64m").redirectInput(input.toFile())));
        }
    }

    private static void english(Path input) throws Exception {
        Random random = new Random(3);
        List<String> days = List.of("daily", "every weekday", "on Mon and Thu", "on the 15th", "on the last Friday");
        List<String> clauses = List.of("", "", " until 2040-06-30", " except 2030-12-24");
        Files.write(
                input,
                Stream.generate(() -> days.get(random.nextInt(days.size()))
                                + (random.nextBoolean()
                                        ? " at " + random.nextInt(24) + ":" + (10 + random.nextInt(50))
                                        : " every " + (5 + random.nextInt(26)) + " minutes from 9am to 5pm")
                                + clauses.get(random.nextInt(clauses.size())))
                        .limit(100_000)
                        .toList());
        for (String command : List.of("next - -n 1", "explain -", "check -", "convert - --to aws")) {
            Figures.print(
                    "  100,000 lines of English | %-20s %6.2f s",
                    command, seconds(cronglot(command + " --json", "-Xmx64m").redirectInput(input.toFile())));
        }
    }

    private static Stream<String> expressions(int count) {
        Random random = new Random(3);
        IntFunction<String> field = size -> switch (random.nextInt(6)) {
            case 0, 1 -> "*";
            case 2 -> "*/" + (2 + random.nextInt(5));
            case 3 -> "1-" + (2 + random.nextInt(size - 2));
            default -> Integer.toString(1 + random.nextInt(size - 1));
        };
        return Stream.generate(() -> field.apply(60) + " " + field.apply(24)
                        + (random.nextBoolean()
                                ? " * * " + field.apply(7)
                                : " " + field.apply(29) + " " + field.apply(13) + " *"))
                .limit(count);
    }

    private static void starts(Path crontab) throws Exception {
        double hello = median(new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                "benchmarks/target/classes",
                Hello.class.getName()));
        Figures.print("%-28s %4.0f ms", "hello world", hello * 1000);
        for (String command : List.of(
                "next @daily",
                "next @daily --json",
                "prev @daily",
                "explain @weekly",
                "explain @weekly --lang fr",
                "check @daily",
                "convert @daily --to aws",
                "diff @daily @weekly",
                "calendar @daily",
                "@weekly",
                "next weekdays",
                "check -f " + crontab,
                "agenda -f " + crontab)) {
            double time = median(cronglot(command, ""));
            Figures.print(
                    "%-28s %4.0f ms, %.1f times that",
                    command.replace(crontab.toString(), "FILE"), time * 1000, time / hello);
        }
    }

    private static double median(ProcessBuilder command) throws Exception {
        double[] times = new double[21];
        for (int i = 0; i < times.length; i++) {
            times[i] = seconds(command);
        }
        return Figures.percentile(DoubleStream.of(times), 0.5);
    }

    private static ProcessBuilder cronglot(String arguments, String javaOptions) {
        return launch(arguments.startsWith("serve") ? arguments : arguments + " -z Europe/Paris", javaOptions);
    }

    private static ProcessBuilder launch(String arguments, String javaOptions) {
        ProcessBuilder builder = new ProcessBuilder(("./cronglot " + arguments).split(" "));
        builder.environment().put("JAVA_OPTS", javaOptions);
        return builder;
    }

    private static double seconds(ProcessBuilder command) throws Exception {
        long start = System.nanoTime();
        int status = command.redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
        if (status > 1 && command.redirectInput().file() == null) {
            throw new IllegalStateException(command.command() + " gave status " + status);
        }
        return (System.nanoTime() - start) / 1e9;
    }

    private static void api() throws Exception {
        Process server = cronglot("serve --port 0", "").start();
        try {
            String url = String.valueOf(
                            server.inputReader(StandardCharsets.UTF_8).readLine())
                    .replaceAll(".* ", "");
            for (String call : List.of(
                    "page?",
                    "overview?",
                    "next?",
                    "next?n=1000&",
                    "prev?",
                    "explain?",
                    "check?",
                    "convert?to=aws&",
                    "diff?other=@daily&",
                    "calendar?")) {
                double[] times = expressions(2200)
                        .mapToDouble(text -> fetch(url + "api/" + call + "zone=Europe/Paris&expression="
                                + URLEncoder.encode(text, StandardCharsets.UTF_8)))
                        .skip(200)
                        .toArray();
                Figures.print(
                        "/api/%-20s median %.2f ms, p99 %.2f ms",
                        call,
                        Figures.percentile(DoubleStream.of(times), 0.5),
                        Figures.percentile(DoubleStream.of(times), 0.99));
            }
        } finally {
            server.destroy();
        }
    }

    private static double fetch(String url) {
        long start = System.nanoTime();
        try (InputStream in = URI.create(url).toURL().openStream()) {
            in.readAllBytes();
            return (System.nanoTime() - start) / 1e6;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
