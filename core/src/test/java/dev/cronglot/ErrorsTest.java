package dev.cronglot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class ErrorsTest {
    @ParameterizedTest(name = "{0} {1}")
    @CsvFileSource(resources = "/errors.tsv", delimiter = '\t', numLinesToSkip = 1)
    void namesTheCause(String dialect, String text, String code, String field, String span, String message) {
        CronParseException error = refusal(dialect, text);
        assertThat(error).hasMessage(message);
        assertThat(error.code()).isEqualTo(code);
        assertThat(error.field().map(Object::toString).orElse("-")).isEqualTo(field);
        assertThat(error.start() + "-" + error.end()).isEqualTo(span);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            unix       | ''                | empty
            -          | '  '              | empty
            -          | '# a b c d e f g' | extra-text
            spring     | '0\t0 0 * * *'    | unexpected-character
            kubernetes | '@daily '         | unknown-macro
            unix       | '0 0 * * *\n1'    | unexpected-character
            """)
    void refusesStrayBlanks(String dialect, String text, String code) {
        assertThat(refusal(dialect, text).code()).isEqualTo(code);
    }

    @Test
    void takes4096CharactersAndNoMore() {
        String longest = "0,".repeat(2043) + "00 * * * *";
        assertThat(Cron.parse(longest).text()).hasSize(4096);
        assertThat(refusal("-", "0" + longest)).hasMessage("the expression has 4097 characters; allowed: 4096 at most");
    }

    @Test
    void showsControlCharactersAsText() {
        assertThat(refusal("unix", "0 \u001b[2J * * *").getMessage())
                .contains("\\u001B")
                .doesNotContain("\u001b");
    }

    @Test
    void listsTheDialectsForAnUnknownName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Dialect.named("windows"))
                .withMessageContaining("unix, quartz, alibaba");
    }

    private static CronParseException refusal(String dialect, String text) {
        return catchThrowableOfType(CronParseException.class, () -> {
            if (dialect.equals("-")) {
                Cron.parse(text);
            } else {
                Cron.parse(text, Dialect.named(dialect));
            }
        });
    }
}
