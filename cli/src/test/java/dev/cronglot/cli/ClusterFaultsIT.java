package dev.cronglot.cli;

import dev.cronglot.testing.Postgres;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Three real nodes and a real PostgreSQL with a standby, under every kind of fault in a seeded order. */
@Tag("slow")
@Timeout(900)
@Execution(ExecutionMode.CONCURRENT)
class ClusterFaultsIT {
    private enum Fault {
        KILL,
        STOP,
        SHORT_PAUSE,
        LONG_PAUSE,
        OUTAGE,
        CRASH,
        NODE_CLOCK,
        DATABASE_CLOCK,
        RELOAD,
        FAILOVER
    }

    @TempDir
    Path folder;

    private final long seed = Long.getLong("seed", 1);
    private final Random random = new Random(seed);
    private final List<Postgres> servers = new ArrayList<>();
    private final Node[] living = new Node[3];
    private Ledger ledger;
    private Postgres primary;
    private Map<String, String> databaseClock;
    private int databaseAhead;
    private int reloads;

    @AfterEach
    void stopAll() {
        if (ledger != null) {
            ledger.nodes.forEach(Node::close);
        }
        servers.forEach(Postgres::close);
    }

    @Test
    void noFiringRunsTwiceAndEachRunsOrIsLoggedAsSkippedOrLost() throws Exception {
        ledger = new Ledger(folder);
        Installed.succeed("chmod", "a+rx", folder.toString());
        databaseClock = Node.clockFrom(folder.resolve("database-clock"));
        primary = Postgres.create();
        servers.add(primary);
        primary.stop();
        primary.start(databaseClock);
        servers.add(primary.createStandby());
        Files.writeString(folder.resolve("jobs"), Ledger.crontab("*/2 * * * * *"));
        for (int index = 0; index < living.length; index++) {
            start(index);
        }
        living[0].await(() -> Ledger.JOBS.stream()
                .noneMatch(job -> ledger.seconds(job, "start").isEmpty()));
        Instant from = Instant.now();

        List<Fault> faults = new ArrayList<>(List.of(Fault.values()));
        faults.addAll(List.of(Fault.KILL, Fault.KILL, Fault.SHORT_PAUSE, Fault.RELOAD, Fault.NODE_CLOCK));
        Collections.shuffle(faults, random);
        for (Fault fault : faults) {
            inflict(fault, random.nextInt(living.length));
            Thread.sleep(1000 + random.nextInt(3000));
        }

        Instant to = Instant.now();
        long later = to.getEpochSecond() + databaseAhead;
        // A dead node's claims have been cleared once every job has started again and none is that old.
        living[0].await(() -> Ledger.JOBS.stream()
                        .allMatch(job -> ledger.seconds(job, "start").stream().anyMatch(second -> second > later))
                && primary.query("select 1 from cronglot_jobs, regexp_matches(convert_from(task_data, 'UTF8'),"
                                + " 'run (\\S+)', 'g') as run where run[1]::timestamptz < '" + to + "'")
                        .isEmpty());
        ledger.nodes.forEach(Node::close);
        for (String job : Ledger.JOBS) {
            String context = "seed " + seed + ", " + faults;
            ledger.assertNothingRanTwice(job, context);
            ledger.assertEachFiringHas(job, from, to, context, "start", "skip", "lost");
        }
    }

    private void start(int index) throws IOException {
        String url = "jdbc:postgresql://" + servers.get(0).address() + ","
                + servers.get(1).address() + "/postgres?user=postgres";
        living[index] =
                new Node(folder, "jobs --grace 1s --cluster " + url, Node.clockFrom(folder.resolve("clock" + index)));
        ledger.nodes.add(living[index]);
        living[index].await("ready", 1);
    }

    private void inflict(Fault fault, int index) throws Exception {
        Node node = living[index];
        switch (fault) {
            case KILL, STOP -> {
                node.signal(fault == Fault.KILL ? "KILL" : "TERM");
                node.process.waitFor();
                start(index);
            }
            case SHORT_PAUSE, LONG_PAUSE -> {
                node.signal("STOP");
                Thread.sleep(fault == Fault.LONG_PAUSE ? 38_000 : random.nextInt(8000));
                node.signal("CONT");
            }
            case OUTAGE, CRASH -> {
                Runnable end = fault == Fault.CRASH ? primary::crash : primary::stop;
                end.run();
                Thread.sleep(random.nextInt(8000));
                primary.start(databaseClock);
            }
            case NODE_CLOCK -> Node.replace(folder.resolve("clock" + index), random.nextBoolean() ? "+1d" : "-1h");
            case DATABASE_CLOCK -> {
                // It goes ahead, and later back by less than a minute, after which no firing may repeat.
                Node.replace(folder.resolve("database-clock"), "+20");
                Thread.sleep(4000);
                databaseAhead = 10;
                Node.replace(folder.resolve("database-clock"), "+" + databaseAhead);
            }
            case RELOAD ->
                Node.replace(folder.resolve("jobs"), Ledger.crontab("0-" + (58 + reloads++ % 2) + "/2 * * * * *"));
            case FAILOVER -> {
                primary.crash();
                // For some seconds, the only server is one that takes no writes.
                Thread.sleep(3000);
                primary = servers.get(1);
                primary.promote();
            }
        }
    }
}
