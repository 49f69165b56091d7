package dev.cronglot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The call of {@code convert -f}: its options, its reports, its names and its folder. */
@DisabledOnOs(OS.WINDOWS)
class ConvertFileTest {
    private static final String TO_KUBERNETES = "convert -f - --to kubernetes --image debian -z UTC";
    private static final String TWO_JOBS = "CRONGLOT_NAME=a\n@daily one\nCRONGLOT_NAME=b\n@daily two\n";

    @TempDir
    Path scratch;

    private static Call call(String arguments, String crontab) {
        return Call.of(arguments, crontab, Map.of());
    }

    private static List<String> names(String crontab) {
        return Manifest.allIn(call(TO_KUBERNETES, crontab).out()).stream()
                .map(Manifest::name)
                .toList();
    }

    private static List<String> entries(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> String.valueOf(file.getFileName()))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            -f -                                          | a crontab is moved with --to systemd or --to kubernetes
            -f - --to quartz                              | for quartz, convert each expression
            -f - --to kubernetes                          | as with --image debian:13-slim
            -f - --to kubernetes --image ''               | as with --image debian:13-slim
            -f - --to kubernetes --image 'a b'            | 'a b' is not an image
            -f - --to kubernetes --image x --force        | name a folder with --out
            -f - --to kubernetes --image x --out ''       | name a folder with --out
            -f - --to kubernetes --image x --to-zone UTC  | --to-zone is for one expression
            -f - --to kubernetes --image x -z Paris       | did you mean Europe/Paris?
            -f - --to systemd                             | as with --out units
            -f - --to systemd --out x --image y           | --image is for --to kubernetes
            @daily -f - --to kubernetes --image x         | no expression beside it
            @daily --to systemd --out x                   | --out is for a whole crontab, which -f names
            -f missing --to kubernetes --image x          | cannot read missing: no such file
            -f src --to kubernetes --image x              | src is a folder
            """)
    void aWrongCallSaysWhatWouldDo(String arguments, String message) {
        Call call = call("convert " + arguments, TWO_JOBS);
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.out()).isEmpty();
        assertThat(call.err()).contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            kubernetes | 61 * * * * x                                      | 1 | 2 error out-of-range
            kubernetes | @reboot x                                         | 1 | 2 error job-left-out
            kubernetes | CRONGLOT_DIALECT=spring;*/5 * * * * * x           | 1 | 3 error job-left-out
            kubernetes | MAILTO=me;@daily x;@daily y                       | 3 | 3 warning not-carried-over
            kubernetes | A.B=1;@daily x                                    | 2 | 3 warning not-carried-over
            kubernetes | MAILTO="";@daily x                                | 2 | ''
            kubernetes | API_TOKEN=t;@daily x                              | 2 | 3 note secret-visible
            kubernetes | DB=postgres://me:pw@db/x;@daily x                 | 2 | 3 note secret-visible
            kubernetes | @daily x & y                                      | 2 | 2 note background-ended
            kubernetes | @daily x && y 'a&b' >z 2>&1                       | 2 | ''
            kubernetes | @daily date +%F                                   | 2 | 2 note unescaped-percent
            kubernetes | RANDOM_DELAY=5                                    | 1 | 2 note ignored-setting
            kubernetes | 30 2 * * * x                                      | 2 | ''
            kubernetes | CRON_TZ=Europe/Paris;30 2 * * * x                 | 2 | 3 note clock-change, 3 note clock-change
            kubernetes | 0 0 */2 * 1 x                                     | 2 | 2 warning guarded
            systemd    | CRON_TZ=Europe/Paris;30 2 * * * x                 | 2 | 3 note clock-change
            systemd    | CRONGLOT_DIALECT=spring;*/5 * * * * * x           | 2 | ''
            systemd    | @reboot x                                         | 2 | ''
            systemd    | MAILTO=me;@daily x                                | 2 | 3 warning not-carried-over
            systemd    | V=\uffff;@daily x                                 | 2 | 3 warning not-carried-over
            systemd    | CRONGLOT_OVERLAP=allow;@daily x                   | 2 | 3 warning not-carried-over
            systemd    | @daily x & y                                      | 2 | ''
            systemd    | CRONGLOT_TIMEOUT=1m;@daily x & y                  | 2 | 3 note background-ended
            systemd    | CRON_TZ=America/NewYork;0 9 * * * x               | 1 | 2 error bad-setting, 3 error job-left-out
            systemd    | CRON_TZ=Pari;@daily x;CRON_TZ=UTC;@daily y        | 2 | 2 error bad-setting, 3 error job-left-out
            systemd    | 0 0 12 * * ? x                                    | 1 | 2 error foreign-expression
            systemd    | CRON_TZ=Asia/Tokyo                                | 1 | 2 note ignored-setting
            systemd    | CRON_TZ=SystemV/EST5;0 9 * * * x                  | 1 | 3 error job-left-out
            systemd    | 0 9 * * * root test -e x                          | 0 | 1 error job-left-out, 2 error user-column
            systemd    | USER=dbadmin;@daily x                             | 2 | 3 warning not-carried-over
            systemd    | export A=1                                        | 1 | 2 error bad-setting
            systemd    | 0 0 30 2 * x                                      | 2 | 2 note never-fires
            kubernetes | 0 0 30 2 * x                                      | 2 | 2 note never-fires
            kubernetes | CRONGLOT_DIALECT=quartz;0 0 5 L */3 ? x           | 2 | 3 note several-cron-jobs
            """)
    void eachReportHasItsLineAndTheRestIsWritten(String target, String lines, int jobs, String expected) {
        String options = target.equals("systemd") ? " --out " + scratch : " --image debian";
        Call call = call(
                "convert -f - -z UTC --json --to " + target + options,
                "@hourly fine\n" + lines.replace(';', '\n') + "\n");
        JsonNode answer = call.json();
        assertThat(String.join(
                        ", ",
                        answer.get("findings")
                                .valueStream()
                                .map(found -> found.get("line") + " "
                                        + found.get("severity").asString() + " "
                                        + found.get("code").asString())
                                .toList()))
                .isEqualTo(expected);
        assertThat(answer.get("jobs").asInt()).isEqualTo(jobs);
        assertThat(call.status()).isEqualTo(expected.matches(".*(error|warning).*") ? 1 : 0);
        assertThat(answer.get("complete").asBoolean()).isEqualTo(call.status() == 0);
    }

    @Test
    void manifestsGoToStandardOutputAndReportsToStandardError() throws IOException {
        Path file = Files.writeString(scratch.resolve("jobs.cron"), "@daily x\n@reboot y\n");
        Call call = Call.of("convert --to kubernetes --image debian -z UTC -f " + file);
        assertThat(Manifest.allIn(call.out())).hasSize(1);
        assertThat(call.err())
                .startsWith(file + ":2: error: the job is left out")
                .hasLineCount(1);
    }

    @Test
    void aCommandThatLinuxCannotStartIsLeftOut() {
        Call call = call(TO_KUBERNETES, "@daily echo " + "é".repeat(66_000) + "\n");
        assertThat(call.out()).isEmpty();
        assertThat(call.err()).contains("-:1: error:", "over 131071 bytes");
    }

    @Test
    void howAFileWasSavedChangesNothing() {
        assertThat(call(TO_KUBERNETES, "\uFEFF" + TWO_JOBS.strip().replace("\n", "\r\n")))
                .isEqualTo(call(TO_KUBERNETES, TWO_JOBS));
        assertThat(names("@daily  x  \n")).isEqualTo(names("@daily x\n"));
    }

    @Test
    void namesAreValidAndDistinct() {
        List<String> given = List.of(
                "backup",
                "Backup",
                "back_up",
                "back up",
                "../up",
                "no",
                "0755",
                "é",
                "日本",
                "-",
                "n".repeat(52),
                "n".repeat(53),
                "n".repeat(54),
                names("@daily x\n").get(0));
        StringBuilder crontab = new StringBuilder("@daily x\n@daily x\n@hourly x\n");
        crontab.append(("@daily " + "p".repeat(60) + "\n").repeat(12));
        given.forEach(name -> crontab.append("CRONGLOT_NAME=" + name + "\n@daily x\n"));
        assertThat(names(crontab.toString()))
                .hasSize(15 + given.size())
                .doesNotHaveDuplicates()
                .allMatch(name -> name.matches("[a-z0-9]([-a-z0-9]{0,50}[a-z0-9])?"))
                .contains("backup", "no", "0755", "n".repeat(52))
                .endsWith(given.get(given.size() - 1));
    }

    @Test
    void aNameStaysWhenOtherLinesAreAddedAndShowsNoArgument() {
        String line = "0 3 * * * cd /app && ./report --key=secret\n";
        assertThat(names(line)).singleElement().asString().matches("report-[0-9a-f]{8}");
        assertThat(names("A=1\nCRON_TZ=Asia/Tokyo\n" + line.replace('3', '4') + line + "@daily x\n"))
                .element(1)
                .isEqualTo(names(line).get(0));
    }

    @Test
    void onlyTheOwnerMayReadTheFiles() throws IOException {
        Path folder = scratch.resolve("new/my jobs");
        Call call = call(TO_KUBERNETES + " --out '" + folder + "'", TWO_JOBS);
        assertThat(call.out()).contains("Wrote 2 files for 2 jobs", "kubectl apply -f '" + folder + "'");
        assertThat(entries(folder)).containsExactly("a.yaml", "b.yaml");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve("a.yaml"))))
                .isEqualTo("rw-------");
    }

    @ParameterizedTest
    @ValueSource(strings = {"file", "link", "broken link", "folder"})
    void nothingIsOverwrittenUnasked(String obstacle) throws IOException {
        Path folder = Files.createDirectory(scratch.resolve("out"));
        Path kept = Files.writeString(scratch.resolve("kept"), "mine");
        Path inTheWay = folder.resolve("b.yaml");
        switch (obstacle) {
            case "file" -> Files.createLink(inTheWay, kept);
            case "link" -> Files.createSymbolicLink(inTheWay, kept);
            case "broken link" -> Files.createSymbolicLink(inTheWay, scratch.resolve("absent"));
            default -> Files.createDirectory(inTheWay);
        }
        Call refused = call(TO_KUBERNETES + " --out " + folder, TWO_JOBS);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains(inTheWay.toString(), "nothing is written");
        assertThat(entries(folder)).containsExactly("b.yaml");

        Call forced = call(TO_KUBERNETES + " --force --out " + folder, TWO_JOBS);
        if (obstacle.equals("folder")) {
            assertThat(forced.status()).isEqualTo(2);
            assertThat(entries(folder)).containsExactly("b.yaml");
        } else {
            assertThat(entries(folder)).containsExactly("a.yaml", "b.yaml");
            assertThat(inTheWay).content().contains("kind: CronJob");
        }
        assertThat(kept).hasContent("mine");
        assertThat(entries(scratch)).containsExactly("kept", "out");
    }

    @Test
    void aFailureTakesBackWhatWasMade() throws IOException {
        Call call = call(TO_KUBERNETES + " --out " + scratch.resolve("new/" + "x".repeat(300)), TWO_JOBS);
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).contains("cannot write to");
        assertThat(entries(scratch)).isEmpty();
    }

    @Test
    void theFileOfAnEarlierFormOfAJobIsPointedOut() {
        call(TO_KUBERNETES + " --out " + scratch, "0 3 * * * x\n");
        assertThat(call(TO_KUBERNETES + " --out " + scratch, "0 4 * * * x\n").err())
                .contains("also holds " + names("0 3 * * * x\n").get(0) + ".yaml");
    }

    @Test
    void aCrontabWithoutJobsWritesNothing() throws IOException {
        Call call = call(TO_KUBERNETES + " --out " + scratch.resolve("new"), "# none\n");
        assertThat(call).isEqualTo(new Call(0, "", "note: - has no jobs, so nothing is written\n"));
        assertThat(entries(scratch)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"0 2 * * * 1000 report", "0 2 * * * 65534 report", "@daily 33 report"})
    void aNumberInTheUserColumnIsTheUser(String line) {
        Call call = call(TO_KUBERNETES + " --system", line + "\n");
        assertThat(call.status()).isZero();
        assertThat(call.out()).containsPattern("runAsUser: \\d\\d");
    }

    @Test
    void aNameThatIsTakenCostsOnlyItsOwnJob() {
        assertThat(names("CRONGLOT_NAME=a\n@daily one\nCRONGLOT_NAME=a\n@daily two\n@daily three\n"))
                .hasSize(2)
                .anyMatch(name -> name.contains("three"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 9 1-7 * MON report             | days-ored
            0 2 * * * ubuntu cd /app && ./x  | user-column
            """)
    void aMoveToSystemdSaysWhatMayMislead(String line, String code) {
        Call call = call("convert -f - --to systemd --out " + scratch, line + "\n");
        assertThat(call.out() + call.err()).contains("[" + code + "]");
    }
}
