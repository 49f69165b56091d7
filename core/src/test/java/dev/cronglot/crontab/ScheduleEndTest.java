package dev.cronglot.crontab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronglot.Cron;
import dev.cronglot.Dialect;
import dev.cronglot.calendar.DstRule;
import dev.cronglot.convert.Conversion;
import dev.cronglot.crontab.Crontab.Kind;
import dev.cronglot.lint.Linter;
import dev.cronglot.lint.Severity;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ScheduleEndTest {
    private static final Linter LINTER =
            Linter.using(Clock.fixed(Instant.parse("2027-01-02T12:00:00Z"), ZoneId.of("UTC")));

    private static Crontab read(String dialect, String line) {
        return Crontab.parse("CRONGLOT_DIALECT=" + dialect + "\n" + line + "\n", Kind.USER);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            supercronic ; 0 9 * * *                         ; 7z a
            supercronic ; 0 9 * * * 2030                    ; a
            supercronic ; 30 0 9 L * ? *                    ; a
            airflow     ; 0 9 * * L5 */15                   ; a
            airflow     ; 0 9 * * * 30 2030                 ; 2to3 a
            gitlab      ; 0 9 -1 * *                        ; last -n 1
            gitlab      ; 0 0 9 13 * 5&                     ; a
            gitlab      ; 0 0 9 * * fri#-1                  ; a
            gitlab      ; 0 9 * * *                         ; mon-backup a
            cron4j      ; 0 5 * * *|8 10 * * 1              ; a|b
            cron4j      ; 0 5 * * * | 8 10 * * 1 |9 9 L * * ; a | b
            cron4j      ; 0 5 * * *                         ; a|b
            alibaba     ; 0 0 9 * * ? Japan                 ; a
            systemd     ; Mon..Fri 09:00 Europe/Paris       ; a
            systemd     ; Sat,Sun *-*~1 9:00:30 utc         ; ./sun
            systemd     ; daily                             ; daily-backup
            systemd     ; weekly Asia/Tokyo                 ; Rscript a
            systemd     ; mon                               ; monitor
            systemd     ; *:0/15                            ; : a
            systemd     ; @1900000000                       ; a
            systemd     ; @reboot                           ; a
            """)
    void findsIt(String dialect, String expression, String command) {
        Crontab crontab = read(dialect, expression + " " + command);
        assertThat(crontab.check(LINTER))
                .noneMatch(problem -> problem.finding().code().equals("foreign-expression"));
        assertThat(crontab.errors()).isEmpty();
        assertThat(crontab.jobs().get(0).expression()).isEqualTo(expression);
        assertThat(crontab.jobs().get(0).command()).isEqualTo(command);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            supercronic ; 0 9 * * * 2100 a             ; ERROR
            supercronic ; 0 0 9 * * MON a              ; ERROR
            supercronic ; 0 0 9 * * * * 5 a            ; WARNING
            airflow     ; 0 9 * * * 60 a               ; ERROR
            airflow     ; 0 9 * * * 0 2100 a           ; ERROR
            azure       ; 0 0 9 * * mon-fri/0 a        ; ERROR
            gitlab      ; 0 0 9 * * tues a             ; ERROR
            gitlab      ; 0 0 9 * * sun%2 a            ; ERROR
            gitlab      ; 0 9 * * * Europe/Paris a     ; WARNING
            google      ; 0 9 * * * 2030 a             ; WARNING
            cloudflare  ; 0 0 9 * * mon-fri a          ; WARNING
            vercel      ; 0 9 * * a b                  ; ERROR
            cron4j      ; 0 5 * * * | a b              ; ERROR
            cron4j      ; 0 5 * *|8 10 * * 1 a         ; ERROR
            cron4j      ; 0 5 * * *|8 10 * * 1 2 a     ; WARNING
            alibaba     ; 0 0 9 * * ? asia/tokyo a     ; ERROR
            systemd     ; Mon 25:00 a                  ; ERROR
            systemd     ; Mon 9am a                    ; ERROR
            systemd     ; 09:00 Mon a                  ; ERROR
            systemd     ; daily 09:00 a                ; ERROR
            systemd     ; daily at 09:00 a             ; WARNING
            systemd     ; 09:00 Paris a                ; ERROR
            systemd     ; 09:00 PST a                  ; ERROR
            systemd     ; 09:00 +02:00 a               ; ERROR
            systemd     ; 09:00 Europe/Pariss a        ; ERROR
            systemd     ; *:*:0/0.5 a                  ; ERROR
            systemd     ; 0 9 * * * a                  ; ERROR
            systemd     ; Mon 09:00 UTC                ; ERROR
            """)
    void neverTakesAFieldForTheCommandInSilence(String dialect, String line, Severity severity) {
        Crontab crontab = read(dialect, line);
        assertThat(crontab.jobs()).hasSize(severity == Severity.ERROR ? 0 : 1);
        assertThat(crontab.check(LINTER))
                .anyMatch(problem -> severity == Severity.ERROR
                        ? problem.finding().severity() == severity
                        : problem.finding().code().equals("foreign-expression"));
    }

    @ParameterizedTest
    @EnumSource(Dialect.class)
    void readsBackWhatAConversionWrites(Dialect dialect) {
        long seed = Long.getLong("seed", 1);
        Random random = new Random(seed);
        int read = 0;
        for (int round = 0; round < 100; round++) {
            String source = String.join(
                    " ",
                    pick(random, "0", "0", "30"),
                    pick(random, "0", "*/15"),
                    pick(random, "9", "9-17", "*"),
                    pick(random, "* * ?", "L * ?", "1,15 JAN ?", "? * MON-FRI", "? * 6L", "? * 2#1"),
                    pick(random, "*", "*", "2030"));
            String command = pick(random, "/bin/a", "7z a", "cd a && b | c", "A=1 b", "sunset 1", "~/a", "(a)", "w");
            for (Cron cron :
                    Conversion.of(Cron.parse(source, Dialect.QUARTZ), dialect).results()) {
                Crontab crontab = Crontab.parse(cron + " " + command + "\n", Kind.USER, dialect);
                assertThat(crontab.jobs())
                        .as("seed %d: %s %s", seed, cron, command)
                        .extracting(job -> List.of(
                                job.expression(),
                                job.command(),
                                job.cron().orElseThrow().dstRule()))
                        .containsExactly(List.of(cron.toString(), command, DstRule.UNIX));
                read++;
            }
        }
        assertThat(read).isPositive();
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    @Test
    void aRandomValueIsAnErrorExceptToACheckForCronie() {
        Crontab crontab = Crontab.parse("0~30 */7 * * * date +%F\nCRONGLOT_DIALECT=unix\n~ 3 * * * a\n", Kind.USER);
        assertThat(crontab.jobs()).isEmpty();
        assertThat(crontab.errors())
                .extracting(problem -> problem.line() + " " + problem.finding().code())
                .containsExactly("1 not-a-pattern", "3 not-a-pattern");
        assertThat(crontab.check(LINTER))
                .extracting(problem -> problem.line() + " " + problem.finding().code())
                .containsExactly("1 unknown-times", "1 uneven-step", "1 unescaped-percent", "3 not-a-pattern");
    }
}
