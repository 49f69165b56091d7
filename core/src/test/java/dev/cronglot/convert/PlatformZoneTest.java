package dev.cronglot.convert;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronglot.Cron;
import dev.cronglot.Dialect;
import dev.cronglot.Samples;
import dev.cronglot.lint.Finding;
import dev.cronglot.lint.Linter;
import dev.cronglot.syntax.Grammar;
import java.time.Clock;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A conversion is right as pasted, whatever zone the two platforms run in. */
class PlatformZoneTest {
    private static final ZonedDateTime NOW = ZonedDateTime.parse("2027-01-02T12:00Z");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            UNIX    | 0 8 * * 1-5            | Asia/Tokyo       | GITHUB  | 0 23 * * SUN-THU         | times-shifted
            UNIX    | 0 8 * * 1-5            | Asia/Tokyo       | AWS     | cron(0 23 ? * SUN-THU *) | times-shifted
            UNIX    | 0 8 * * 1-5            | Asia/Tokyo       | AZURE   | 0 0 23 * * SUN-THU       | times-shifted
            ALIBABA | 0 0 9 * * ? Asia/Tokyo | Europe/Paris     | GITHUB  | 0 0 * * *                | times-shifted
            GITHUB  | 0 9 * * *              | Asia/Tokyo       | GITHUB  | 0 0 * * *                | times-shifted
            UNIX    | 0 8 * * 1-5            | Etc/UTC          | GITHUB  | 0 8 * * MON-FRI          | ''
            UNIX    | 0 8 * * 1-5            | Asia/Tokyo       | QUARTZ  | 0 0 8 ? * MON-FRI        | ''
            UNIX    | 0 8 * * *              | America/New_York | GITHUB  | '- cron: "0 8 * * *"\n  timezone: America/New_York' | needs-zone-setting
            UNIX    | 0 3 1 * *              | Asia/Tokyo       | GITHUB  | '- cron: "0 3 1 * *"\n  timezone: Asia/Tokyo' | needs-zone-setting
            UNIX    | 0 8 * * *              | Europe/Paris     | AWS     | 'ScheduleExpression: cron(0 8 * * ? *)\nScheduleExpressionTimezone: Europe/Paris' | needs-zone-setting
            UNIX    | 0 8 * * *              | Europe/Paris     | AZURE   | '0 0 8 * * *\nWEBSITE_TIME_ZONE=Europe/Paris' | needs-zone-setting
            UNIX    | 0 3 1 * *              | +05:30           | GITHUB  | ''                       | not-exact
            GITHUB  | 0 8 * * *              | UTC              | JENKINS | 'TZ=UTC\n0 8 * * *'      | ''
            GITHUB  | 0 8 * * *              | UTC              | UNIX    | 0 8 * * *                | needs-zone
            GITHUB  | 0 8 * * *              | Asia/Tokyo       | UNIX    | 0 8 * * *                | needs-zone
            AWS     | cron(0 8 * * ? *)      | Asia/Tokyo       | JENKINS | 'TZ=Asia/Tokyo\n0 8 * * *' | ''
            UNIX    | 5 * * * *              | Europe/Paris     | GITHUB  | 5 * * * *                | ''
            UNIX    | 0 9 24 3 *             | Europe/Paris     | GITHUB  | 0 8 24 3 *               | times-shifted
            UNIX    | 0 9 25 3 *             | Europe/Paris     | GITHUB  | '- cron: "0 9 25 3 *"\n  timezone: Europe/Paris' | needs-zone-setting
            """)
    void followsANamedZone(Dialect from, String text, ZoneId zone, Dialect to, String expected, String notes) {
        Conversion conversion = Conversion.of(Cron.parse(text, from).in(zone), to, NOW.toInstant());
        assertThat(conversion.text()).isEqualTo(expected);
        assertThat(codes(conversion)).isEqualTo(notes);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            UNIX   | 30 2 * * * | GITHUB | 30 2 * * *         | platform-zone
            UNIX   | 30 2 * * * | AWS    | cron(30 2 * * ? *) | platform-zone
            GITHUB | 30 2 * * * | AWS    | cron(30 2 * * ? *) | ''
            GITHUB | 30 2 * * * | SPRING | 0 30 2 * * *       | needs-zone
            """)
    void shiftsNothingWhereNoZoneIsNamed(Dialect from, String text, Dialect to, String expected, String notes) {
        Conversion conversion = Conversion.of(Cron.parse(text, from), to);
        assertThat(conversion.text()).isEqualTo(expected);
        assertThat(codes(conversion)).isEqualTo(notes);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GITHUB | UTC           | 0 0 * * * | ''
            UNIX   | UTC           | 0 0 * * * | ''
            GITHUB | Asia/Shanghai | '- cron: "0 8 * * *"\n  timezone: Asia/Shanghai' | needs-zone-setting
            """)
    void obeysAChosenZone(Dialect to, ZoneId zone, String expected, String notes) {
        Conversion conversion =
                Conversion.of(Cron.parse("0 9 * * *").in(ZoneId.of("Asia/Tokyo")), to, zone, NOW.toInstant());
        assertThat(conversion.text()).isEqualTo(expected);
        assertThat(codes(conversion)).isEqualTo(notes);
    }

    @Test
    void refusesAChangingOffsetWhereThePlatformHasNoSetting() {
        Grammar target =
                Grammar.builder("utc-only").defaultZone(ZoneId.of("UTC")).build();
        Conversion conversion =
                Conversion.of(Cron.parse("0 9 * * *").in(ZoneId.of("Europe/Paris")), target, NOW.toInstant());
        assertThat(conversion.loss()).get().asString().contains("the offset between Europe/Paris and UTC changes");
        assertThat(conversion.setting()).isEmpty();
        assertThat(conversion.cover().orElseThrow().expressions()).hasToString("[0 7,8 * * *]");
    }

    @Test
    void givesTheSettingOnlyWithSomethingToPaste() {
        ZoneId paris = ZoneId.of("Europe/Paris");
        assertThat(Conversion.of(Cron.parse("0 0 9 L * ?").in(paris), Dialect.GITHUB, NOW.toInstant())
                        .setting())
                .contains("timezone: Europe/Paris");
        assertThat(Conversion.of(Cron.parse("30 0 9 * * ?").in(paris), Dialect.GITHUB, NOW.toInstant())
                        .setting())
                .isEmpty();
    }

    // The present is given in a zone with clock changes, which must play no part where the zone is known.
    private static String codes(Conversion conversion) {
        return conversion.noteDetails(NOW.withZoneSameInstant(ZoneId.of("Europe/Paris"))).stream()
                .map(note -> note.code().code())
                .collect(Collectors.joining(","));
    }

    @Test
    void theNotesHoldAllThatThePlatformHasAgainstTheResults() {
        Samples samples = new Samples();
        ZonedDateTime now = ZonedDateTime.parse("2027-01-04T12:00Z[UTC]");
        Linter linter = Linter.using(Clock.fixed(now.toInstant(), now.getZone()));
        for (int i = 0; i < 3000; i++) {
            Cron cron = samples.next().cron();
            Conversion conversion = Conversion.of(cron, i % 2 == 0 ? Dialect.AWS : Dialect.GITHUB);
            for (Cron result : conversion.results()) {
                assertThat(conversion.notes(now))
                        .as(cron.text())
                        .containsAll(linter.checkPlatform(result).stream()
                                .map(Finding::message)
                                .toList());
            }
        }
    }
}
