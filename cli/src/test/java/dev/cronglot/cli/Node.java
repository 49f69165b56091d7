package dev.cronglot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** A real runner process, and its JSON log. */
final class Node implements AutoCloseable {
    final Process process;
    private final Path log;

    Node(Path folder, String arguments, Map<String, String> environment) throws IOException {
        this.log = Files.createTempFile(folder, ".node", ".log");
        ProcessBuilder builder = Installed.cronglot("run --json " + arguments)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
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
                .filter(line -> line.get("event").asText().equals(event))
                .toList();
    }

    List<String> values(String event, String job, String key) {
        return events(event).stream()
                .filter(line -> line.path("job").asText().equals(job))
                .map(line -> line.get(key).asText())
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
