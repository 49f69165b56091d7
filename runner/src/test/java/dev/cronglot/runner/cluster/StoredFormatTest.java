package dev.cronglot.runner.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronglot.runner.load.Tasks;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a cluster keeps in its table. These values must still be made, and read, by every later version. */
class StoredFormatTest {
    private static List<ClusterJob> jobs(String crontab) {
        Assignments assignments = new Assignments(null, "origin", 0);
        assignments.follow(new Tasks().load(crontab), 0);
        return assignments.jobs();
    }

    @Test
    void aJobIsKnownByItsNameOrItsContent() {
        assertThat(
                        jobs(
                                "0  9 * * * /bin/backup --key=s | CRONGLOT_NAME=report | @daily TOKEN=s report | @daily TOKEN=s other"))
                .extracting(job -> job.ownKey)
                .containsExactly(
                        "hash:0da1a790-63ce-377a-9be7-3a8175d65edb",
                        "name:report",
                        "hash:cb9b5cc1-f628-399f-ac09-e0f9580f87ca");
    }

    @Test
    void twinsKeepTheirKeysWhenReordered() {
        Function<String, Map<String, String>> settingByKey = text -> jobs(text).stream()
                .collect(Collectors.toMap(
                        job -> job.ownKey, job -> job.task.job().setting("A").orElseThrow()));
        assertThat(settingByKey.apply("A=1 | @daily a | A=2 | @daily a"))
                .hasSize(2)
                .isEqualTo(settingByKey.apply("A=2 | @daily a | A=1 | @daily a"));
    }

    @Test
    void aNewRowHasTheseHashes() {
        assertThat(jobs("A=1 | 0 9 * * * backup").get(0).firstState(Instant.parse("2027-01-04T00:00:00Z"), "origin"))
                .hasToString("v1 due 2027-01-04T09:00:00Z 0 9 * * * in Z | dialect unix | last 2027-01-04T00:00:00Z"
                        + " | from origin | version 6e5599d95ad03eb9 bd31d9f6 ff393a37 Z");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "v1 due 2027-01-02T08:00:00Z 0 9 * * * in Europe/Paris",
                "v1 due 2027-01-02T08:00:00Z 0 9 * * * in Europe/Paris | dialect unix | next 2027-01-03T08:00:00Z"
                        + " | last 2027-01-02T08:00:00Z | from fb3c2fc8 | off 2027-01-02T08:10:00Z"
                        + " | version 1aa7513d0f113e25 99914b93 73fc4e44 - 2027-01-02T08:10:08Z"
                        + " | run 2027-01-02T08:00:00Z host/7/66c06d82 2027-01-02T08:10:00Z | unstarted 2027-01-01T08:00:00Z",
                "v1 rerun 2027-01-02T08:00:00Z 0 9 * * * in Europe/Paris | next 2027-01-03T08:00:00Z | rerun 2027-01-02T08:00:00Z"
            })
    void aRowIsReadWholeAndALaterFormatIsLeftAlone(String row) {
        JobState state = JobState.parse(row);
        assertThat(state).hasToString(row);
        assertThat(state.shownDue()).isEqualTo("2027-01-02T08:00:00Z");
        assertThat(state.zone()).isEqualTo("Europe/Paris");
        assertThat(JobState.parse(row + " | unknown part")).isEqualTo(state);
        assertThat(JobState.parse(row.replace("v1", "v2"))).isNull();
    }
}
