package dev.cronglot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronglot.testing.Postgres;
import dev.cronglot.testing.Prerequisites;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** A cluster of the released version, which is built from the repository's history, is replaced node by node. */
@Tag("slow")
@Timeout(900)
@Execution(ExecutionMode.CONCURRENT)
class UpgradeIT {
    private static final String RELEASED = "933143b";

    @TempDir
    Path folder;

    @Test
    void rollsForwardAndBackWithNoFiringDoubledOrLost() throws Exception {
        Path released = buildReleased();
        Path current = Installed.HOME.resolve("bin/cronglot");
        Ledger ledger = new Ledger(folder);
        Files.writeString(folder.resolve("jobs"), Ledger.crontab("*/2 * * * * *"));
        try (Postgres postgres = Postgres.create()) {
            Queue<Node> living = new ArrayDeque<>();
            Instant from = null;
            Instant to;
            try {
                for (Path version :
                        List.of(released, released, released, current, current, current, released, released)) {
                    if (living.size() == 3) {
                        from = from == null ? Instant.now() : from;
                        assertThat(living.remove().stop()).isZero();
                    }
                    Node node = new Node(
                            folder,
                            Installed.command(version.toString(), "run", "--json", "jobs", "--cluster", postgres.url()),
                            Map.of());
                    living.add(node);
                    ledger.nodes.add(node);
                    node.await("ready", 1);
                    Thread.sleep(living.size() == 3 ? 7000 : 0);
                }
                to = Instant.now().minusSeconds(1);
            } finally {
                living.forEach(Node::close);
            }
            for (String job : Ledger.JOBS) {
                ledger.assertNothingRanTwice(job, "upgrade");
                // Only a job that outlasts its interval may skip a firing.
                ledger.assertEachFiringHas(job, from, to, "upgrade", "start", job.equals("slow") ? "skip" : "start");
            }
            assertThat(ledger.nodes).allMatch(node -> node.events("lost").isEmpty());
            assertThat(postgres.query("select 1 from cronglot_jobs")).hasSameSizeAs(Ledger.JOBS);
        }
    }

    private static Path buildReleased() throws IOException {
        Path build = Files.createDirectories(Path.of("target", "released").toAbsolutePath());
        Prerequisites.require(
                Installed.shell(build, "git cat-file -e " + RELEASED).status() == 0, "the repository's history");
        Call call = Installed.shell(build, """
                set -e
                test ! -d home || exit 0
                git -C "$(git rev-parse --show-toplevel)" archive %s | tar -x
                mvn -B -q -Dquick -Dmaven.test.skip -pl cli -am package >&2
                mkdir new && tar -xzf cli/target/cronglot-*.tar.gz -C new --strip-components 1 && mv new home
                """.formatted(RELEASED));
        assertThat(call.status()).as(call.err()).isZero();
        return build.resolve("home/bin/cronglot");
    }
}
