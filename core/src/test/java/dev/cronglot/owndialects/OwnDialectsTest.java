package dev.cronglot.owndialects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.cronglot.Cron;
import dev.cronglot.Dialect;
import dev.cronglot.calendar.Field;
import dev.cronglot.convert.Conversion;
import dev.cronglot.explain.Explainer;
import dev.cronglot.lint.Finding;
import dev.cronglot.lint.Linter;
import dev.cronglot.lint.Severity;
import dev.cronglot.lint.Trap;
import dev.cronglot.syntax.DayJoin;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.GrammarBuilder;
import dev.cronglot.syntax.Notation;
import dev.cronglot.syntax.QuestionMark;
import dev.cronglot.syntax.ReversedRange;
import dev.cronglot.syntax.Weekdays;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDateTime;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each recipe parses, searches, explains, checks, prints and converts, through the public API alone. */
class OwnDialectsTest {
    private static final Path SOURCES = Path.of("src/test/java/dev/cronglot/owndialects");
    private static final ZonedDateTime NOW = ZonedDateTime.parse("2027-01-04T12:00Z");

    /** A dialect, a text, its next run, and the same schedule in Quartz. */
    static Stream<Arguments> expressions() {
        return Stream.of(
                arguments(Recipes.OPTIONAL_SECONDS, "0 9 * * 1", "2027-01-11T09:00", "0 0 9 ? * MON"),
                arguments(Recipes.OPTIONAL_SECONDS, "30 0 9 * * 1", "2027-01-11T09:00:30", "30 0 9 ? * MON"),
                arguments(Recipes.OPTIONAL_SECONDS, "@weekly", "2027-01-10T00:00", "0 0 0 ? * SUN"),
                arguments(Recipes.LENIENT_QUARTZ, "0 0 9 * * *", "2027-01-05T09:00", "0 0 9 * * ?"),
                arguments(Recipes.LENIENT_QUARTZ, "0 0 9 ? * 6L", "2027-01-29T09:00", "0 0 9 ? * 6L"),
                arguments(Recipes.LENIENT_QUARTZ, "0 0 9 1-7 * 2", "2027-02-01T09:00", "0 0 9 ? * 2#1"),
                arguments(Recipes.SPECIAL_DAYS, "0 9 L * *", "2027-01-31T09:00", "0 0 9 L * ?"),
                arguments(Recipes.SPECIAL_DAYS, "0 9 * * 5L", "2027-01-29T09:00", "0 0 9 ? * 6L"),
                arguments(Recipes.SPECIAL_DAYS, "0 9 * * 1#2", "2027-01-11T09:00", "0 0 9 ? * 2#2"),
                arguments(Recipes.SECONDS_AND_YEAR, "0 9 1 6 *", "2027-06-01T09:00", "0 0 9 1 6 ?"),
                arguments(Recipes.SECONDS_AND_YEAR, "0 9 1 6 * 2030", "2030-06-01T09:00", "0 0 9 1 6 ? 2030"),
                arguments(Recipes.SECONDS_AND_YEAR, "5 0 9 1 6 * *", "2027-06-01T09:00:05", "5 0 9 1 6 ?"),
                arguments(Recipes.SECONDS_AND_YEAR, "5 0 9 1 6 * 2030", "2030-06-01T09:00:05", "5 0 9 1 6 ? 2030"),
                arguments(Recipes.SECONDS_LAST, "0 9 * * 1", "2027-01-11T09:00", "0 0 9 ? * MON"),
                arguments(Recipes.SECONDS_LAST, "0 9 * * 1 30", "2027-01-11T09:00:30", "30 0 9 ? * MON"),
                arguments(Recipes.CRON_UTILS_UNIX, "0 9 * * SAT-SUN", "2027-01-09T09:00", "0 0 9 ? * SAT,SUN"),
                arguments(Recipes.CRON_UTILS_QUARTZ, "0 0 9 ? JAN/3 MON/2", "2027-01-06T09:00", "0 0 9 ? 1/3 2,4,6"),
                arguments(Recipes.CRON_UTILS_SPRING53, "0 0 9 * * */2", "2027-01-05T09:00", "0 0 9 ? * 1,3,5,7"));
    }

    @ParameterizedTest
    @MethodSource("expressions")
    void worksLikeABuiltInDialect(Notation dialect, String text, LocalDateTime next, String inQuartz) {
        Cron cron = Cron.parse(" " + text.replace(" ", "  "), dialect);
        Cron quartz = Cron.parse(inQuartz, Dialect.QUARTZ);

        assertThat(cron.next(NOW)).contains(next.atZone(NOW.getZone()));
        assertThat(cron.previous(next.atZone(NOW.getZone()).plusSeconds(1))).isEqualTo(cron.next(NOW));
        assertThat(cron).hasToString(text);
        assertThat(Explainer.in("en").explain(cron))
                .isEqualTo(Explainer.in("en").explain(quartz));
        assertThat(check(text, dialect)).noneMatch(finding -> finding.severity() == Severity.ERROR);
        assertThat(Conversion.of(cron, Dialect.QUARTZ).results())
                .singleElement()
                .extracting(Cron::pattern)
                .isEqualTo(quartz.pattern());
        assertThat(Conversion.of(quartz, dialect).results())
                .singleElement()
                .extracting(Cron::pattern)
                .isEqualTo(cron.pattern());
    }

    @ParameterizedTest
    @MethodSource("expressions")
    void checkFindsATrap(Notation dialect, String text) {
        String uneven = Cron.parse(text, dialect).withField(Field.MINUTE, "*/7").text();
        assertThat(check(uneven, dialect)).extracting(Finding::kind).contains(Trap.UNEVEN_STEP);
    }

    @Test
    void anErrorNamesTheDialectAndItsLayout() {
        assertThat(check("0 9 * *", Recipes.SECONDS_AND_YEAR))
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .contains(
                        "five-to-seven has 5 to 7 fields",
                        "[second] minute hour day-of-month month day-of-week [year]");
    }

    @Test
    void theDocsGiveTheRecipesThatAreTested() throws IOException {
        List<String> documented = new ArrayList<>(recipesIn(Path.of("../docs/own-dialects.md")));
        documented.addAll(recipesIn(Path.of("../docs/migrating.md")));
        assertThat(documented).hasSize(8).isEqualTo(recipesIn(SOURCES.resolve("Recipes.java")));
    }

    @Test
    void theDocsNameEveryOption() throws IOException {
        String page = Files.readString(Path.of("../docs/own-dialects.md"));
        Stream<String> methods = Stream.of(GrammarBuilder.class.getDeclaredMethods())
                .filter(method -> Modifier.isPublic(method.getModifiers()))
                .map(method -> method.getName() + "(");
        Stream<String> constants = Stream.<Enum<?>[]>of(
                        Feature.values(),
                        Weekdays.values(),
                        DayJoin.values(),
                        QuestionMark.values(),
                        ReversedRange.values())
                .flatMap(Stream::of)
                .map(constant -> "`" + constant + "`");
        assertThat(page).contains(Stream.concat(methods, constants).toList());
    }

    @Test
    void theseTestsUseNothingInternal() throws IOException {
        try (Stream<Path> files = Files.list(SOURCES)) {
            for (Path file : files.toList()) {
                assertThat(file).content().doesNotContainPattern("cronglot\\.internal");
            }
        }
    }

    private static List<Finding> check(String text, Notation dialect) {
        return Linter.using(Clock.fixed(NOW.toInstant(), NOW.getZone())).check(text, dialect);
    }

    private static List<String> recipesIn(Path file) throws IOException {
        return Pattern.compile("static final Notation [^;]*;")
                .matcher(Files.readString(file))
                .results()
                .map(recipe -> recipe.group().replaceAll("\\s", ""))
                .toList();
    }
}
