package dev.cronglot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A real runner, used as supercronic is. */
@Timeout(180)
@Execution(ExecutionMode.CONCURRENT)
class SupercronicIT {
    @TempDir
    Path folder;

    private void write(String crontab) throws IOException {
        Files.writeString(folder.resolve("jobs"), crontab);
    }

    private List<String> lines(String file) {
        return Node.read(folder.resolve(file)).lines().toList();
    }

    @Test
    void runsAndReloadsByItsRulesForTheFile() throws IOException {
        Path file = Files.createDirectory(folder.resolve("etc")).resolve("crontab");
        String crontab = """
                A=first
                HOME=/no/such/folder
                CRONGLOT_NAME=tick
                * * * * * * * printf '%s|' 'a\\%' "$A" "$SHELL" "$USER" "${BASH_VERSION:-sh}" "$(pwd -P)"
                A = "last"\
                """;
        Files.writeString(file, crontab);
        Map<String, String> environment = Map.of("SHELL", "/bin/false", "USER", "inherited");
        try (Node node = new Node(folder, "-d supercronic etc/crontab", environment)) {
            node.await("output", 1);
            assertThat(node.values("output", "tick", "message").get(0))
                    .startsWith("a\\%|last|/bin/false|inherited|")
                    .endsWith("|" + folder.toRealPath() + "|");
            Files.writeString(file, crontab + "\nA=it's\nPATH=/nowhere\nSHELL=bash");
            node.await(() -> node.log().contains("a\\\\%|it's|bash|inherited|"));
            assertThat(node.events("crontab"))
                    .allMatch(warning -> warning.get("message").asString().contains("holds for the whole file"));
            assertThat(node.stop()).isZero();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '*/45 * * * * true\nMAILTO=me\n@daily true' | 0
            '*/45 * * * * true\n0 24 * * * true\n'      | 1
            '0~30 * * * * true\n'                       | 1
            """)
    void aTestSaysWhatAStartSaysAndRunsNothing(String crontab, int status) throws IOException {
        write("@reboot touch ran\n" + crontab);
        List<String> tested;
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                Node test = new Node(folder, "--test jobs --metrics " + taken.getLocalPort(), Map.of())) {
            assertThat(test.process.onExit().join().exitValue()).as(test::log).isEqualTo(status);
            assertThat(folder.resolve("ran")).doesNotExist();
            tested = complaints(test);
        }
        try (Node start = new Node(folder, "jobs", Map.of())) {
            start.await(status == 0 ? "ready" : "refused", 1);
            assertThat(tested).isNotEmpty().isEqualTo(complaints(start));
        }
    }

    private static List<String> complaints(Node node) {
        return node.log()
                .lines()
                .map(Call::parse)
                .filter(line -> !line.get("level").asString().equals("info"))
                .map(line -> line.get("message").asString())
                .toList();
    }

    @Test
    void passesOutputThroughByteForByteAndLogsOnlyTroubleWhenQuiet() throws IOException {
        write("@reboot printf '\\377\\r\\n\\033[1m%050000d\\nend' 0; printf oops >&2; exit 3\n");
        try (Node node = Node.through(folder, "exec \"$@\" -d supercronic --passthrough-logs --quiet >out 2>err")) {
            node.await(() -> lines("err").size() >= 2);
            assertThat(node.stop()).isZero();
            assertThat(Files.readString(folder.resolve("out"), StandardCharsets.ISO_8859_1))
                    .isEqualTo("\u00ff\r\n\u001b[1m" + "0".repeat(50_000) + "\nend");
            assertThat(lines("err")).hasSize(2).startsWith("oops");
            assertThat(Call.parse(lines("err").get(1)).get("status").asInt()).isEqualTo(3);
        }
    }

    @Test
    void aQuietRunnerLeavesOutTheJobsOutput() throws IOException {
        write("@reboot echo out; echo err >&2; exit 3\n");
        try (Node node = new Node(folder, "--quiet jobs", Map.of())) {
            node.await("end", 1);
            node.stop();
            assertThat(node.log()).hasLineCount(1);
        }
    }

    @ParameterizedTest
    @CsvSource({"''", "--passthrough-logs", "--quiet", "--passthrough-logs --quiet"})
    void aStalledReaderCostsNoRun(String options) throws IOException {
        write("""
                @reboot head -c 20000000 /dev/zero; echo > finished
                * * * * * * * seq 2000; date +%s >> ticks
                """);
        String script = "mkfifo out; exec \"$@\" -d supercronic " + options + " 3<>out >out 2>&1";
        try (Node node = Node.through(folder, script)) {
            node.await(() -> !lines("finished").isEmpty() && lines("ticks").size() >= 8);
            Instant stopping = Instant.now();
            assertThat(node.stop()).isZero();
            assertThat(Duration.between(stopping, Instant.now())).isLessThan(Duration.ofSeconds(15));
            List<Long> ticks = lines("ticks").stream().map(Long::valueOf).toList();
            // A busy machine may start the first or the last in the next second.
            assertThat(ticks.get(ticks.size() - 1) - ticks.get(0)).isLessThanOrEqualTo(ticks.size() + 1);
        }
    }
}
