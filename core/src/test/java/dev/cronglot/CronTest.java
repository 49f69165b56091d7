package dev.cronglot;

import static java.time.ZoneOffset.UTC;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.cronglot.calendar.CronPattern;
import dev.cronglot.calendar.DstRule;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.Month;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CronTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            UNIX    | 5/10   *  * * mon/2                 | 5-59/10 * * * mon-7/2
            UNIX    | 0 4 9 * 0-6                         | 0 4 9 * 0-6
            UNIX    | @daily                              | @daily
            QUARTZ  | 0 0 12 ? * MON, WED,  FRI           | 0 0 12 ? * MON,WED,FRI
            QUARTZ  | 0 0 12 * * ? 24                     | 0 0 12 * * ? 24
            ALIBABA | 0 0 12 ? * SEN-JUM 2030 GMT+8:00    | 0 0 12 ? * MON-FRI 2030 GMT+8:00
            ALIBABA | 0 0 12 ? * SABL,RAB#2,MIN           | 0 0 12 ? * SATL,WED#2,SUN
            ALIBABA | 0 0 12 ? * L                        | 0 0 12 ? * SUN
            ALIBABA | 0 0 12 ? * 1-7                      | 0 0 12 ? * MON-SAT,SUN
            ALIBABA | 0 0 12 ? * 03                       | 0 0 12 ? * WED
            ALIBABA | 0 0 12 ? * */2                      | 0 0 12 ? * MON,WED,FRI,SUN
            AWS     | 0 12 * * ? *                        | cron(0 12 * * ? *)
            AWS     | at(2027-06-15T08:30:05)             | at(2027-06-15T08:30:05)
            JENKINS | 'TZ=Asia/Tokyo\n# a\nH 1 * * *\n\n@daily' | 'TZ=Asia/Tokyo\nH 1 * * *\n@daily'
            """)
    void printsWhatThePlatformTakes(Dialect dialect, String text, String printed) {
        assertThat(Cron.parse(text, dialect)).hasToString(printed).isEqualTo(Cron.parse(printed, dialect));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 0 * * 7      | @weekly         | true
            0 0 31 2,3 *   | 0 0 31 3 *      | true
            0 4 9 * 0-6    | 0 4 * * *       | true
            0 0 */2 * 1    | 0 0 1-31/2 * 1  | false
            0 * * * *      | 0 0-23 * * *    | true
            """)
    void hasAnEqualPatternWhenItHasTheSameTimes(String first, String second, boolean equal) {
        assertThat(Cron.parse(first)).isNotEqualTo(Cron.parse(second));
        assertThat(Cron.parse(first).pattern().equals(Cron.parse(second).pattern()))
                .isEqualTo(equal);
        if (equal) {
            assertThat(Cron.parse(first).pattern())
                    .hasSameHashCodeAs(Cron.parse(second).pattern());
        }
    }

    @Test
    void isEqualWhenItWouldBeStoredTheSame() {
        Cron cron = Cron.parse("0 9 * * 1-5", Dialect.UNIX);
        assertThat(cron)
                .isEqualTo(Cron.parse(" 0  9 * * 1-5"))
                .hasSameHashCodeAs(Cron.parse(" 0  9 * * 1-5"))
                .isNotEqualTo(Cron.parse("0 9 * * MON-FRI", Dialect.UNIX))
                .isNotEqualTo(Cron.parse("0 9 * * 1-5", Dialect.GITHUB))
                .isNotEqualTo(cron.with(DstRule.FIRST_PASS));
        Cron hashed = Cron.parse("H * * * *", Dialect.JENKINS);
        assertThat(hashed.forJob("a")).isEqualTo(hashed.forJob("a")).isNotEqualTo(hashed.forJob("b"));
    }

    @Test
    void runsUnderTheUnixRuleUnlessOneWasChosen() {
        Cron quartz = Cron.parse("0 30 2 * * ?", Dialect.QUARTZ);
        assertThat(quartz.forRunning().dstRule()).isEqualTo(DstRule.UNIX);
        assertThat(quartz.with(DstRule.SECOND_PASS).forRunning().dstRule()).isEqualTo(DstRule.SECOND_PASS);
        assertThat(Cron.parse("cron(30 2 * * ? *)").forRunning().dstRule()).isEqualTo(DstRule.UNIX);
    }

    @ParameterizedTest
    @CsvSource({"k8s, KUBERNETES", "Linux, UNIX", "eventbridge, AWS", "QUARTZ, QUARTZ"})
    void knowsADialectByItsPlatformsName(String name, Dialect dialect) {
        assertThat(Dialect.named(name)).isEqualTo(dialect);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 0 0 30 2 ?           | false
            0 0 0 29 2 ?           | true
            0 0 0 29 2 ? 2001/2    | false
            0 0 0 29 2 ? 2100,2200 | false
            0 0 0 ? 2 MON#5 2027   | false
            0 0 0 ? 2 MON#5 2044   | true
            0 0 0 L-30 4 ?         | false
            """)
    void knowsWhetherItEverFires(String text, boolean fires) {
        assertThat(Cron.parse(text, Dialect.QUARTZ).everFires()).isEqualTo(fires);
    }

    @Test
    void givesItsFieldsAsValues() {
        CronPattern pattern =
                Cron.parse("0 0/20 22-1 ? 2,4 6L 2027-2031/2", Dialect.QUARTZ).pattern();
        assertThat(pattern.seconds()).containsExactly(0);
        assertThat(pattern.minutes()).containsExactly(0, 20, 40);
        assertThat(pattern.hours()).containsExactly(0, 1, 22, 23);
        assertThat(pattern.months()).containsExactly(Month.FEBRUARY, Month.APRIL);
        assertThat(pattern.daysOfWeek()).containsExactly(DayOfWeek.FRIDAY);
        assertThat(pattern.daysOfMonth()).containsExactly(23, 25, 26, 27, 28, 30);
        assertThat(pattern.years().stream()).containsExactly(2027, 2029, 2031);
        assertThat(pattern.daysIn(YearMonth.of(2027, 4))).containsExactly(30);
        assertThat(pattern.daysIn(YearMonth.of(2028, 4))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 0 9 * * ? Asia/Shanghai            | 2027-01-01T01:00Z
            0 0 9 * * ? 2028 GMT-7:00            | 2028-01-01T16:00Z
            0 0 9 * * ? GMT+5:30                 | 2027-01-01T03:30Z
            0 0 9 * * ? * UTC                    | 2027-01-01T09:00Z
            at(2027-06-06 13:15:30 Asia/Jakarta) | 2027-06-06T06:15:30Z
            at(2027-06-06 13:15:30)              | 2027-06-06T13:15:30Z
            """)
    void evaluatesInTheZoneOfItsTextAndAnswersInTheCallers(String text, ZonedDateTime expected) {
        ZoneId paris = ZoneId.of("Europe/Paris");
        ZonedDateTime start = ZonedDateTime.of(2027, 1, 1, 1, 0, 0, 0, paris);
        Cron cron = Cron.parse(text, Dialect.ALIBABA);
        assertThat(cron.next(start).orElseThrow().toString())
                .isEqualTo(expected.withZoneSameInstant(paris).toString());
        assertThat(cron.in(paris).next(start.toInstant())).contains(expected.toInstant());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            H H H H H                | job            | 31 16 8 12 3
            H H H H H                | my-job         | 18 17 21 6 1
            H H H H H                | folder/nightly | 56 7 15 3 4
            H H H H H                | ビルド          | 25 21 4 8 4
            0 H * * *                | job            | 0 19 * * *
            H/15 * * * *             | my-job         | 3,18,33,48 * * * *
            H/1 * * * *              | job            | 31 * * * *
            H,H * * * *              | ビルド          | 9,25 * * * *
            H(0-29)/10 H(9-17) * * * | folder/nightly | 6,16,26 13 * * *
            0 0 H/10 * *             | my-job         | 0 0 9,19 * *
            0 0 H(29-31) * *         | job            | 0 0 30 * *
            @midnight                | my-job         | 18 2 * * *
            @weekly                  | folder/nightly | 56 7 * * 0
            'H 1 * * *\r\nH 2 * * *' | job            | '31 1 * * *\n40 2 * * *'
            """)
    void hashesAsJenkinsDoes(String text, String job, String resolved) {
        assertThat(Cron.parse(text, Dialect.JENKINS).forJob(job).patterns())
                .isEqualTo(Cron.parse(resolved, Dialect.JENKINS).patterns());
    }

    @Test
    void asksForTheJobNameBeforeGivingTimes() {
        Cron cron = Cron.parse("H * * * *", Dialect.JENKINS);
        assertThat(cron.needsJobName()).isTrue();
        assertThatIllegalStateException().isThrownBy(() -> cron.in(UTC)).withMessageContaining("forJob");
    }

    @Test
    void takesAnEmptyJenkinsTextAsNeverFiring() {
        assertThat(Cron.parse("# later", Dialect.JENKINS)
                        .in(ZoneId.of("Europe/Paris"))
                        .next(Instant.EPOCH))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            */5 * * * *             | unix                    | UNIX       |
            @daily                  | unix                    | UNIX       |
            0 0 12 ? * WED          | quartz, alibaba, spring | UNIX       |
            0 0 12 * * *            | spring, azure           | UNIX       |
            0 0 12 L-3 * *          | spring                  | BOTH_PASSES |
            0 12 * * ? *            | aws                     | FIRST_PASS | UTC
            cron(0 12 * * ? *)      | aws                     | FIRST_PASS | UTC
            at(2027-06-15T08:30:00) | aws                     | FIRST_PASS | UTC
            0 0 12 ? * RAB          | alibaba                 | UNIX       |
            """)
    void needsNoDialectWhereAllAgree(String text, String dialects, DstRule rule, ZoneId zone) {
        Cron cron = Cron.parse(text);
        assertThat(cron.readIn()).hasToString("[" + dialects + "]").startsWith(cron.dialect());
        assertThat(cron).isEqualTo(Cron.parse(text, cron.dialect()).with(rule));
        assertThat(cron.defaultZone().orElse(null)).isEqualTo(zone);
    }
}
