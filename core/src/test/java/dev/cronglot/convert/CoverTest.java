package dev.cronglot.convert;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronglot.Cron;
import dev.cronglot.Dialect;
import dev.cronglot.Samples;
import dev.cronglot.Samples.Sample;
import dev.cronglot.calendar.Field;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.Notation;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoverTest {
    private static final ZonedDateTime NOW = ZonedDateTime.parse("2027-01-02T12:00Z");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            QUARTZ | 0 0 0 L * ?          | UNIX       | 0 0 28-31 * *
            QUARTZ | 0 0 0 L-3 * ?        | ALIBABA    | 0 0 0 25-28 * ?
            QUARTZ | 0 0 0 L 2 ?          | GITHUB     | 0 0 28,29 2 *
            QUARTZ | 0 0 9 15W * ?        | KUBERNETES | 0 9 14-16 * *
            QUARTZ | 0 0 9 LW * ?         | JENKINS    | 0 9 26-31 * 1-5
            QUARTZ | 0 0 9 ? * FRIL       | GITHUB     | 0 9 * * FRI
            QUARTZ | 0 0 9 ? * FRIL       | AZURE      | 0 0 9 22-31 * FRI
            QUARTZ | 0 0 9 ? * FRI#3      | UNIX       | 0 9 */31,15-21 * FRI
            SPRING | 0 0 0 13 * FRI       | QUARTZ     | 0 0 0 13 * ?
            SPRING | 0 0 0 8-13 * FRI     | QUARTZ     | 0 0 0 ? * FRI#2
            SPRING | 0 0 0 * * MON,FRIL   | KUBERNETES | 0 0 * * MON,FRI
            QUARTZ | 0 0 0 L 3-6 ? 2030   | UNIX       | 0 0 31 3,5 * + 0 0 30 4,6 *
            QUARTZ | 0 0 0 1 1 ? 2150     | ALIBABA    | 0 0 0 1 1 ?
            QUARTZ | 30 0 9 * * ?         | UNIX       | 0 9 * * *
            """)
    void isTheTightestThatTheTargetCanSay(Dialect from, String text, Dialect to, String expected) {
        Conversion conversion = Conversion.of(Cron.parse(text, from), to);
        assertThat(conversion.isExact()).isFalse();
        assertThat(conversion.results()).isEmpty();
        assertThat(texts(conversion.cover().orElseThrow())).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
            0 0 0 L * ?             ¦ UNIX       ¦ (y=$(date +\\%Y); m=$(($(date +1\\%m)-100)); d=$(date +\\%e); n=$((m==2?28+!(y&(y/100*100<y?3:15)):30+(m+m/8&1))); [ $((d==n)) = 1 ]) || exit 0
            0 0 9 ? * FRI#3         ¦ UNIX       ¦ (d=$(date +\\%e); w=$(date +\\%u); [ $((w==5&&d>=15&&d<=21)) = 1 ]) || exit 0
            0 0 9 ? * FRI#3         ¦ KUBERNETES ¦ (d=$(date +%e); [ $((d>=15&&d<=21)) = 1 ]) || exit 0
            0 0 9 * * ? 2030        ¦ UNIX       ¦ [ $(date +\\%Y) -eq 2030 ] || exit 0
            0 0 9 * * ? 2030-2098/2 ¦ UNIX       ¦ (y=$(date +\\%Y); [ $((y>=2030&&y<=2098&&y-y/2*2==0)) = 1 ]) || exit 0
            30 0 9 * * ?            ¦ UNIX       ¦ sleep 30
            0 0 0 L * ?             ¦ GITHUB     ¦
            """)
    void hasAShortGuardWhereJobsAreShellCommands(String text, Dialect to, String guard) {
        Cover cover =
                Conversion.of(Cron.parse(text, Dialect.QUARTZ), to).cover().orElseThrow();
        assertThat(cover.guard().orElse(null)).isEqualTo(guard);
    }

    @Test
    void firesForBothOffsetsOfAZone() {
        Cron cron = Cron.parse("0 9 * * 1-5");
        Cover cover = Conversion.of(
                        cron.in(ZoneId.of("America/New_York")), Dialect.UNIX, ZoneOffset.UTC, NOW.toInstant())
                .cover()
                .orElseThrow();
        assertThat(texts(cover)).isEqualTo("0 13,14 * * MON-FRI");
        assertThat(cover.guard()).contains("[ $(TZ=America/New_York date +\\%H) -eq 9 ] || exit 0");
    }

    @Test
    void hasAStarWhereADialectCannotWriteTheValue() {
        Grammar office = Grammar.builder("office").range(Field.HOUR, 8, 17).build();
        assertThat(texts(Conversion.of(Cron.parse("0 3 * * *"), office).cover().orElseThrow()))
                .isEqualTo("0 * * * *");
    }

    @Test
    void saysWhenItNextFiresInVain() {
        Cover cover =
                Conversion.of(Cron.parse("0 0 0 L * ?"), Dialect.UNIX).cover().orElseThrow();
        assertThat(cover.noteDetails(NOW))
                .containsExactly(NoteCode.FIRES_TOO_OFTEN.note(
                        "by itself, the cover fires too often, next at 00:00 on Thursday 2027-01-28"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            */10 * * * * ? | UNIX   | unix starts a job once a minute at most
            30 0 9 * * ?   | GITHUB | let it wait 30 seconds by itself
            """)
    void givesAdviceWhereSecondsRuleItOut(String text, Dialect to, String advice) {
        Conversion conversion = Conversion.of(Cron.parse(text, Dialect.QUARTZ), to);
        assertThat(conversion.cover()).isEmpty();
        assertThat(conversion.noteDetails(NOW))
                .extracting(Note::code)
                .containsExactly(NoteCode.NOT_EXACT, NoteCode.NO_COVER);
        assertThat(conversion.notes(NOW).get(1)).contains(advice);
    }

    @Test
    void everyRefusalHasOneThatFiresOnceWheneverTheSourceDoes() {
        Samples samples = new Samples();
        int covers = 0;
        for (int round = 0; round < 3000; round++) {
            Sample sample = samples.next();
            Notation target = OwnDialects.WITH_BUILT_IN.get(round % OwnDialects.WITH_BUILT_IN.size());
            Conversion conversion = Conversion.of(sample.cron(), target);
            boolean refusedForNeverFiring =
                    !sample.cron().everFires() && target.grammar().has(Feature.REAL_DATES_ONLY);
            if (conversion.isExact()
                    || refusedForNeverFiring
                    || !sample.cron().pattern().seconds().equals(List.of(0))) {
                continue;
            }
            covers++;
            assertThat(conversion.cover()).as(sample + " to " + target).isPresent();
            List<Cron> cover = conversion.cover().orElseThrow().expressions();
            sample.cron().in(ZoneOffset.UTC).after(NOW.toInstant()).limit(200).forEach(run -> {
                assertThat(sample.matches(LocalDateTime.ofInstant(run, ZoneOffset.UTC)))
                        .isTrue();
                assertThat(cover)
                        .as(() -> sample + " to " + target + " at " + run)
                        .filteredOn(each -> each.in(ZoneOffset.UTC).matches(run))
                        .hasSize(1);
            });
        }
        assertThat(covers).isGreaterThan(200);
    }

    private static String texts(Cover cover) {
        return cover.expressions().stream().map(Cron::text).collect(Collectors.joining(" + "));
    }
}
