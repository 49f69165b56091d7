package dev.cronglot;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.cronglot.Samples.Sample;
import dev.cronglot.convert.Conversion;
import dev.cronglot.explain.Explainer;
import dev.cronglot.lint.Finding;
import dev.cronglot.lint.Linter;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.provider.MethodSource;

/** Any text gives a schedule or our own exception. Set {@code JAZZER_FUZZ=1} to search for more than the seeds. */
class ParserFuzzTest {
    private static final String[] PIECES =
            "* ? , - / L W LW # H H( ) 0 7 31 60 2030 99999999999 MON jan SEN @ ( \t \n – ， x at( cron( TZ= UTC"
                    .split(" ");

    private static final ZonedDateTime NOW = ZonedDateTime.parse("2027-01-02T12:00+01:00[Europe/Paris]");
    private static final Linter LINTER = Linter.using(Clock.fixed(NOW.toInstant(), NOW.getZone()));

    static Stream<byte[]> seeds() {
        return Stream.of(
                        "*/5 1-3,22 * JAN-jun 1-5",
                        "0 0 12 L-3W,15W * ? 2027-2040/3",
                        "0 0 12 ? * SEN,6L,3#2 * GMT+8:00",
                        "cron(0 22-2 ? * FRI#3 *)",
                        "at(2027-06-06 13:15:30 Asia/Shanghai)",
                        "TZ=UTC\nH(0-29)/10 H * * *\n@weekly",
                        "@every 1h30m",
                        "rate(5 minutes)",
                        "0 0 9 8-14 September Sat-Sun",
                        "0 5 13 * 5",
                        "@daily")
                .map(text -> text.getBytes(StandardCharsets.UTF_8));
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "10m")
    void anyBytes(byte[] bytes) {
        exercise(new String(bytes, StandardCharsets.UTF_8));
    }

    @Test
    void damagedExpressions() {
        Samples samples = new Samples();
        Random random = samples.random();
        for (int round = 0; round < 3000; round++) {
            Sample sample = samples.next();
            StringBuilder text = new StringBuilder(sample.text());
            for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
                int at = random.nextInt(text.length());
                text.replace(
                        at,
                        at + random.nextInt(3),
                        random.nextInt(9) == 0 ? " " : PIECES[random.nextInt(PIECES.length)]);
            }
            exercise(text.toString());
        }
    }

    private static void exercise(String text) {
        List<Dialect> readings = Cron.readings(text).stream()
                .flatMap(List::stream)
                .map(Cron::dialect)
                .toList();
        for (Dialect dialect : Dialect.values()) {
            try {
                Cron cron = Cron.parse(text, dialect);
                assertThat(Cron.parse(cron.toString(), dialect)).as(text).isEqualTo(cron);
                use(cron.forJob("job"));
                if (!cron.forJob("job").patterns().isEmpty() && dialect.compareTo(Dialect.JENKINS) <= 0) {
                    assertThat(readings).as(text).contains(dialect);
                }
            } catch (CronParseException refusal) {
                assertThat(refusal.text()).as(text).isEqualTo(text).contains(refusal.found());
                LINTER.check(text, dialect)
                        .forEach(finding -> assertThat(finding.message()).isNotEmpty());
                refusal.fix().ifPresent(fix -> Cron.parse(fix, dialect));
            }
        }
        try {
            Cron.parse(text);
        } catch (CronParseException refusal) {
            assertThat(refusal.code()).isNotEmpty();
        }
    }

    private static void use(Cron cron) {
        Schedule schedule = cron.in(ZoneId.of("Europe/Paris"));
        assertThat(Explainer.in(Locale.ENGLISH).explain(cron)).isNotEmpty();
        for (Finding finding : LINTER.check(cron)) {
            assertThat(finding.end()).isBetween(finding.start(), cron.text().length());
            finding.fix().filter(fix -> fix.length() <= 4096).ifPresent(fix -> Cron.parse(fix, cron.dialect()));
        }
        Dialect target = Dialect.values()[Math.floorMod(cron.text().hashCode(), 9)];
        assertThat(Conversion.of(cron, target).notes(NOW))
                .as("%s to %s", cron, target)
                .noneMatch(note -> note.startsWith("no text that"));
        schedule.next(Instant.EPOCH)
                .ifPresent(next -> assertThat(schedule.matches(next)).isTrue());
    }
}
