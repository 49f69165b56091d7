package dev.cronglot.crontab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronglot.Dialect;
import dev.cronglot.calendar.DstRule;
import dev.cronglot.crontab.Crontab.Kind;
import dev.cronglot.lint.Linter;
import dev.cronglot.lint.Severity;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is run, and with which variables, was compared with supercronic 0.2.45. */
class SupercronicRulesTest {
    private static final Linter LINTER =
            Linter.using(Clock.fixed(Instant.parse("2027-01-02T12:00:00Z"), ZoneId.of("UTC")));

    private static Crontab read(String text) {
        return Crontab.parse(text, Kind.USER, Dialect.SUPERCRONIC);
    }

    /** The codes of its errors and warnings. */
    private static String complaints(Crontab crontab) {
        return crontab.check(LINTER).stream()
                .filter(problem -> problem.finding().severity() != Severity.NOTE)
                .map(problem -> problem.finding().code())
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            0 0 * * *        | date +%F \\% \\\\ # a | ``
            0 0 * * * 2030   | a                     | ``
            5 0 0 L * ? *    | a                     | ``
            @daily           | -n a                  | ``
            0 0 * * *        | 2030                  | foreign-expression
            0 0 * * *        | 2100 a                | foreign-expression
            0 0 12 * *       | MON a                 | foreign-expression
            0 0 25 * * *     | * a                   | foreign-expression
            */5 * * * * *    | a                     | sixth-field
            0 0 12 * * ?     | a                     | sixth-field
            """)
    void takesTheMostFieldsThatAreValidAndWarnsOfASlip(String expression, String command, String codes) {
        Crontab crontab = read(expression + " " + command);
        assertThat(crontab.jobs())
                .extracting(job -> List.of(job.expression(), job.command(), job.input()))
                .containsExactly(List.of(expression, command, ""));
        assertThat(complaints(crontab)).isEqualTo(codes);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ` A = b c `  | A   | `b c `
            A="b" c"     | A   | b" c
            A="'b'"      | A   | 'b'
            A="b         | A   | "b
            A="          | A   | "
            `A="b" `     | A   | `"b" `
            A="b" # c    | A   | "b" # c
            A==$HOME     | A   | =$HOME
            'A'=b        | 'A' | b
            """)
    void readsAnAssignmentEvenBelowTheJob(String line, String name, String value) {
        Crontab crontab = read("@daily a\n" + line + "\n");
        assertThat(crontab.errors()).isEmpty();
        assertThat(crontab.jobs().get(0).settings()).containsEntry(name, value).hasSize(1);
    }

    @Test
    void theLastValueHoldsForAllJobsButCronglotsOwnSettingsForThoseBelow() {
        List<Job> jobs = read("""
                CRON_TZ=Europe/Paris
                @daily a
                CRONGLOT_TIMEOUT=1m
                CRONGLOT_DIALECT=spring
                0 0 9 * * MON b%c
                CRONGLOT_DIALECT=
                0 9 * * * 2030 d
                CRON_TZ="Asia/Tokyo"
                """).jobs();
        assertThat(jobs).extracting(job -> job.zone().orElseThrow().getId()).containsOnly("Asia/Tokyo");
        assertThat(jobs).extracting(job -> job.timeout().isPresent()).containsExactly(false, true, true);
        assertThat(jobs).extracting(Job::command).containsExactly("a", "b%c", "d");
        assertThat(jobs).noneMatch(Job::startsInHome);
        assertThat(jobs).extracting(job -> job.cron().orElseThrow().dstRule()).containsOnly(DstRule.UNIX);
    }

    @ParameterizedTest
    @CsvSource({"'\"\"', UTC", "Local, -", "'', UTC", "EST, Etc/GMT+5"})
    void knowsGosNamesForZones(String value, String zone) {
        Job job = read("CRON_TZ=Asia/Tokyo\nCRON_TZ=" + value + "\n@daily a")
                .jobs()
                .get(0);
        assertThat(job.zone().map(ZoneId::getId).orElse("-")).isEqualTo(zone);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            nothing that only Linux cron minds | 'CRON_TZ=UTC\r\n5/10 * * * * a\\\\b' | ''
            an empty value                     | 'MAILTO=\n'                          | not-portable
            but not in quotes                  | 'MAILTO=""\n'                        | ''
            a byte order mark                  | '\uFEFF@daily a\n'                   | byte-order-mark
            a job for the start                | '@reboot a\n'                        | not-portable
            a user                             | 'USER=me\n'                          | ignored-setting
            a value that no job gets           | 'A=1\n@daily a\nA=2\n@daily b\n'     | ignored-setting
            quotes that stay                   | 'A="b" # c\n'                        | ignored-setting
            a line of shell                    | 'export A=1\n'                       | bad-setting
            the dash of cronie                 | '-0 9 * * * a\n'                     | unexpected-character
            a macro that it lacks              | '@midnight a\n'                      | unknown-macro
            """)
    void reportsTheTrapsOfItsFiles(String trap, String text, String codes) {
        assertThat(complaints(read(text))).isEqualTo(codes);
    }

    @ParameterizedTest
    @CsvSource({"65535, ''", "65536, line-too-long"})
    void knowsItsLongestLine(int bytes, String codes) {
        assertThat(complaints(read("#".repeat(bytes) + "\n"))).isEqualTo(codes);
    }

    @Test
    void hasNoSystemTables() {
        assertThat(Kind.of(Path.of("/etc/cron.d/a"), Dialect.SUPERCRONIC)).isEqualTo(Kind.USER);
        assertThat(Kind.of(Path.of("/etc/cron.d/a"), Dialect.QUARTZ)).isEqualTo(Kind.SYSTEM);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 9 * * * 2030 a                        | true
            */5 * * * * * * a                       | true
            0 30 9 * * 1-5 * a                      | true
            0 0 9 * * MON * a                       | true
            0 9 L * * a                             | true
            0 9 * * 5#3 a                           | true
            0 9 ? * MON a                           | true
            0 9 * * * tar -f $(date +%F)            | true
            0 9 * * * tar -f $(date +\\%F)          | false
            0 9 * * * mail me%hello                 | false
            0 24 * * * a                            | false
            0 0 9 * * MON a                         | false
            'CRONGLOT_DIALECT=github\n0 9 L * * a'  | false
            """)
    void aLinuxCrontabSaysWhenALineLooksLikeItsOwn(String line, boolean hinted) {
        assertThat(Crontab.parse(line + "\n", Kind.USER).check(LINTER))
                .filteredOn(problem -> problem.finding().severity() != Severity.NOTE
                        && problem.finding().message().contains("-d supercronic"))
                .hasSize(hinted ? 1 : 0);
    }
}
