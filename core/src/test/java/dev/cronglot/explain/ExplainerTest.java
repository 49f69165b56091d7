package dev.cronglot.explain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.cronglot.Cron;
import dev.cronglot.Dialect;
import dev.cronglot.Samples;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ExplainerTest {
    static List<String> languages() {
        return Explainer.languages();
    }

    @ParameterizedTest
    @MethodSource("languages")
    void saysWhatItsTableSays(String language) throws IOException {
        List<String[]> rows = table(language);
        assertThat(rows.stream().map(row -> row[0]))
                .containsAll(table("en").stream().map(row -> row[0]).toList());
        for (String[] row : rows) {
            String[] expression = row[0].replace("\\n", "\n").split(" ", 2);
            assertThat(Explainer.in(language).explain(Cron.parse(expression[1], Dialect.named(expression[0]))))
                    .as(row[0])
                    .isEqualTo(row[1]);
        }
    }

    private static List<String[]> table(String language) throws IOException {
        try (InputStream in = ExplainerTest.class.getResourceAsStream("/sentences/" + language + ".tsv")) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .skip(1)
                    .map(line -> line.split("\t", -1))
                    .toList();
        }
    }

    /** Near neighbours are the ones that could collide, so each sample comes with copies that differ in one field. */
    @ParameterizedTest
    @MethodSource("languages")
    void neverGivesDifferentSchedulesOneSentence(String language) {
        Explainer explainer = Explainer.in(language);
        Samples samples = new Samples();
        Map<String, Cron> seen = new HashMap<>();
        for (int round = 0; round < 1500; round++) {
            Dialect dialect = round % 2 == 0 ? Dialect.SPRING : round % 4 == 1 ? Dialect.UNIX : Dialect.AZURE;
            String[] fields = samples.next(dialect, round % 3 == 0).text().split(" ", -1);
            for (int copy = 0; copy < 12; copy++) {
                int field = samples.random().nextInt(fields.length);
                fields[field] =
                        copy % 4 == 0 ? "*" : samples.next(dialect).text().split(" ", -1)[field];
                for (Cron cron : Stream.of(
                                Cron.parse(String.join(" ", fields), dialect),
                                samples.next().cron())
                        .toList()) {
                    String sentence = explainer.explain(cron);
                    Cron earlier = seen.computeIfAbsent(sentence, key -> cron);
                    assertThat(cron.pattern())
                            .as("%s and %s: %s", earlier.text(), cron.text(), sentence)
                            .isEqualTo(earlier.pattern());
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "zh-TW, zh-Hant",
        "zh_HK, zh-Hant",
        "zh-Hant, zh-Hant",
        "zh, zh-Hans",
        "zh-CN, zh-Hans",
        "zh-Hans-HK, zh-Hans",
        "fr-CA, fr",
        "pt_BR, pt",
        "de_DE.UTF-8@euro, de",
        "in, id",
        "EN, en"
    })
    void resolvesTagsAsUsersExpect(String tag, String language) {
        assertThat(Explainer.in(tag).locale().toLanguageTag()).isEqualTo(language);
    }

    @Test
    void listsTheLanguagesForAnUnknownTagButFallsBackForALocale() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Explainer.in("xx"))
                .withMessageEndingWith("de, en, es, fr, id, ja, nl, pt, zh-Hans, zh-Hant");
        assertThat(Explainer.in(Locale.KOREA).locale()).isEqualTo(Locale.ENGLISH);
    }
}
