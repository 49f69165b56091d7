package dev.cronglot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronglot.cli.terminal.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In a stream of lines, whatever is said about a line names it. */
class StreamsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            next - -n 1                          | 0 0 30 2 *           | line 2: It never fires.
            next - -z Europe/Paris -n 100        | 0 30 2 * * ?         | line 2: note: 02:30 on Sunday 2027-03-28
            prev -                               | 0 0 0 * * ? 2040     | line 2: It has no earlier time.
            calendar - --month 2027-03 -z CET    | 0 30 2 * * ?         | line 2: note: 02:30 on Sunday 2027-03-28
            explain -                            | 0 25 * * *           | line 2: error: hour '25' is out of range
            explain -                            | 0 15 10 ? * 6L       | line 2: error: dialects read this differently
            explain - -d jenkins                 | H * * * *            | line 2: error: the times of H depend
            check -                              | */45 * * * *         | line 2: warning:
            check -                              | 0 25 * * *           | line 2: error:
            check - -z Europe/Paris              | 0 30 2 * * ?         | line 2: note: 02:30 on Sunday 2027-03-28
            -                                    | */45 * * * *         | line 2: warning:
            -                                    | 0 15 10 ? * 6L       | line 2: error: dialects read this differently
            convert - --to quartz                | 0 5 13 * 5           | line 2: warning: quartz needs both expressions
            convert - --to unix                  | 0 0 0 L * ?          | line 2: no exact conversion:
            convert - --to unix                  | 0 0 0 L * ?          | line 2: cover: 0 0 28-31 * *
            convert - --to unix                  | 0 0 0 L * ?          | line 2: guard:
            """)
    void aRemarkNamesItsLine(String command, String line, String remark) {
        Call call = stream(command, "0 * * * *\n" + line + "\n0 * * * *\n");
        List<String> written = (call.out() + call.err()).lines().toList();

        assertThat(written).anyMatch(text -> text.startsWith(remark));
        assertThat(call.err()
                        .lines()
                        .filter(text -> !text.matches("(line \\d: |  ).*"))
                        .toList())
                .isEmpty();
    }

    @Test
    void resultsStayAsTheyAreToBePasted() {
        Call call = stream("convert - --to github -z Europe/Paris", "0 9 * * *\n\n0 9 4 1 *\n");

        assertThat(call.out()).isEqualTo("- cron: \"0 9 * * *\"\n  timezone: Europe/Paris\n\n\n0 8 4 1 *\n");
        assertThat(call.err()
                        .lines()
                        .filter(text -> !text.startsWith(" "))
                        .map(text -> text.replaceFirst("(: \\w+):.*", "$1"))
                        .toList())
                .isEqualTo(List.of("line 1: warning", "line 2: error", "line 3: note"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"-", "next -", "prev -", "explain -", "check -", "calendar -", "convert - --to aws"})
    void everyObjectHasItsLineHoweverTheFileWasSaved(String command) {
        Call call = stream(command + " --json", "\uFEFF@daily\r\n\r\n" + "9".repeat(20_000) + "\r\n0 25 * * *");

        assertThat(numbers(call, "/line")).isEqualTo(List.of(1, 2, 3, 4));
    }

    @Test
    void sarifHasTheLineWhereItsSchemaAllowsIt() {
        Call call = stream("check - --sarif", "@daily\n*/45 * * * *\n");

        assertThat(numbers(call, "/properties/line")).isEqualTo(List.of(1, 2));
        assertThat(call.out().lines().map(Call::parse)).noneMatch(json -> json.has("line"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"convert - --to aws", "convert - --to aws --json"})
    void aTypedLineIsAnsweredBeforeTheNextIsAwaited(String command) {
        ByteArrayOutputStream written = new ByteArrayOutputStream();
        List<String> atEachWait = new ArrayList<>();
        InputStream keyboard = new ByteArrayInputStream("0 9 * * *\n".getBytes(StandardCharsets.UTF_8)) {
            @Override
            public synchronized int read(byte[] bytes, int offset, int length) {
                atEachWait.add(written.toString(StandardCharsets.UTF_8));
                return super.read(bytes, offset, length);
            }
        };

        Main.run(
                new Console(keyboard, new Terminal(written, false), new Terminal(written, false), Map.of(), Call.CLOCK),
                Call.split(command));

        assertThat(atEachWait.get(1)).contains("cron(0 9 * * ? *)", "no zone was named");
    }

    @Test
    void manyLinesAreAnsweredInOrderAndAsTheyAreOneByOne() {
        String command = "convert - --to aws -z Europe/Paris --json";
        List<String> lines = IntStream.range(0, 3000)
                .mapToObj(index -> index % 61 + " " + index % 24 + " * * *")
                .toList();

        Call all = stream(command, String.join("\n", lines));

        assertThat(all.status()).isEqualTo(1);
        assertThat(numbers(all, "/line"))
                .isEqualTo(IntStream.rangeClosed(1, 3000).boxed().toList());
        List<String> answers = all.out().lines().toList();
        for (int index = 0; index < lines.size(); index += 97) {
            String alone = stream(command, lines.get(index)).out().strip();
            assertThat(answers.get(index)).isEqualTo(alone.replace("\"line\":1,", "\"line\":" + (index + 1) + ","));
        }
    }

    @Test
    void aSingleExpressionHasNoLine() {
        assertThat(Call.of("explain @daily --json").json().has("line")).isFalse();
        assertThat(Call.of("explain '0 25 * * *'").err()).startsWith("error: ");
    }

    private static Call stream(String command, String input) {
        return Call.of(command, input, Map.of("LANG", "C"));
    }

    private static List<Integer> numbers(Call call, String pointer) {
        return call.out()
                .lines()
                .map(line -> Call.parse(line).at(pointer).asInt())
                .toList();
    }

    @Test
    void diffComparesEachLineWithItsSecondExpression() {
        Call call = stream("diff - @daily --json", "0 0 * * *\n@hourly\n");
        assertThat(call.out()
                        .lines()
                        .map(line -> Call.parse(line).get("relation").asString()))
                .containsExactly("same", "contains");
        assertThat(stream("diff @daily -", "@daily\n").status()).isEqualTo(2);
    }
}
