package dev.cronglot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronglot.testing.Prerequisites;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the runner promises of its jobs' processes. */
@Timeout(180)
@EnabledOnOs(OS.LINUX)
@Execution(ExecutionMode.CONCURRENT)
class ProcessesIT {
    private static final String PLAINLY = "exec \"$@\"";
    private static final String IN_A_CONTAINER = "unshare --pid --fork --mount-proc --kill-child ";

    @TempDir
    Path folder;

    private Node start(String crontab, String script) throws IOException {
        Files.writeString(folder.resolve("jobs"), crontab);
        return Node.through(folder, script);
    }

    private static void requireNamespaces() {
        Prerequisites.require(
                Installed.finish(new ProcessBuilder("sh", "-c", IN_A_CONTAINER + "true"))
                                .status()
                        == 0,
                "the right to make namespaces");
    }

    private List<String> lines(String file) {
        return Node.read(folder.resolve(file)).lines().toList();
    }

    private static List<String> output(Node node) {
        return node.events("output").stream()
                .map(line -> line.get("message").asString())
                .toList();
    }

    @Test
    void endsHundredsOfRunsThatTimeOutTogetherWithoutAThreadForEach() throws IOException {
        String crontab = IntStream.range(0, 600)
                .mapToObj(job -> "@reboot trap '' TERM; echo $$ >> pids; exec sleep 100 # " + job + "\n")
                .collect(Collectors.joining("", "CRONGLOT_TIMEOUT=3s\n", ""));
        // Their pipes are more than this limit, which the runner raises for itself alone.
        try (Node node = start(crontab, "ulimit -Sn 1024; " + PLAINLY)) {
            node.await("start", 600);
            assertThat(Path.of("/proc/" + node.process.pid() + "/task").toFile().list())
                    .hasSizeLessThan(40);
            node.await("end", 600);
            assertThat(node.events("end"))
                    .allMatch(line -> line.get("message").asString().contains("timeout"));
            assertThat(lines("pids")).hasSize(600).noneMatch(Node::isRunning);
        }
    }

    @Test
    void takesItsJobsWithItWhenItIsKilled() throws IOException {
        try (Node node = start("""
                @reboot echo $$ >> pids; exec env -i sleep 600
                @reboot (setsid sleep 600 & echo $! >> pids); env -i timeout 600 sleep 600 & echo $! >> pids; wait
                @reboot sleep 600 & echo $! >> pids
                """, PLAINLY)) {
            node.await(() -> lines("pids").size() == 4 && node.events("start").size() == 3);
            node.signal("KILL");
            node.await(() -> lines("pids").stream().noneMatch(Node::isRunning));
        }
    }

    @Test
    void aRunEndsWithItsShellAndLaterOutputIsLogged() throws IOException {
        try (Node node = start("CRONGLOT_DIALECT=spring\n* * * * * * (sleep 2.5; echo later) &\n", PLAINLY)) {
            node.await("output", 1);
            assertThat(node.events("end")).hasSizeGreaterThanOrEqualTo(2);
            assertThat(node.events("output").get(0).get("run"))
                    .isEqualTo(node.events("end").get(0).get("run"));
            assertThat(node.events("skip"))
                    .noneMatch(line -> line.get("message").asString().contains("goes on"));
        }
    }

    @Test
    void aJobHasTheRunnersLimitAndBytesButNoneOfItsSignalsOrDescriptors() throws IOException {
        try (Node node = start(
                """
                SHELL=/bin/bash
                @reboot ulimit -Sn; echo "$RAW" | od -An -tx1; ls /proc/self/fd | xargs; exec grep -E 'Sig(Blk|Ign)' /proc/self/status
                """,
                "ulimit -Sn 1000; trap '' INT PIPE; exec env RAW=\"$(printf '\\351')\" \"$@\" --metrics 0 7</dev/null")) {
            node.await("end", 1);
            assertThat(output(node))
                    .containsExactly(
                            "1000", " e9 0a", "0 1 2 3", "SigBlk:\t0000000000000000", "SigIgn:\t0000000000000000");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"HUP", "USR2"})
    void reloadsOnThisSignalEvenUnderNohup(String signal) throws IOException {
        try (Node node = start("@yearly true\n", "exec nohup \"$@\"")) {
            node.await("ready", 1);
            node.signal(signal);
            node.await("reloaded", 1);
            assertThat(node.stop()).isZero();
        }
    }

    @Test
    void runsUnderALowLimitOfDescriptorsAndIsUnhealthyOnlyWhileThatIsReached() throws IOException {
        String crontab = "@reboot until test -e done; do sleep 0.2; done\n".repeat(40);
        try (Node node = start(crontab, "ulimit -n 64; " + PLAINLY)) {
            node.await("unhealthy", 1);
            assertThat(node.events("unhealthy").get(0).get("message").asString())
                    .contains("Too many open files");
            assertThat(node.events("start")).hasSizeGreaterThan(10);
            Files.createFile(folder.resolve("done"));
            node.await(() -> node.events("end").size() == 40
                    && node.events("healed").size() == 40 - node.events("start").size());
        }
    }

    @Test
    void aRunThatEndsWhileTheRunnerIsPausedHasNotTimedOut() throws Exception {
        try (Node node = start("CRONGLOT_TIMEOUT=1s\n@reboot sleep 0.1; kill -STOP $PPID; echo > paused\n", PLAINLY)) {
            node.await(() -> !lines("paused").isEmpty());
            Thread.sleep(1500);
            node.signal("CONT");
            node.await("end", 1);
            assertThat(node.events("end").get(0).get("message").asString()).startsWith("succeeded");
        }
    }

    @Test
    void aStoppedJobGetsToCleanUp() throws IOException {
        try (Node node = start("CRONGLOT_TIMEOUT=1s\n@reboot trap 'echo clean; exit' TERM; kill -STOP $$\n", PLAINLY)) {
            node.await("end", 1);
            assertThat(output(node)).containsExactly("clean");
        }
    }

    @Test
    void losesNothingToALogThatDoesNotBlock() throws IOException {
        Files.writeString(folder.resolve("jobs"), "@reboot seq 20000; kill $PPID\n");
        Call call = Installed.shell(folder, """
                { dd if=/dev/null oflag=nonblock status=none; "$CRONGLOT" run jobs; } | { read -r _; sleep 0.5; grep -c stdout; }
                """);
        assertThat(call).isEqualTo(new Call(0, "20000\n", ""));
    }

    @Test
    void reapsOrphansAsProcessOne() throws IOException {
        requireNamespaces();
        String crontab =
                "@reboot for i in 1 2 3; do (true &); done; until [ $(ps -eo stat= | grep -c Z) = 0 ]; do sleep 0.1; done; echo $PPID; kill 1\n";
        try (Node node = start(crontab, "exec " + IN_A_CONTAINER + "\"$@\"")) {
            node.await("stopped", 1);
            assertThat(output(node)).containsExactly("1");
        }
    }

    @Test
    void leavesAloneAStrangerThatHasAnEndedJobsNumber() throws IOException {
        requireNamespaces();
        Files.writeString(folder.resolve("jobs"), "@reboot echo $$ > shell; setsid sleep 100 &\n");
        Files.writeString(folder.resolve("inside.sh"), """
                HOME=$PWD "$CRONGLOT" run jobs > log & runner=$!
                until grep -qs succeeded log; do sleep 0.1; done
                until [ "$!" = "$(cat shell)" ]; do
                  echo $(($(cat shell) - 1)) > /proc/sys/kernel/ns_last_pid
                  setsid sleep 100 &
                done
                kill $runner; wait $runner
                ps -o comm= -p $!
                """);
        assertThat(Installed.shell(folder, IN_A_CONTAINER + "sh inside.sh").out())
                .isEqualTo("sleep\n");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            the JDK's helper for starting processes | mount --bind /dev/null "$JDK/lib/jspawnhelper"
            a writable or executable folder         | mkdir locked && mount -t tmpfs -o ro,noexec none locked
            """)
    void needsNeither(String what, String takeAway) throws IOException {
        requireNamespaces();
        String script = "export JDK='" + System.getProperty("java.home")
                + "' JAVA_OPTS=\"-Djava.io.tmpdir=$PWD/locked -Duser.home=$PWD/locked\"\n"
                + "JAVA_HOME=$JDK XDG_CACHE_HOME=$PWD/locked exec unshare --mount sh -c '" + takeAway
                + " && exec \"$@\"' sh \"$@\"";
        try (Node node = start("@reboot echo ran\n", script)) {
            node.await("end", 1);
            assertThat(output(node)).containsExactly("ran");
        }
    }

    @Test
    void runsFromTheJarAloneWithoutAWarning() throws IOException {
        Call call = withJarAlone("-jar alone.jar run --test /dev/null");
        assertThat(call.out() + call.err()).doesNotContain("WARNING");
        assertThat(call.status()).isZero();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            --illegal-native-access=deny    | start it with --enable-native-access=ALL-UNNAMED
            -Djdk.internal.foreign.CABI=UNSUPPORTED | this Java runtime cannot call the C library
            -Dos.name=Windows               | the runner needs Linux or macOS
            """)
    void saysInOneLineWhyItCannotCallTheCLibrary(String option, String reason) throws IOException {
        Call call = withJarAlone(option + " -cp alone.jar dev.cronglot.cli.Main run /dev/null");
        assertThat(call.err()).contains(reason).hasLineCount(1);
        assertThat(call.status()).isEqualTo(1);
    }

    private Call withJarAlone(String arguments) throws IOException {
        Files.copy(Installed.HOME.resolve("lib/cronglot.jar"), folder.resolve("alone.jar"));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return Installed.shell(folder, "'" + java + "' " + arguments);
    }

    @Test
    void timesOutAndStopsWhileTheLogsReaderIsStalled() throws IOException {
        try (Node node = start("""
                @reboot echo $$ > flood; exec yes
                @reboot head -c 20000000 /dev/zero; echo > finished
                CRONGLOT_TIMEOUT=1s
                @reboot echo $$ > slow; exec yes
                """, "mkfifo log; JAVA_OPTS=-Xmx48m exec \"$@\" --grace 1s 3<>log >log")) {
            node.await(() ->
                    !lines("slow").isEmpty() && !Node.isRunning(lines("slow").get(0)));
            node.await(() -> !lines("finished").isEmpty());
            assertThat(node.stop()).isZero();
            assertThat(lines("flood")).hasSize(1).noneMatch(Node::isRunning);
            assertThat(node.events("log-dropped").get(0).get("lines").asLong()).isGreaterThan(1000);
        }
    }

    @Test
    void twoSignalsAtOnceAreOneAndALaterOneEndsTheWait() throws Exception {
        try (Node node =
                start("@reboot echo $PPID > runner; sleep 1; echo done > first\n@reboot sleep 100\n", PLAINLY)) {
            node.await(() -> !lines("runner").isEmpty());
            Installed.shell(folder, "kill -TERM $(cat runner); kill -INT $(cat runner); kill -TERM $(cat runner)");
            node.await(() -> !lines("first").isEmpty());
            assertThat(node.events("stopping")).hasSize(1);
            assertThat(node.stop()).isZero();
            assertThat(node.events("stopping")).hasSize(2);
        }
    }
}
