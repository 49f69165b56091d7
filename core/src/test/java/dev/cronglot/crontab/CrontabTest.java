package dev.cronglot.crontab;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.cronglot.Dialect;
import dev.cronglot.calendar.DstRule;
import dev.cronglot.crontab.Crontab.Kind;
import dev.cronglot.lint.Linter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CrontabTest {
    private static final Linter LINTER =
            Linter.using(Clock.fixed(Instant.parse("2027-01-02T12:00:00Z"), ZoneId.of("UTC")));
    private static final String CLEAN = "# café\nA=b\n\n0 9 * * 1-5 echo é\n@reboot up\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            unix    | '  0\t9 * * *\t a  b # c'           | '0\t9 * * *'                   | a  b # c
            unix    | -@daily -n 7z a                     | @daily                         | 7z a
            quartz  | 0 0 9 ? * MON, WED 7z a             | 0 0 9 ? * MON, WED             | 7z a
            quartz  | 0 0 9 L * ? 2030, 2032 /bin/a       | 0 0 9 L * ? 2030, 2032         | /bin/a
            alibaba | 0 0 9 * * ? * Asia/Tokyo bin/a      | 0 0 9 * * ? * Asia/Tokyo       | bin/a
            azure   | 0 9 * * * a                         | 0 9 * * *                      | a
            azure   | 0 0 9 * * Monday a                  | 0 0 9 * * Monday               | a
            aws     | cron(0 9 * * ? *) a                 | cron(0 9 * * ? *)              | a
            jenkins | H H * * * a                         | H H * * *                      | a
            """)
    void findsWhereTheScheduleEnds(String dialect, String line, String expression, String command) {
        Job job = only("CRONGLOT_DIALECT=" + dialect + "\n" + line + "\n");
        assertThat(job.expression()).isEqualTo(expression);
        assertThat(job.command()).isEqualTo(command);
        assertThat(job.schedule(ZoneId.of("UTC")).orElseThrow().cron().dstRule())
                .isEqualTo(DstRule.UNIX);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a%b%c      | a       | 'b\nc\n'
            a%         | a       | ''
            a\\%b\\x   | a%b\\x  | ''
            a\\\\%b    | a\\\\   | 'b\n'
            a%b\\%c%   | a       | 'b%c\n'
            a%b\\\\%   | a       | 'b\\%\n'
            """)
    void splitsAtThePercentSign(String written, String command, String input) {
        Job job = only("* * * * * " + written + "\n");
        assertThat(job.command()).isEqualTo(command);
        assertThat(job.input()).isEqualTo(input);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            A=b # c        | A   | b # c
            ` A  =  b c  ` | A   | b c
            A=" b "        | A   | ` b `
            A="'b'"        | A   | 'b'
            A=             | A   | ``
            'A B' = $HOME  | A B | $HOME
            export=1       | export | 1
            """)
    void readsSettings(String line, String name, String value) {
        assertThat(only(line + "\n@daily a\n").settings())
                .containsEntry(name, value)
                .hasSize(1);
    }

    @Test
    void scopesSettingsByPositionAndNamesOneJob() {
        List<Job> jobs = Crontab.parse("""
                @daily a
                A=1
                CRON_TZ=Asia/Tokyo
                CRONGLOT_NAME=b
                CRONGLOT_TIMEOUT=1d2h30m
                @daily b
                A=2
                CRON_TZ=
                CRONGLOT_OVERLAP=allow
                @daily c
                """, Kind.USER).jobs();
        assertThat(jobs).extracting(job -> job.setting("A").orElse("-")).containsExactly("-", "1", "2");
        assertThat(jobs).extracting(job -> job.name().orElse("-")).containsExactly("-", "b", "-");
        assertThat(jobs).extracting(job -> job.zone().isPresent()).containsExactly(false, true, false);
        assertThat(jobs).extracting(Job::mayOverlap).containsExactly(false, false, true);
        assertThat(jobs.get(2).timeout()).contains(Duration.parse("PT26H30M"));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a comment in words changes nothing | '# m h dom mon dow command\n\n@daily b'      | backup | 0
            it goes with its job               | '#0 2 * * * a\n@daily b'                     | -      | 1
            however that is commented out      | '  ## @reboot a\nA=1\n@daily b'              | -      | 1
            an old schedule may stay above     | '# 0 2 * * * b\n0 3 * * * b'                 | backup | 0
            it is free to be given again       | '#0 2 * * * a\nCRONGLOT_NAME=backup\n@daily b' | backup | 0
            """)
    void aNameDoesNotDriftToAnotherJob(String behaviour, String below, String name, int warnings) {
        Crontab crontab = Crontab.parse("CRONGLOT_NAME=backup\n" + below + "\n", Kind.USER);
        assertThat(crontab.jobs()).extracting(job -> job.name().orElse("-")).containsExactly(name);
        assertThat(crontab.check(LINTER))
                .hasSize(warnings)
                .allMatch(problem -> problem.finding().message().contains("does not get the name 'backup'"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            USER   | export A=b            | bad-setting
            USER   | A="b" # c             | bad-setting
            USER   | A="b                  | bad-setting
            USER   | =b                    | bad-setting
            USER   | CRON_TZ=GMT+2         | bad-setting
            USER   | CRONGLOT_TIMEOUT=5    | bad-setting
            USER   | CRONGLOT_TIMOUT=5s    | bad-setting
            USER   | 0 24 * * * a          | out-of-range
            USER   | 0 9 * *               | field-count
            USER   | 0 9 * * *             | missing-command
            USER   | 0 9 * * * %a          | missing-command
            USER   | 0 0 9 * * * a         | foreign-expression
            USER   | 0 0 9 ? * MON a       | foreign-expression
            USER   | @every 5d a           | bad-step
            SYSTEM | 0 9 * * * /bin/a b    | missing-user
            SYSTEM | 0 9 * * * root        | missing-user
            """)
    void reportsABadLineAndReadsTheOthers(Kind kind, String line, String code) {
        Crontab crontab = Crontab.parse(line + "\n@daily root a\n" + line + "\n", kind);
        assertThat(crontab.errors())
                .extracting(problem -> problem.line() + " " + problem.finding().code())
                .containsExactly("1 " + code, "3 " + code);
        assertThat(crontab.jobs()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"/etc/crontab, SYSTEM", "deploy/etc/cron.d/backup, SYSTEM", "/home/me/crontab, USER"})
    void knowsSystemTablesByTheirPath(Path path, Kind kind) {
        assertThat(Kind.of(path)).isEqualTo(kind);
    }

    static Stream<byte[]> savedOtherwise() {
        byte[] latinComment = "# café\n".getBytes(ISO_8859_1);
        byte[] body = CLEAN.substring(7).getBytes(UTF_8);
        byte[] mixed = Arrays.copyOf(latinComment, latinComment.length + body.length);
        System.arraycopy(body, 0, mixed, latinComment.length, body.length);
        return Stream.concat(
                Stream.of(CLEAN.replace("\n", "\r\n"), "\uFEFF" + CLEAN, CLEAN.strip())
                        .map(text -> text.getBytes(UTF_8)),
                Stream.of(mixed));
    }

    @ParameterizedTest
    @MethodSource("savedOtherwise")
    void readsAFileAsPeopleSaveIt(byte[] bytes) throws IOException {
        assertThat(read(bytes).errors()).isEmpty();
        assertThat(read(bytes).jobs())
                .extracting(job -> job.line() + " " + job + " " + job.settings())
                .containsExactly("4 0 9 * * 1-5 echo é {A=b}", "5 @reboot up {A=b}");
    }

    @Test
    void namesTheCauseOfBytesThatItCannotRead() throws IOException {
        assertThat(read(CLEAN.getBytes(ISO_8859_1)).errors())
                .singleElement()
                .matches(problem ->
                        problem.line() == 4 && problem.finding().message().contains("not UTF-8"));
        assertThat(read(CLEAN.getBytes(UTF_16)).errors().get(0).finding().message())
                .contains("UTF-16");
        assertThat(read(CLEAN.replace('\n', '\r').getBytes(UTF_8))
                        .errors()
                        .get(0)
                        .finding()
                        .message())
                .contains("CR");
    }

    @Test
    void takes16MibAndNoMore() throws IOException {
        byte[] bytes = new byte[Crontab.LARGEST + 1];
        Arrays.fill(bytes, (byte) '#');
        assertThat(read(Arrays.copyOf(bytes, Crontab.LARGEST)).errors()).isEmpty();
        assertThatIOException().isThrownBy(() -> read(bytes)).withMessageContaining("16 MiB");
    }

    @Test
    void placesFindingsInTheLineAndHeedsComments() {
        List<Problem> problems = Crontab.parse("""
                # cronglot ignore-file=missing-day
                # cronglot ignore=uneven-step
                */7 * 31 * * a
                  */7 * * * * tar -f $(date +%F_%H)
                """, Kind.USER).check(LINTER);
        assertThat(problems)
                .extracting(problem -> problem.line() + ":" + problem.column() + " "
                        + problem.finding().code())
                .containsExactly("4:3 uneven-step", "4:30 unescaped-percent");
        assertThat(problems.get(1).finding().fix()).contains("  */7 * * * * tar -f $(date +\\%F_\\%H)");
    }

    static Stream<byte[]> seeds() {
        return Stream.concat(
                savedOtherwise(),
                Stream.of(
                        "CRONGLOT_DIALECT=alibaba\nCRONGLOT_JITTER=5s\n# cronglot ignore=crlf\n-0 0 9 * * ? 2030 UTC root -n a%b\n"
                                .getBytes(UTF_8)));
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "10m")
    void anyBytesGiveJobsAndProblems(byte[] bytes) throws IOException {
        for (Crontab crontab : List.of(
                Crontab.read(new ByteArrayInputStream(bytes), Kind.USER),
                Crontab.read(new ByteArrayInputStream(bytes), Kind.SYSTEM),
                Crontab.read(new ByteArrayInputStream(bytes), Kind.USER, Dialect.SUPERCRONIC))) {
            crontab.check(LINTER)
                    .forEach(problem -> assertThat(problem.finding().end())
                            .isBetween(problem.finding().start(), problem.text().length()));
            crontab.jobs()
                    .forEach(job -> assertThat(job.jitter()
                                    .plus(job.timeout().orElse(Duration.ZERO))
                                    .isNegative())
                            .isFalse());
        }
    }

    private static Crontab read(byte[] bytes) throws IOException {
        return Crontab.read(new ByteArrayInputStream(bytes), Kind.USER);
    }

    private static Job only(String text) {
        Crontab crontab = Crontab.parse(text, Kind.USER);
        assertThat(crontab.errors()).isEmpty();
        assertThat(crontab.jobs()).hasSize(1);
        return crontab.jobs().get(0);
    }
}
