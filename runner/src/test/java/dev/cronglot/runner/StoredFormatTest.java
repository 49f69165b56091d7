package dev.cronglot.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronglot.crontab.Crontab;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** What a cluster keeps in its table. These values must still be made, and read, by every later version. */
class StoredFormatTest {
    private static List<Task> tasks(String text) {
        Identities identities = new Identities(ZoneOffset.UTC);
        Crontab.parse(text, Crontab.Kind.USER).jobs().forEach(job -> identities.add(job, "file"));
        return identities.tasks();
    }

    @Test
    void aJobIsKnownByItsNameOrItsContent() {
        assertThat(
                        tasks(
                                "0  9 * * * /bin/backup --key=s\nCRONGLOT_NAME=report\n@daily TOKEN=s report\n@daily TOKEN=s other\n"))
                .extracting(task -> task.id() + " " + task.label())
                .containsExactly(
                        "hash:0da1a790-63ce-377a-9be7-3a8175d65edb backup-0da1a790",
                        "name:report report",
                        "hash:cb9b5cc1-f628-399f-ac09-e0f9580f87ca job-cb9b5cc1");
    }

    @Test
    void twinsKeepTheirIdentitiesWhenReordered() {
        Function<String, Map<String, String>> settingById = text -> tasks(text).stream()
                .collect(Collectors.toMap(
                        Task::id, task -> task.job().setting("A").orElseThrow()));
        assertThat(settingById.apply("A=1\n@daily a\nA=2\n@daily a\n"))
                .hasSize(2)
                .isEqualTo(settingById.apply("A=2\n@daily a\nA=1\n@daily a\n"));
    }

    @Test
    void aRowOfVersion1IsReadAndALaterOneIsLeftAlone() {
        String row = "v1 due 2027-01-02T08:00:00Z 0 9 * * * in Europe/Paris";
        assertThat(Slot.parse(row))
                .contains(new Slot(false, Instant.parse("2027-01-02T08:00:00Z"), "0 9 * * * in Europe/Paris"));
        assertThat(Slot.parse(row).orElseThrow()).hasToString(row);
        assertThat(Slot.parse(row.replace("v1", "v2"))).isEmpty();
    }
}
