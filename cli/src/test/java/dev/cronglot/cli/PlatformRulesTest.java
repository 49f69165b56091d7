package dev.cronglot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** The answers follow the zone and the clock-change rule of the platform that they name, on any machine. */
class PlatformRulesTest {
    private static final List<String> MACHINES = List.of(
            "UTC", "Europe/Paris", "America/Los_Angeles", "Asia/Tokyo", "Australia/Lord_Howe", "Pacific/Kiritimati");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            next '0 8 * * 1-5' -d github                        | /times/0          | 2027-01-04T08:00:00Z
            next '0 8 * * 1-5' -d github -z Asia/Tokyo          | /times/0          | 2027-01-04T08:00:00+09:00
            next '0 8 * * 1-5'                                  | /times/0          | 2027-01-04T08:00:00+09:00
            next '0 20 * * *' -d github --after 2027-03-01      | /times/0          | 2027-03-01T20:00:00Z
            next 'cron(0 8 * * ? *)'                            | /times/0          | 2027-01-03T08:00:00Z
            next '0 0 8 * * *'                                  | /zone             | Asia/Tokyo
            prev '0 0 8 * * *' -d azure                         | /times/0          | 2027-01-02T08:00:00Z
            calendar '0 8 * * ? *' -d aws                       | /zone             | UTC
            '0 8 * * *' -d github                               | /times/0          | 2027-01-03T08:00:00Z
            '0 8 * * *'                                         | /readings/0/next  | 2027-01-03T08:00:00+09:00
            '0 8 * * *'                                         | /readings/1/dialects/0 | github
            '0 8 * * *'                                         | /readings/1/next  | 2027-01-03T08:00:00Z
            diff '0 8 * * *' '0 8 * * *' -d unix -d github      | /zone             | UTC
            diff '0 0 17 * * ? Asia/Tokyo' '0 8 * * *' -d alibaba -d github | /relation | same
            """)
    void aPlatformKeepsItsOwnZoneOnAMachineInTokyo(String arguments, String pointer, String value) {
        assertThat(Call.in("Asia/Tokyo", arguments + " --json")
                        .json()
                        .at(pointer)
                        .asString())
                .isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            next 'cron(30 2 * * ? *)' --after 2027-03-28 -n 1       | aws    | /times/0 | 2027-03-29T02:30:00+02:00
            next 'cron(30 2 * * ? *)' --after 2027-10-31 -n 2       | aws    | /times/1 | 2027-11-01T02:30:00+01:00
            next '0 30 2 * * ?'                                     | quartz | /dialects/1 | alibaba
            next '0 30 2 * * ?' --after 2027-03-26 -n 2             | quartz | /disagreements | ""
            next '0 30 2 * * ?' --after 2027-03-28T04:00            | quartz | /disagreements | ""
            next '0 30 2 * * ?' --after 2027-03-26 -n 3             | ""     | /disagreements/0/effects/quartz | skipped
            next '0 30 2 * * ?' --after 2027-10-31 -n 1             | ""     | /disagreements/0/effects/spring | repeated
            next '0 30 2 * * ?' --after 2027-10-31T02:45+02:00 -n 1 | ""     | /disagreements/0/effects/quartz | second-pass
            next '0 30 2 L-3 * ?' --after 2027-03-28 -n 1           | ""     | /disagreements/0/effects/spring | skipped
            prev '0 30 2 * * ?' --before 2027-03-29 -n 1            | ""     | /disagreements/0/effect | moved
            next '0 30 2 * * ?' --after 2027-03-28 -d quartz        | quartz | /dialects | ""
            calendar '0 30 2 * * ?' --month 2027-03                 | ""     | /disagreements/0/effects/alibaba | moved
            calendar '0 30 2 * * ?' --month 2027-10                 | quartz | /disagreements/0/effects/spring | repeated
            convert '0 30 2 * * ?' --to unix                        | ""     | /disagreements/0/effects/quartz | skipped
            convert '0 30 9 * * ?' --to unix                        | quartz | /disagreements | ""
            explain '0 30 2 * * ?'                                  | quartz | /dialects/2 | spring
            '0 30 2 28 3 ?'                                         | ""     | /disagreements/0/time | 2027-03-28T02:30:00
            '30 2 28 3 *'                                           | unix   | /disagreements/0/effects/kubernetes | skipped
            check '0 30 2 * * ?'                                    | ""     | /disagreements/1/effects/quartz | second-pass
            diff '0 30 2 * * ?' '30 2 * * *'                        | ""     | /dialects/0 | null
            diff '0 30 9 * * ?' '30 9 * * *'                        | ""     | /dialects/0 | quartz
            diff '0 30 2 * * ?' '30 2 * * *'                        | ""     | /firstDialects/0 | quartz
            """)
    void namesADialectOnlyWhereItFollowsItsRule(String arguments, String dialect, String pointer, String value) {
        JsonNode json = Call.of(arguments + " -z Europe/Paris --json").json();
        assertThat(json.path("dialect").asString()).isEqualTo(dialect);
        assertThat(json.at(pointer).isContainer()).isFalse();
        assertThat(json.at(pointer).isNull() ? "null" : json.at(pointer).asString())
                .isEqualTo(value);
        Call text = Call.of(arguments + " -z Europe/Paris");
        json.path("disagreements")
                .forEach(disagreement -> assertThat(text.out() + text.err())
                        .contains(disagreement.get("message").asString()));
    }

    @Test
    void aPlatformInUtcDoesNotSeeTheMachinesClockChange() {
        JsonNode json = Call.in("Europe/Paris", "next '0 30 2 * * *' --after 2027-03-28 --json")
                .json();
        assertThat(json.has("dialect")).isFalse();
        assertThat(json.at("/disagreements/0/message").asString())
                .endsWith(": spring skips the run; azure keeps to UTC");
    }

    @Test
    void anyDialectWithOtherTimesIsSaidToDisagree() {
        long seed = Long.getLong("seed", 1);
        Random random = new Random(seed);
        for (int round = 0; round < 200; round++) {
            String expression = "0 " + pick(random, "0", "30", "*/20", "0/20") + " "
                    + pick(random, "2", "*", "1-3", "9") + pick(random, " * * ?", " * * *", " L-3 * ?", " ? * SUN");
            LocalDateTime start = LocalDateTime.parse(pick(random, "2027-03-28T02:00", "2027-10-31T02:00"))
                    .plusMinutes(random.nextInt(-300, 300));
            String call = pick(random, "next --after ", "prev --before ") + start + " '" + expression
                    + "' -z Europe/Paris --json -n " + random.nextInt(1, 9);
            JsonNode answer = Call.of(call).json();
            assertThat(answer.get("dialects")).as(call).hasSizeGreaterThan(1);
            for (JsonNode dialect : answer.get("dialects")) {
                if (!Call.of(call + " -d " + dialect.asString())
                        .json()
                        .get("times")
                        .equals(answer.get("times"))) {
                    assertThat(answer.path("dialect"))
                            .as("seed %d: %s", seed, call)
                            .isNotEqualTo(dialect);
                    assertThat(answer.has("disagreements"))
                            .as("seed %d: %s", seed, call)
                            .isTrue();
                }
            }
        }
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            '30 2 * * *'                                 | 0
            '30 2 * * *' -d kubernetes                   | 0
            '30 2 * * *' -d github                       | 0
            '30 2 * * *' -d kubernetes -z Europe/Paris   | 1
            '0 30 2 * * ? Europe/Paris'                  | 1
            '0 30 2 * * ?' -z Europe/Paris               | 0
            '* * * * * ?'                                | 0
            '* * * * * ?' -d alibaba                     | 1
            '0 */45 * * * ?'                             | 1
            '0 0 15 2 1 ? 2027' -d quartz                | 0
            '0 0 15 1 1 ? 2027' -d quartz                | 1
            """)
    void checkGivesTheSameStatusOnEveryMachine(String arguments, int status) {
        assertThat(MACHINES)
                .allSatisfy(zone ->
                        assertThat(Call.in(zone, "check " + arguments).status()).isEqualTo(status));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.cron | 30 2 * * * job                                                        | 0
            a.cron | CRON_TZ=Europe/Paris;30 2 * * * job                                   | 1
            a.yaml | {kind: CronJob, spec: {schedule: 30 2 * * *}}                         | 0
            a.yaml | {kind: CronJob, spec: {schedule: 30 2 * * *, timeZone: Europe/Paris}} | 1
            a.yaml | {on: {schedule: [cron: 30 2 * * *]}}                                  | 0
            """)
    void checkGivesAFileTheSameStatusOnEveryMachine(String name, String lines, int status, @TempDir Path folder)
            throws IOException {
        Path file = Files.writeString(folder.resolve(name), lines.replace(';', '\n') + "\n");
        for (String zone : MACHINES) {
            Call call = Call.in(zone, "check --json -f '" + file + "'");
            assertThat(call.json().get("checked").asInt()).isEqualTo(1);
            assertThat(call.status()).as(zone).isEqualTo(status);
        }
    }

    @Test
    void aFindingOfSomeDialectsIsANoteThatNamesThem() {
        assertThat(Call.of("check '0 30 2 * * ?' -z Europe/Paris").out())
                .contains("note: in quartz and spring: 02:30 on Sunday 2027-03-28 does not exist");
    }
}
