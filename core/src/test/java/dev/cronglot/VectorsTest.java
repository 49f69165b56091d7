package dev.cronglot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class VectorsTest {
    @ParameterizedTest(name = "{0} {1} in {2} after {3}")
    @CsvFileSource(
            resources = {
                "/vectors/manuals.tsv",
                "/vectors/unix.tsv",
                "/vectors/quartz.tsv",
                "/vectors/spring.tsv",
                "/vectors/kubernetes.tsv",
                "/vectors/jenkins.tsv",
                "/vectors/github.tsv",
                "/vectors/aws.tsv",
                "/vectors/azure.tsv",
                "/vectors/systemd.tsv",
                "/vectors/supercronic.tsv",
                "/vectors/airflow.tsv",
                "/vectors/gitlab.tsv",
                "/vectors/cron4j.tsv",
                "/vectors/clouds.tsv",
                "/vectors/reports.tsv"
            },
            delimiter = '\t',
            numLinesToSkip = 1,
            ignoreLeadingAndTrailingWhitespace = false)
    void firesAsThePlatformDoes(String name, String text, ZoneId zone, Instant after, String expected) {
        Dialect dialect = Dialect.named(name);
        if (expected.equals("invalid")) {
            assertThatThrownBy(() -> Cron.parse(text, dialect)).isInstanceOf(CronParseException.class);
            return;
        }
        Cron cron = Cron.parse(text, dialect);
        List<String> times = new ArrayList<>(
                cron.in(zone).after(after).limit(5).map(Instant::toString).toList());
        if (times.size() < 5
                || (expected.endsWith("end")
                        && cron.in(zone).after(after).limit(6).count() == 5)) {
            times.add("end");
        }
        assertThat(String.join(",", times)).isEqualTo(expected);
        assertThat(Cron.parse(cron.toString(), dialect)).isEqualTo(cron).hasSameHashCodeAs(cron);
    }
}
