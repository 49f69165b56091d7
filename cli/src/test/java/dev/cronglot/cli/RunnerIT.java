package dev.cronglot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronglot.testing.Prerequisites;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

@Timeout(180)
@Execution(ExecutionMode.CONCURRENT)
class RunnerIT {
    private static final String TICK =
            "CRONGLOT_DIALECT=spring\nCRONGLOT_OVERLAP=allow\nCRONGLOT_NAME=tick\n* * * * * * true\n";

    @TempDir
    Path folder;

    private Node start(String crontab, String options) throws IOException {
        Files.writeString(folder.resolve("jobs"), crontab);
        return new Node(folder, "jobs " + options, Map.of("INHERITED", "yes"));
    }

    @Test
    void runsALinuxCrontabInAnyScriptUnderTheCLocale() throws IOException {
        try (Node node = start("""
                MAILTO=me
                A=世界
                CRONGLOT_NAME=first
                @reboot echo é $A $INHERITED $LC_ALL $LOGNAME; test "$(pwd -P)" = "$(cd; pwd -P)" && cat; echo oops >&2; exit 3%in%put
                A=later
                SHELL=/bin/bash
                CRONGLOT_NAME=second
                @reboot echo $A ${BASH_VERSION:+bash}; (sleep 0.2; echo one; sleep 0.2; echo two) &
                SHELL=/bin/echo
                CRONGLOT_NAME=foreign
                @reboot it's "$raw"
                HOME=/no/such/folder
                CRONGLOT_NAME=homeless
                @reboot true
                """, "")) {
            node.await("end", 4);
            node.await(() -> node.values("output", "second", "message").size() == 3);
            assertThat(node.values("output", "foreign", "message")).containsExactly("-c it's \"$raw\"");
            assertThat(node.values("output", "first", "message"))
                    .containsExactlyInAnyOrder("é 世界 yes C " + System.getProperty("user.name"), "in", "put", "oops");
            assertThat(node.values("output", "first", "stream")).containsOnlyOnce("stderr");
            assertThat(node.values("end", "first", "status")).containsExactly("3");
            assertThat(node.values("output", "second", "message")).containsExactly("later bash", "one", "two");
            assertThat(node.values("end", "homeless", "message").get(0)).contains("not a folder");
            assertThat(node.log()).contains("no mail is sent");
            assertThat(node.stop()).isZero();
        }
    }

    @Test
    void reportsEveryErrorAndRunsNothing() throws IOException {
        Files.writeString(
                folder.resolve("jobs"),
                "@reboot USER touch ran\n0 24 * * * USER a\nA=\"b\n@daily somebody-else a\n"
                        .replace("USER", System.getProperty("user.name")));
        Call call =
                Installed.finish(Installed.cronglot("run --system jobs missing").directory(folder.toFile()));
        assertThat(call.err())
                .contains(
                        "jobs:2:3: hour",
                        "jobs:3:3: a quoted",
                        "jobs:4: the job is for the user 'somebody-else'",
                        "cannot read missing");
        assertThat(call.status()).isEqualTo(1);
        assertThat(call.out()).isEmpty();
    }

    @Test
    void reloadsWithoutLosingOrDoublingAndKeepsTheOldJobsAfterABadFile() throws IOException {
        // Laid out as Kubernetes mounts a ConfigMap.
        Path mount = Files.createDirectory(folder.resolve("mount"));
        swap(mount, "..1", TICK);
        Files.createSymbolicLink(mount.resolve("jobs.cron"), Path.of("..data/jobs.cron"));
        Files.writeString(mount.resolve("jobs.cron~"), "an editor's copy\n");
        try (Node node = new Node(folder, "mount", Map.of())) {
            node.await("start", 1);
            swap(mount, "..2", "@reboot true\n" + TICK + "CRONGLOT_NAME=added\n* * * * * * true\n");
            node.await(() -> !node.values("start", "added", "due").isEmpty());
            node.signal("HUP");
            node.await("reloaded", 2);
            swap(mount, "..3", "nonsense\n");
            node.await("reload-failed", 1);
            node.await("start", node.events("start").size() + 4);
            node.stop();
            List<Instant> due = node.values("start", "tick", "due").stream()
                    .map(Instant::parse)
                    .sorted()
                    .toList();
            assertThat(due)
                    .isEqualTo(Stream.iterate(due.get(0), time -> time.plusSeconds(1))
                            .limit(due.size())
                            .toList());
            assertThat(node.events("start"))
                    .extracting(line -> line.get("job").asString())
                    .containsOnly("tick", "added");
        }
    }

    private static void swap(Path mount, String version, String crontab) throws IOException {
        Files.writeString(Files.createDirectory(mount.resolve(version)).resolve("jobs.cron"), crontab);
        Files.move(
                Files.createSymbolicLink(mount.resolve("..new"), Path.of(version)),
                mount.resolve("..data"),
                StandardCopyOption.ATOMIC_MOVE);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void skipsWhileARunGoesOnAndEndsItsWholeTreeAtTheTimeout() throws IOException {
        try (Node node = start("""
                CRONGLOT_DIALECT=spring
                CRONGLOT_TIMEOUT=2s
                CRONGLOT_NAME=slow
                * * * * * * test -e pids && exit; (setsid sleep 60 & echo $! >> pids); (env -i sleep 60 & echo $! >> pids); trap '' TERM; sleep 60 & echo $! >> pids; wait
                """, "")) {
            node.await("end", 1);
            assertThat(node.values("end", "slow", "message").get(0)).contains("timeout");
            assertThat(node.events("skip")).isNotEmpty();
            assertThat(Files.readAllLines(folder.resolve("pids"))).hasSize(3).noneMatch(Node::isRunning);
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void letsAShortJobFinishAndEndsTheRestWhenStopped() throws IOException {
        try (Node node = start("""
                CRONGLOT_NAME=short
                @reboot until test -e stopping; do sleep 0.1; done; echo finished
                @reboot echo $$ >> pids; exec sleep 60
                @reboot sleep 60 > /dev/null 2>&1 & echo $! >> pids
                """, "--grace 3s")) {
            node.await(() -> Node.read(folder.resolve("pids")).lines().count() == 2
                    && node.events("start").size() == 3);
            node.signal("TERM");
            node.await("stopping", 1);
            Files.createFile(folder.resolve("stopping"));
            assertThat(node.process.onExit().join().exitValue()).isZero();
            assertThat(node.values("output", "short", "message")).containsExactly("finished");
            assertThat(Files.readAllLines(folder.resolve("pids"))).noneMatch(Node::isRunning);
        }
    }

    @Test
    void takesALineWithoutAnEndInASmallHeap() throws IOException {
        Files.writeString(folder.resolve("jobs"), "@reboot head -c 100000000 /dev/zero | tr '\\0' x; touch done\n");
        Call call = Installed.shell(folder, """
                HOME=$PWD JAVA_OPTS=-Xmx24m sh -c 'echo $$ > pid; exec "$CRONGLOT" run jobs' | tr -cd x | wc -c &
                until test -e done; do sleep 0.1; done
                kill "$(cat pid)"; wait
                """);
        assertThat(Long.parseLong(call.out().strip())).as(call.err()).isEqualTo(100_000_000);
    }

    @Test
    void delaysByJitterAndServesMetrics() throws Exception {
        try (Node node = start("CRONGLOT_JITTER=1s\n" + TICK + "CRONGLOT_NAME=bad\n@reboot false\n", "--metrics 0")) {
            node.await("end", 6);
            assertThat(node.events("start"))
                    .anyMatch(line -> Duration.between(
                                            Instant.parse(line.get("due").asString()),
                                            OffsetDateTime.parse(
                                                    line.get("time").asString()))
                                    .toMillis()
                            > 50);
            assertThat(node.events("metrics").get(0).get("message").asString()).contains("http://127.0.0.1:");
            assertThat(node.awaitHealth(200)).isEqualTo("ok\n");
            assertThat(node.metrics())
                    .contains(
                            "cronglot_runs_total{name=\"tick\"}",
                            "cronglot_failures_total{name=\"bad\"} 1.0",
                            "cronglot_duration_seconds_count",
                            "cronglot_last_success_timestamp_seconds{name=\"tick\"}",
                            "cronglot_next_run_timestamp_seconds{name=\"tick\"}");
        }
    }

    @Test
    void showsAFailedReloadAndAnEmptyCrontabInTheMetrics() throws IOException {
        try (Node node = start("@yearly true\n", "--metrics 0")) {
            assertThat(node.metrics()).contains("cronglot_jobs 1.0", "cronglot_last_reload_successful 1.0");
            assertThat(node.request("HEAD", "metrics").statusCode()).isEqualTo(200);
            Node.replace(folder.resolve("jobs"), "nonsense\n");
            node.await("reload-failed", 1);
            assertThat(node.metrics())
                    .contains(
                            "cronglot_jobs 1.0",
                            "cronglot_last_reload_successful 0.0",
                            "cronglot_reload_failures_total 1.0");
            Node.replace(folder.resolve("jobs"), "");
            node.await("reloaded", 1);
            assertThat(node.metrics()).contains("cronglot_jobs 0.0", "cronglot_last_reload_successful 1.0");
            assertThat(node.log().lines()).allMatch(line -> line.startsWith("{"));
        }
    }

    @Test
    void isUnhealthyForAsLongAsAJobCannotStart() throws IOException {
        Path shell = folder.resolve("shell");
        try (Node node = start("SHELL=" + shell + "\nCRONGLOT_NAME=backup\n@yearly true\n", "--metrics 0")) {
            assertThat(node.awaitHealth(503)).contains("backup cannot start: SHELL is " + shell);
            Files.createSymbolicLink(shell, Path.of("/bin/sh"));
            node.awaitHealth(200);
            node.await("healed", 1);
            assertThat(node.events("unhealthy")).hasSize(1);
            Files.delete(shell);
            node.awaitHealth(503);
            node.stop();
            assertThat(node.events("healed")).hasSize(1);
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void followsFilesThatItDoesNotOwn() throws Exception {
        Prerequisites.require(Prerequisites.isRoot(), "to be root");
        Path jobs = Files.createDirectory(folder.resolve("jobs"));
        Files.writeString(jobs.resolve("a"), TICK);
        Installed.succeed("chmod", "-R", "a+rX", folder.toString());
        try (Node node = Node.through(folder, "exec setpriv --reuid 65534 --regid 65534 --clear-groups \"$@\"")) {
            node.await("ready", 1);
            Installed.shell(folder, "umask 077; echo @yearly true > jobs/b");
            node.await("reload-failed", 1);
            Installed.succeed("chmod", "644", jobs.resolve("b").toString());
            node.await("reloaded", 1);

            try (OutputStream slowly = Files.newOutputStream(jobs.resolve("a"))) {
                node.await(() -> node.log().contains("a program is still writing it"));
                node.await("start", node.events("start").size() + 2);
                slowly.write((TICK + "@yearly true\n").getBytes(StandardCharsets.UTF_8));
            }
            node.await("reloaded", 2);
            assertThat(node.events("reloaded"))
                    .extracting(line -> line.get("message").asString().replaceAll("\\D*(\\d+).*", "$1"))
                    .containsExactly("2", "3");
        }
    }

    @Test
    void goesOnAfterTheClockStepsBack() throws IOException {
        Files.writeString(folder.resolve("jobs"), TICK);
        try (Node node = new Node(folder, "jobs", Node.clockFrom(folder.resolve("offset")))) {
            node.await("start", 1);
            Node.replace(folder.resolve("offset"), "-1h");
            node.await("clock", 1);
            node.await("start", node.events("start").size() + 2);
            assertThat(node.log()).contains("the clock went back by 3600 s");
        }
    }

    @Test
    void theDocumentedUnitIsValidAndOutlivesAJobsLackOfMemory() throws IOException {
        Prerequisites.require(Files.exists(Path.of("/usr/bin/systemd-analyze")), "systemd-analyze");
        String unit = Files.readString(Path.of("../docs/running.md"))
                .split("```ini\n", 2)[1]
                .split("```", 2)[0];
        assertThat(unit).contains("\nOOMPolicy=continue\n");
        Path home = Files.createSymbolicLink(folder.resolve("home"), Installed.HOME);
        Files.writeString(folder.resolve("cronglot.service"), unit.replace("/opt/cronglot", home.toString()));
        assertThat(Installed.shell(folder, "systemd-analyze verify ./cronglot.service"))
                .isEqualTo(new Call(0, "", ""));
    }

    @Test
    void runsIntervalsAndEnglishBesideAJobThatNeverFires() throws IOException {
        try (Node node = start("""
                @(every Saturday except weekends) true
                CRONGLOT_NAME=interval
                @every 2s true
                CRONGLOT_NAME=english
                @(every second except 2020-01-01 until 9999-01-01 in Asia/Tokyo) true
                """, "")) {
            node.await(() -> node.values("start", "interval", "due").size() > 1
                    && node.values("start", "english", "due").size() > 1);
            assertThat(node.values("start", "interval", "due"))
                    .allMatch(due -> Instant.parse(due).getEpochSecond() % 2 == 0);
            assertThat(node.log()).contains("[never-fires]");
            assertThat(node.stop()).isZero();
        }
    }
}
