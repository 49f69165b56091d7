package dev.cronglot.runner.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronglot.runner.cluster.SimulatedCluster.Node;
import dev.cronglot.runner.cluster.SimulatedCluster.Started;
import dev.cronglot.runner.events.RunEvent;
import dev.cronglot.testing.Postgres;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The cluster's rules. Times are seconds since midnight, when each test begins. */
class ClusterTest {
    private static Postgres postgres;
    private SimulatedCluster cluster;

    @BeforeAll
    static void startDatabase() throws IOException {
        postgres = Postgres.create();
    }

    @AfterAll
    static void stopDatabase() {
        if (postgres != null) {
            postgres.close();
        }
    }

    @BeforeEach
    void emptyDatabase() throws SQLException {
        cluster = new SimulatedCluster(postgres);
    }

    @AfterEach
    void stopNodes() throws SQLException {
        cluster.close();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = ';', textBlock = """
            another schedule  ; */2 * * * * * a                   ; */3 * * * * * a                    ; 2 3 4 6 8 9 10 12
            a name            ; */4 * * * * * a                   ; CRONGLOT_NAME=n | */4 * * * * * a  ; 4 8 12
            no name any more  ; CRONGLOT_NAME=n | */4 * * * * * a ; */4 * * * * * a                    ; 4 8 12
            another setting   ; */4 * * * * * a                   ; A=1 | */4 * * * * * a              ; 4 8 12
            no overlap        ; */2 * * * * * sleep 5             ; */3 * * * * * sleep 5              ; 2 8
            """)
    void staysOneJobWhileNodesHave(String edit, String before, String after, String runs) throws SQLException {
        cluster.start("a", before);
        cluster.start("b", after);
        cluster.pass(12);
        assertThat(cluster.runs()).map(String::valueOf).containsExactly(runs.split(" "));
        assertThat(postgres.query("select task_name from cronglot_jobs")).hasSize(1);
    }

    @Test
    void aTwinKeepsItsRowWhenAnotherIsRemoved() throws SQLException {
        cluster.start("a", "D=x | */5 * * * * * a | D=y | */5 * * * * * a");
        cluster.start("b", "D=y | */5 * * * * * a");
        cluster.pass(50);
        for (String twin : List.of("x", "y")) {
            assertThat(cluster.started)
                    .filteredOn(
                            run -> run.run.task.job().setting("D").orElseThrow().equals(twin))
                    .hasSize(10);
        }
    }

    @Test
    void theRowFollowsAChangeOfDialect() throws SQLException {
        Node node = cluster.start("a", "CRONGLOT_DIALECT=alibaba | 0 15 10 ? * 6L a");
        node.load("CRONGLOT_DIALECT=quartz | 0 15 10 ? * 6L a");
        assertThat(postgres.query("select convert_from(task_data, 'UTF8') from cronglot_jobs")
                        .get(0))
                .startsWith("v1 due 2027-01-29T10:15:00Z 0 15 10 ? * 6L in Z | dialect quartz");
        cluster.leap(Duration.parse("P25DT10H15M").toSeconds());
        assertThat(cluster.started).hasSize(1);
    }

    @Test
    void aNewScheduleDoesNotReachBack() throws SQLException {
        Node node = cluster.start("a", "CRONGLOT_NAME=n | 0 0 2 * * * a");
        cluster.leap(1800);
        node.load("CRONGLOT_NAME=n | 0 20 0 * * * a");
        cluster.pass(20);
        assertThat(cluster.events).isEmpty();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            killed            | kill | no  | 5   | 5
            killed, rerun     | kill | yes | 5 5 | 5
            stopped           | stop | no  | 5   | ''
            stopped, rerun    | stop | yes | 5 5 | ''
            cut off           | cut  | no  | 5   | 5
            cut off, rerun    | cut  | yes | 5 5 | 5
            an outage, rerun  | all  | yes | 5 5 | ''
            """)
    void whenARunsNodeIs(String fault, String how, String rerun, String runs, String lost) throws SQLException {
        String crontab = "CRONGLOT_RERUN=" + rerun + " | 5 0 0 * * * sleep 600";
        Node first = cluster.start("a", crontab);
        cluster.pass(6);
        Node second = cluster.start("b", crontab);
        switch (how) {
            case "kill" -> first.kill();
            case "stop" -> first.stop();
            default -> first.cutOff = true;
        }
        second.cutOff = how.equals("all");
        cluster.pass(45);
        first.cutOff = false;
        second.cutOff = false;
        cluster.pass(15);
        assertRunsAndLosses(runs, lost);
    }

    @Test
    void aRunThatEndsDuringAnOutageIsNotTakenForLost() throws SQLException {
        Node first = cluster.start("a", "CRONGLOT_RERUN=yes | 5 0 0 * * * sleep 10");
        cluster.pass(6);
        Node second = cluster.start("b", "CRONGLOT_RERUN=yes | 5 0 0 * * * sleep 10");
        first.cutOff = true;
        second.cutOff = true;
        cluster.pass(60);
        second.cutOff = false;
        cluster.pass(5);
        first.cutOff = false;
        cluster.pass(15);
        assertThat(cluster.runs()).containsExactly(5L);
        assertThat(cluster.told(RunEvent.Lost.class)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"skip", "allow"})
    void anotherNodeRunsAFiringWhoseJitterOutlastsTheFirst(String overlap) throws SQLException {
        String crontab = "CRONGLOT_OVERLAP=" + overlap + " | CRONGLOT_JITTER=10h | 5 0 0 * * * a";
        Node first = cluster.start("a", crontab);
        cluster.pass(6);
        cluster.start("b", crontab);
        assertThat(cluster.started).isEmpty();
        first.kill();
        for (int step = 0; step < 20; step++) {
            cluster.leap(1800);
        }
        assertThat(cluster.runs()).containsExactly(5L);
    }

    @Test
    void aNodeThatCannotStartAJobLeavesItToTheOthers() throws SQLException {
        cluster.start("a", "* * * * * * a").cannotStart = true;
        Node healthy = cluster.start("b", "* * * * * * a");
        cluster.pass(10);
        assertThat(cluster.started).hasSize(10).allMatch(run -> run.node.equals(healthy));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            down within the limit       | restart | 0 10 0 * * * a | 1800 | 1
            down past the limit         | restart | 0 10 0 * * * a | 7200 | 0
            switched off by a reload    | reload  | @yearly b      | 1800 | 0
            switched off by a restart   | restart | @yearly b      | 1800 | 0
            """)
    void aJobThatWasAwayAtItsTime(String why, String how, String meanwhile, int seconds, int runs) throws SQLException {
        String crontab = "0 10 0 * * * a";
        Node node = cluster.start("a", crontab);
        if (how.equals("reload")) {
            node.load(meanwhile);
            cluster.leap(seconds);
            node.load(crontab);
        } else {
            node.stop();
            cluster.start("a", meanwhile).stop();
            cluster.leap(seconds);
            cluster.start("a", crontab);
        }
        cluster.pass(3);
        assertThat(cluster.started).hasSize(runs);
        assertThat(cluster.told(RunEvent.Skipped.class)).hasSize(1 - runs);
    }

    @Test
    void anotherTeamsNodeDoesNotSwitchAJobOff() throws SQLException {
        cluster.start("a", "0 10 0 * * * a").stop();
        cluster.start("b", "@yearly b");
        cluster.leap(1800);
        cluster.start("a", "0 10 0 * * * a");
        assertThat(cluster.runs()).containsExactly(600L);
    }

    @Test
    void aLastingClashIsAnErrorAndARollingUpdateIsNot() throws SQLException {
        Node first = cluster.start("a", "CRONGLOT_NAME=backup | @daily ours");
        first.load("CRONGLOT_NAME=backup | @daily ours --edited");
        cluster.pass(15);
        assertThat(first.recorded.text()).doesNotContain("another node");

        Node second = cluster.start("b", "CRONGLOT_NAME=backup | @daily theirs");
        cluster.pass(10);
        assertThat(List.of(first, second)).allSatisfy(node -> {
            assertThat(node.recorded.text())
                    .containsOnlyOnce("warning another node has the job backup with another command");
            assertThat(node.health.problems()).isEmpty();
        });
        cluster.pass(300);
        assertThat(List.of(first, second))
                .allMatch(node -> node.health.problems().size() == 1);
        second.stop();
        cluster.pass(15);
        assertThat(first.health.problems()).isEmpty();
    }

    @Test
    void teamsWithANamespaceEachDoNotMeet() throws SQLException {
        for (String team : List.of("", "red", "blue")) {
            cluster.start(team, "CRONGLOT_NAME=backup | * * * * * * " + team + "backup", ZoneOffset.UTC, team);
        }
        cluster.pass(10);
        assertThat(cluster.started).hasSize(30);
        assertThat(cluster.nodes).allMatch(node -> !node.recorded.text().contains("another node"));
    }

    @Test
    void oneDefaultZoneRulesUntilItsNodesAreGone() throws SQLException {
        String crontab = "0 * 0 * * * a | 30 * 1 * * * b";
        Node utc = cluster.start("a", crontab);
        Node paris = cluster.start("b", crontab, ZoneId.of("Europe/Paris"), "");
        cluster.pass(125);
        assertThat(cluster.runs()).containsExactly(60L, 120L);
        assertThat(paris.recorded.text()).containsOnlyOnce("the default zone is Europe/Paris here");
        utc.stop();
        cluster.pass(90);
        assertThat(cluster.runs()).containsExactly(60L, 120L, 150L, 210L);
    }

    @Test
    void aNewJobGetsTheRulingZoneWhicheverNodeHasItFirst() throws SQLException {
        Node utc = cluster.start("a", "@yearly a");
        Node paris = cluster.start("b", "@yearly a", ZoneId.of("Europe/Paris"), "");
        cluster.pass(20);
        paris.load("@yearly a | 40 0 0 * * * b | 50 0 1 * * * c");
        cluster.pass(2);
        utc.load("@yearly a | 40 0 0 * * * b | 50 0 1 * * * c");
        cluster.pass(40);
        assertThat(cluster.runs()).containsExactly(40L);
    }

    @Test
    void afterAFailoverANewNodeWaitsToHearWhatTheOthersHaveRun() throws SQLException {
        String crontab = "5 0 0 * * * sleep 45 | 5 0 0 * * * quick | 9 0 0 * * * missed";
        Node first = cluster.start("a", crontab);
        cluster.execute("create temporary table standby as table cronglot_jobs");
        cluster.pass(6);
        first.cutOff = true;
        cluster.pass(5);
        cluster.execute("delete from cronglot_jobs; insert into cronglot_jobs table standby");
        cluster.failedOver = true;
        cluster.start("b", crontab);
        cluster.pass(7);
        first.cutOff = false;
        cluster.pass(60);
        assertThat(cluster.runs()).containsExactly(5L, 5L, 9L);
    }

    @Test
    void aJumpOfTheClockDoesNotMakeASilentNodeDeadSooner() throws SQLException {
        String crontab = "CRONGLOT_RERUN=yes | 15 0 0 * * * sleep 600";
        Node first = cluster.start("a", crontab);
        cluster.pass(16);
        cluster.start("b", crontab);
        first.cutOff = true;
        cluster.stepClock(Duration.ofSeconds(100));
        cluster.pass(45);
        assertThat(cluster.started.get(1).start).isGreaterThan(cluster.started.get(0).end);
    }

    @Test
    void storesHowARunEnded() throws SQLException {
        cluster.start("a", "CRONGLOT_NAME=bad | * * * * * * false | CRONGLOT_NAME=good | * * * * * * true");
        cluster.pass(3);
        assertThat(postgres.query("select concat_ws(' ', task_name, last_success is null, last_failure is null,"
                        + " consecutive_failures) from cronglot_jobs order by 1"))
                .containsExactly("name:bad t f 3", "name:good f t 0");
    }

    @Test
    void recoversFromAClockThatWasADayAhead() throws SQLException {
        cluster.start("a", "* * * * * * tick | 2 0 0 * * * sleep 60");
        cluster.start("b", "* * * * * * tick | 2 0 0 * * * sleep 60");
        cluster.pass(3);
        cluster.stepClock(Duration.ofDays(1));
        cluster.pass(5);
        cluster.stepClock(Duration.ofDays(-1));
        cluster.pass(3);
        assertThat(cluster.runs()).endsWith(9L, 10L, 11L);
        assertThat(cluster.told(RunEvent.Lost.class)).isEmpty();
    }

    @Test
    void runsNothingTwiceAfterAFailoverThatLostTheLastWrites() throws SQLException {
        cluster.start("a", "*/5 * * * * * sleep 8");
        cluster.start("b", "*/5 * * * * * sleep 8");
        cluster.pass(4);
        cluster.execute("create temporary table standby as table cronglot_jobs");
        cluster.pass(3);
        cluster.execute("delete from cronglot_jobs; insert into cronglot_jobs table standby");
        cluster.pass(9);
        assertThat(cluster.runs()).containsExactly(5L, 15L);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            missed for days         | due   | -259200 | false | no  | -600 | ''
            its node died           | due   | -600    | true  | no  | ''   | -600
            its node died, rerun    | due   | -600    | true  | yes | -600 | -600
            waiting to be run again | rerun | -87000  | false | yes | -87000 | ''
            left a day ahead        | due   | 172200  | false | no  | ''   | ''
            """)
    void takesOverARowOfVersion010(
            String state, String kind, long due, boolean picked, String rerun, String runs, String lost)
            throws SQLException {
        cluster.start("a", "@yearly other").stop();
        String time = SimulatedCluster.MIDNIGHT.plusSeconds(due).toString();
        cluster.execute(String.format(
                "insert into cronglot_jobs (task_name, task_instance, task_data, execution_time, picked, picked_by, last_heartbeat, version)"
                        + " values ('name:n', 'cron', 'v1 %s %s 0 50 23 * * * in Z', '%2$s', %b, 'old/1', '%2$s', 7)",
                kind, time, picked));
        cluster.start("b", "CRONGLOT_RERUN=" + rerun + " | CRONGLOT_NAME=n | 0 50 23 * * * a");
        cluster.pass(15);
        assertRunsAndLosses(runs, lost);
        assertThat(postgres.query(
                                "select convert_from(task_data, 'UTF8') from cronglot_jobs where task_name = 'name:n'")
                        .get(0))
                .startsWith("v1 due 2027-01-04T23:50:00Z");
    }

    @Test
    void underRandomFaultsEachFiringRunsOnceOrIsToldOf() throws SQLException {
        long seed = Long.getLong("seed", 1);
        Random random = new Random(seed);
        List<String> commands = List.of("tick", "sleep 4", "sleep 7", "sleep 40");
        for (int host = 0; host < 3; host++) {
            cluster.start("host" + host, crontab(random));
        }
        for (int step = 0; step < 150; step++) {
            Node node = cluster.nodes.get(random.nextInt(3));
            switch (random.nextInt(8)) {
                case 0 -> node.kill();
                case 1 -> node.stop();
                case 2 -> node.cutOff = true;
                case 3 -> cluster.nodes.forEach(each -> each.cutOff = true);
                case 4 -> node.load(crontab(random));
                case 5 -> cluster.stepClock(Duration.ofSeconds(random.nextInt(60) - 20));
                default -> cluster.nodes.forEach(each -> each.cutOff = false);
            }
            cluster.pass(random.nextInt(12));
            if (cluster.nodes.size() < 3) {
                cluster.start("host" + step, crontab(random));
            }
        }
        cluster.nodes.forEach(node -> node.cutOff = false);
        long end = SimulatedCluster.seconds(cluster.now);
        cluster.pass(90);

        for (String command : commands) {
            List<Started> runs = cluster.started.stream()
                    .filter(run -> run.run.task.job().command().equals(command))
                    .toList();
            List<Long> accounted = new ArrayList<>(runs.stream()
                    .map(run -> SimulatedCluster.seconds(run.run.due))
                    .toList());
            assertThat(accounted).as("seed %d, %s", seed, command).isNotEmpty().doesNotHaveDuplicates();
            cluster.events.stream()
                    .filter(event -> event instanceof RunEvent.Skipped
                            && event.firing().task().job().command().equals(command))
                    .forEach(event -> accounted.add(
                            SimulatedCluster.seconds(event.firing().due())));
            assertThat(accounted)
                    .as("seed %d, %s", seed, command)
                    .doesNotHaveDuplicates()
                    .containsAll(LongStream.range(1, end / 3)
                            .map(index -> 3 * index)
                            .boxed()
                            .toList());
            for (int index = 1; index < runs.size() && !command.equals("sleep 7"); index++) {
                assertThat(runs.get(index).start)
                        .as("seed %d, %s", seed, command)
                        .isGreaterThanOrEqualTo(runs.get(index - 1).end);
            }
        }
    }

    /** The same jobs and times, in one of several spellings. */
    private static String crontab(Random random) {
        return "A=%d | TIMES tick | CRONGLOT_NAME=slow | TIMES sleep 4 | TIMES sleep 40 | CRONGLOT_OVERLAP=allow | CRONGLOT_JITTER=2s | TIMES sleep 7"
                .formatted(random.nextInt(2))
                .replace("TIMES", random.nextBoolean() ? "*/3 * * * * *" : "0-57/3 * * * * *");
    }

    private void assertRunsAndLosses(String runs, String lost) {
        assertThat(String.join(" ", cluster.runs().stream().map(String::valueOf).toList()))
                .isEqualTo(runs);
        assertThat(String.join(
                        " ",
                        cluster.told(RunEvent.Lost.class).stream()
                                .map(String::valueOf)
                                .toList()))
                .isEqualTo(lost);
    }
}
