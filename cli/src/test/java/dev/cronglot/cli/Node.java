package dev.cronglot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronglot.testing.Prerequisites;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import tools.jackson.databind.JsonNode;

/** A real runner process, and its JSON log. */
final class Node implements AutoCloseable {
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    final Process process;
    private final Path log;

    Node(Path folder, String arguments, Map<String, String> environment) throws IOException {
        this(folder, Installed.cronglot("run --json " + arguments), environment);
    }

    /** Started by a shell script, in which {@code "$@"} is the command that runs the crontab {@code jobs}. */
    static Node through(Path folder, String script) throws IOException {
        String launcher = Installed.HOME.resolve("bin/cronglot").toString();
        return new Node(
                folder, Installed.command("sh", "-c", script, "sh", launcher, "run", "--json", "jobs"), Map.of());
    }

    Node(Path folder, ProcessBuilder command, Map<String, String> environment) throws IOException {
        this.log = Files.createTempFile(folder, ".node", ".log");
        ProcessBuilder builder =
                command.directory(folder.toFile()).redirectErrorStream(true).redirectOutput(log.toFile());
        builder.environment().put("HOME", folder.toString());
        builder.environment().putAll(environment);
        this.process = builder.start();
    }

    String log() {
        return read(log);
    }

    /** The whole lines of a file that is still being written, or has yet to be. */
    static String read(Path file) {
        try {
            String text = Files.exists(file) ? new String(Files.readAllBytes(file), StandardCharsets.UTF_8) : "";
            return text.substring(0, text.lastIndexOf('\n') + 1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<JsonNode> events(String event) {
        return log().lines()
                .map(Call::parse)
                .filter(line -> line.get("event").asString().equals(event))
                .toList();
    }

    List<String> values(String event, String job, String key) {
        return events(event).stream()
                .filter(line -> line.path("job").asString().equals(job))
                .map(line -> line.get(key).asString())
                .toList();
    }

    void await(String event, int count) {
        await(() -> events(event).size() >= count);
    }

    void await(BooleanSupplier condition) {
        for (long start = System.nanoTime(); !condition.getAsBoolean(); ) {
            assertThat(System.nanoTime() - start).as(this::log).isLessThan(90_000_000_000L);
            LockSupport.parkNanos(50_000_000);
        }
    }

    /** Asks the server that {@code --metrics 0} has started. */
    HttpResponse<String> request(String method, String path) {
        await("metrics", 1);
        String url = events("metrics").get(0).get("message").asString().replaceAll(".* ", "");
        HttpRequest request = HttpRequest.newBuilder(URI.create(url + path))
                .method(method, HttpRequest.BodyPublishers.noBody())
                .build();
        return HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofString()).join();
    }

    String metrics() {
        return request("GET", "metrics").body();
    }

    /** Waits for this status of {@code /health}, and gives the body. */
    String awaitHealth(int status) {
        await(() -> request("GET", "health").statusCode() == status);
        return request("GET", "health").body();
    }

    static boolean isRunning(String pid) {
        try {
            return !Files.readString(Path.of("/proc", pid, "stat")).contains(") Z ");
        } catch (IOException gone) {
            return false;
        }
    }

    /** The variables with which a process takes its clock's offset, such as {@code -1h}, from a file. */
    static Map<String, String> clockFrom(Path offset) throws IOException {
        String library = Installed.finish(new ProcessBuilder("sh", "-c", "ls /usr/lib/*/faketime/libfaketimeMT.so.1"))
                .out()
                .strip();
        Prerequisites.require(!library.isEmpty(), "libfaketime");
        replace(offset, "+0");
        return Map.of(
                "LD_PRELOAD", library,
                "FAKETIME_TIMESTAMP_FILE", offset.toString(),
                "FAKETIME_CACHE_DURATION", "1",
                "FAKETIME_DONT_FAKE_MONOTONIC", "1",
                "FAKETIME_FORCE_MONOTONIC_FIX", "0");
    }

    /** Puts a file in place by a rename. */
    static void replace(Path file, String text) throws IOException {
        Files.move(Files.writeString(file.resolveSibling(".new"), text), file, StandardCopyOption.ATOMIC_MOVE);
    }

    void signal(String name) {
        Installed.succeed("sh", "-c", "kill -s " + name + " " + process.pid());
    }

    int stop() {
        process.destroy();
        return process.onExit().join().exitValue();
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().completeOnTimeout(process, 30, TimeUnit.SECONDS).join().destroyForcibly();
    }
}
