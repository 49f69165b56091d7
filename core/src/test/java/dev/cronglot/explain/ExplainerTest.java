package dev.cronglot.explain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.cronglot.Cron;
import dev.cronglot.Dialect;
import dev.cronglot.Samples;
import dev.cronglot.internal.sentences.Language;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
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

    @Test
    void listsEveryLanguageThatHasAFile() throws IOException {
        List<String> tags = new ArrayList<>();
        try (var files = Files.newDirectoryStream(Path.of("src/main/resources/dev/cronglot/explain"))) {
            for (Path path : files) {
                Properties file = new Properties();
                file.load(new StringReader(Files.readString(path)));
                tags.add(file.getProperty("tag"));
            }
        }
        assertThat(Explainer.languages()).isSorted().containsExactlyInAnyOrderElementsOf(tags);
    }

    /** The JDK's names are an independent check of the spelling and the order. Chinese uses the short ones. */
    @ParameterizedTest
    @MethodSource("languages")
    void namesEveryMonthAndWeekday(String tag) {
        Locale locale = Locale.forLanguageTag(tag);
        Language language = Language.find(locale).orElseThrow();
        TextStyle style = tag.startsWith("zh") ? TextStyle.SHORT : TextStyle.FULL;
        for (Month month : Month.values()) {
            assertThat(language.month(month.getValue())).isEqualTo(month.getDisplayName(style, locale));
        }
        for (DayOfWeek weekday : DayOfWeek.values()) {
            assertThat(language.weekday(weekday.getValue() - 1)).isEqualTo(weekday.getDisplayName(style, locale));
        }
    }

    @Test
    @Timeout(120)
    void saysTheSameWithOnlyJavaBase() throws IOException, InterruptedException {
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--limit-modules",
                        "java.base",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Sentences.class.getName())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(java.getInputStream().readAllBytes(), UTF_8))
                .contains("Tous les lundis en mars")
                .isEqualTo(Sentences.all());
        assertThat(java.waitFor()).isZero();
    }

    /** Prints every weekday in every month, in each language and in one that is found by its country. */
    static final class Sentences {
        private Sentences() {}

        public static void main(String[] arguments) {
            System.out.writeBytes(all().getBytes(UTF_8));
            System.out.flush();
        }

        static String all() {
            StringJoiner sentences = new StringJoiner("\n");
            Stream.concat(Explainer.languages().stream(), Stream.of("zh-TW")).forEach(tag -> {
                for (int month = 1; month <= 12; month++) {
                    for (int weekday = 1; weekday <= 7; weekday++) {
                        sentences.add(Explainer.in(tag).explain(Cron.parse("0 9 * " + month + " " + weekday)));
                    }
                }
            });
            return sentences.toString();
        }
    }
}
