package dev.cronglot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronglot.Cron;
import dev.cronglot.Dialect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code convert -f} writes for Kubernetes. */
@EnabledOnOs(OS.LINUX)
class CronJobsTest {
    @TempDir
    Path scratch;

    private static Call convert(String options, String crontab) {
        return Call.of("convert -f - --to kubernetes --image shop/jobs:1.4 " + options, crontab, Map.of());
    }

    private static Manifest only(String options, String crontab) {
        List<Manifest> manifests = Manifest.allIn(convert(options, crontab).out());
        assertThat(manifests).hasSize(1);
        return manifests.get(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''            | 0 9 * * 7 x                                      | schedule                                 | "0 9 * * SUN"
            ''            | @daily x                                         | timeZone                                 | "UTC"
            -z Asia/Tokyo | @daily x                                         | timeZone                                 | "Asia/Tokyo"
            -z +02:00     | @daily x                                         | timeZone                                 | "Etc/GMT-2"
            -z Asia/Tokyo | CRON_TZ=Europe/Paris;@daily x                    | timeZone                                 | "Europe/Paris"
            -d alibaba    | 0 0 9 * * ? Asia/Tokyo x                         | timeZone                                 | "Asia/Tokyo"
            ''            | @daily x                                         | concurrencyPolicy                        | "Forbid"
            ''            | CRONGLOT_OVERLAP=allow;@daily x                  | concurrencyPolicy                        | "Allow"
            ''            | @daily x                                         | jobTemplate/spec/backoffLimit            | 0
            ''            | CRONGLOT_TIMEOUT=2m;@daily x                     | jobTemplate/spec/activeDeadlineSeconds   | 120
            ''            | CRONGLOT_TIMEOUT=2m;CRONGLOT_JITTER=5s;@daily x  | jobTemplate/spec/activeDeadlineSeconds   | 125
            ''            | CRONGLOT_RERUN=yes;@daily x                      | jobTemplate/spec/podFailurePolicy/rules/0/action | "Ignore"
            ''            | @daily x                                         | jobTemplate/spec/template/spec/restartPolicy | "Never"
            ''            | @daily x                                         | jobTemplate/spec/template/spec/containers/0/image | "shop/jobs:1.4"
            --system      | @daily root x                                    | jobTemplate/spec/template/spec/securityContext | {"runAsUser":0}
            --system      | @daily www-data x                                | jobTemplate/spec/template/spec/securityContext | {"runAsNonRoot":true}
            """)
    void aSettingHasItsField(String options, String lines, String path, String value) {
        assertThat(only(options, lines.replace(';', '\n') + "\n").spec(path)).hasToString(value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -z +05:30 | @daily x          | has none for +05:30
            --system  | @daily www-data x | the user 'www-data' is not carried over
            """)
    void whatKubernetesCannotNameIsReported(String options, String line, String message) {
        Call call = convert(options, line + "\n");
        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err()).contains(message);
    }

    @Test
    void checkPassesTheManifestsAndTheirTrapsAreToldAtTheMove() throws Exception {
        Call moved = convert("-z Europe/Paris", "30 2 * * * a\n*/7 * * * * b\n0 5 13 * 5 c\n0 0 */2 * 1 d\n@daily e\n");
        assertThat(moved.err()).contains("-:1: note:", "[clock-change]", "[uneven-step]", "[days-ored]");
        Call checked = Call.of("check -f " + Files.writeString(scratch.resolve("jobs.yaml"), moved.out()));
        assertThat(checked).isEqualTo(new Call(0, "", "Checked 5 schedules: 0 findings.\n"));
    }

    @Test
    void aCommandInTheBackgroundIsWaitedForAndAJitterOnlyDelays() throws Exception {
        Manifest manifest = only("", "CRONGLOT_JITTER=1s\n@daily (sleep 0.2; echo late) &\n");
        assertThat(manifest.started(scratch, scratch).run(scratch)).isEqualTo("late\n[0]");
    }

    @Test
    void aUserWithoutAHomeStaysInTheImagesFolder() throws Exception {
        assertThat(only("", "@daily pwd\n")
                        .started(scratch.resolve("absent"), scratch)
                        .run(scratch))
                .isEqualTo(scratch + "\n[0]");
    }

    @Test
    void aJobOfSupercronicsKeepsItsPercentSignsTheLastSettingsAndTheImagesFolder() throws Exception {
        Manifest manifest =
                only("-d supercronic", "V=1\n0 0 9 * * * * echo 50% $V; pwd\nV=2\nHOME=/\nCRON_TZ=Asia/Tokyo\n");
        assertThat(manifest.spec("schedule").asString()).isEqualTo("0 9 * * *");
        assertThat(manifest.spec("timeZone").asString()).isEqualTo("Asia/Tokyo");
        assertThat(manifest.started(scratch, scratch).run(scratch)).isEqualTo("50% 2\n" + scratch + "\n[0]");
    }

    /** The guard is asked about each start in half a year, through a {@code date} that answers for that time. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            unix   | 0 0 */2 * 1
            unix   | 0 5 13 * 5
            quartz | 0 0 18 LW * ?
            quartz | 0 30 9 ? * 6#3
            spring | 0 0 9 13 * FRI
            quartz | 0 0 5 L */3 ?
            gitlab | 0 5 L */3 5
            """)
    void eachRunComesOnceAndNoOther(String dialect, String expression) throws Exception {
        Path date = Files.writeString(scratch.resolve("date"), "#!/bin/sh\nexec /bin/date -d @$NOW \"$@\"\n");
        Files.setPosixFilePermissions(date, PosixFilePermissions.fromString("rwx------"));
        Call call = convert("-d " + dialect, "PATH=" + scratch + "\n" + expression + " echo ran\n");
        assertThat(call.status()).isEqualTo(call.err().contains("[guarded]") ? 1 : 0);
        Stream.Builder<Instant> runs = Stream.builder();
        for (Manifest manifest : Manifest.allIn(call.out())) {
            Started started = manifest.started(scratch, scratch);
            for (Instant start : halfYear(Cron.parse(manifest.spec("schedule").asString(), Dialect.KUBERNETES))) {
                started.variables().put("NOW", Long.toString(start.getEpochSecond()));
                String output = started.run(scratch);
                assertThat(output).isIn("ran\n[0]", "[0]");
                if (output.startsWith("ran")) {
                    runs.add(start);
                }
            }
        }
        assertThat(runs.build().sorted())
                .isNotEmpty()
                .isEqualTo(halfYear(Cron.parse(expression, Dialect.named(dialect))));
    }

    @Test
    void aJobWhoseCronJobsWouldFireTogetherIsLeftOut() {
        Call call = convert("-d cron4j", "0,30 5,7 * * 1|0,15 5,6 1 * * x\n");
        assertThat(call.out()).isEmpty();
        assertThat(call.err()).contains("-:1: error:", "would run twice");
    }

    @Test
    void aGuardFailsWhereTheImageLacksItsZone() throws Exception {
        Manifest manifest = only("-z Asia/Tokyo", "TZDIR=" + scratch + "\n0 0 */2 * 1 echo ran\n");
        assertThat(manifest.started(scratch, scratch).run(scratch))
                .contains("Asia/Tokyo")
                .doesNotEndWith("[0]");
    }

    private static List<Instant> halfYear(Cron cron) {
        Instant from = LocalDate.of(2027, 6, 1).atStartOfDay().toInstant(ZoneOffset.UTC);
        return cron.in(ZoneOffset.UTC)
                .after(from)
                .takeWhile(from.plusSeconds(183 * 86_400L)::isAfter)
                .toList();
    }
}
