package dev.cronglot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** A process as cron, systemd or a container would start it. */
record Started(List<String> arguments, Map<String, String> variables, String folder, String input) {
    /** Its output and its exit status. It goes through a script, since Java encodes arguments by the locale. */
    String run(Path scratch) throws IOException, InterruptedException {
        List<String> words = new ArrayList<>();
        variables.forEach((name, value) -> words.add(name + "=" + value));
        words.addAll(arguments);
        Path script = Files.writeString(
                scratch.resolve("script"),
                "cd " + quote(folder) + " && exec env -i "
                        + words.stream().map(Started::quote).collect(Collectors.joining(" ")));
        Path output = scratch.resolve("output");
        Process process = new ProcessBuilder("/bin/sh", script.toString())
                .redirectInput(
                        Files.writeString(scratch.resolve("input"), input).toFile())
                .redirectOutput(output.toFile())
                .redirectErrorStream(true)
                .start();
        assertThat(process.waitFor(30, TimeUnit.SECONDS)).isTrue();
        return new String(Files.readAllBytes(output), StandardCharsets.UTF_8) + "[" + process.exitValue() + "]";
    }

    static String quote(String text) {
        return "'" + text.replace("'", "'\\''") + "'";
    }
}
