package dev.cronglot.owndialects;

import static dev.cronglot.Samples.SEED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cronglot.Cron;
import dev.cronglot.Dialect;
import dev.cronglot.Schedule;
import dev.cronglot.calendar.Field;
import dev.cronglot.convert.Conversion;
import dev.cronglot.explain.Explainer;
import dev.cronglot.lint.Finding;
import dev.cronglot.lint.Linter;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.Notation;
import dev.cronglot.syntax.SyntaxTree;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Any combination of a grammar's options either works or is refused when it is built. */
class GrammarPropertiesTest {
    private static final int EXPRESSIONS = Integer.getInteger("expressions", 600);
    private static final ZonedDateTime NOW = ZonedDateTime.parse("2027-01-04T12:00+01:00[Europe/Paris]");
    private static final Linter LINTER = Linter.using(Clock.fixed(NOW.toInstant(), NOW.getZone()));

    private final Random random = new Random(SEED);

    @Test
    void timesAreThoseOfTheReference() {
        forAll(expression -> assertTimes(List.of(parse(expression)), expression));
    }

    @Test
    void printedTextParsesBackToTheSame() {
        forAll(expression -> {
            Cron cron = parse(expression);
            Cron again = Cron.parse(cron.toString(), expression.grammar).forJob("job");
            assertThat(again).isEqualTo(cron);
            assertThat(again.patterns()).isEqualTo(cron.patterns());
            assertThat(again.zone()).isEqualTo(cron.zone());
        });
    }

    @Test
    void everyExpressionIsExplained() {
        String[] languages = Explainer.languages().toArray(String[]::new);
        forAll(expression -> {
            Explainer explainer = Explainer.in(RandomDialect.pick(random, languages));
            assertThat(explainer.explain(parse(expression))).isNotBlank();
        });
    }

    @Test
    void everyFixOfValidTextParses() {
        forAll(expression -> assertFixesParse(expression.text, expression.grammar));
    }

    @Test
    void everyFixOfDamagedTextParses() {
        String typed = " ,-/*?LW#H079@(";
        forAll(expression -> {
            for (int attempt = 0; attempt < 5; attempt++) {
                int at = random.nextInt(expression.text.length());
                String damaged = expression.text.substring(0, at)
                        + typed.charAt(random.nextInt(typed.length()))
                        + expression.text.substring(at + random.nextInt(2));
                assertFixesParse(damaged, expression.grammar);
            }
            assertFixesParse(expression().text, expression.grammar);
        });
    }

    @Test
    void aConversionHasTheSameTimesOrSaysWhatIsLost() {
        List<Conversion> exact = new ArrayList<>();
        forAll(expression -> {
            Notation target =
                    random.nextBoolean() ? RandomDialect.pick(random, Dialect.values()) : expression().grammar;
            Conversion conversion = Conversion.of(parse(expression), target);
            assertThat(conversion.notes(NOW)).doesNotContainNull();
            if (conversion.isExact()) {
                exact.add(conversion);
                assertTimes(conversion.results(), expression);
            } else {
                assertThat(conversion.loss()).isPresent();
                conversion.cover().ifPresent(cover -> assertCovers(cover.expressions(), expression));
            }
        });
        assertThat(exact).hasSizeGreaterThan(EXPRESSIONS / 10);
    }

    @Test
    void aConversionToAnotherZoneHasTheSameInstants() {
        forAll(expression -> {
            Schedule source = parse(expression).in(expression.zone);
            ZoneId zone = ZoneId.of("Asia/Kolkata");
            Conversion conversion = Conversion.of(source, expression().grammar, zone, NOW.toInstant());
            assertThat(conversion.notes(NOW)).doesNotContainNull();
            Optional<Instant> next = source.next(NOW.toInstant());
            if (conversion.isExact()
                    && next.filter(NOW.plusYears(4).toInstant()::isAfter).isPresent()) {
                assertThat(conversion.results().stream()
                                .flatMap(cron -> cron.in(zone).next(NOW.toInstant()).stream())
                                .min(Instant::compareTo))
                        .isEqualTo(next);
            }
        });
    }

    private void forAll(Consumer<RandomExpression> property) {
        for (int index = 0; index < EXPRESSIONS; index++) {
            RandomExpression expression = expression();
            try {
                property.accept(expression);
            } catch (AssertionError | RuntimeException failure) {
                throw new AssertionError(expression + " (seed " + SEED + ")", failure);
            }
        }
    }

    private RandomExpression expression() {
        while (true) {
            RandomDialect dialect = new RandomDialect(random);
            Grammar grammar;
            try {
                grammar = dialect.build();
            } catch (IllegalArgumentException refused) {
                assertThat(refused.getMessage()).isNotBlank();
                continue;
            }
            return new RandomExpression(random, dialect, grammar);
        }
    }

    private static Cron parse(RandomExpression expression) {
        return Cron.parse(expression.text, expression.grammar).forJob("job");
    }

    private static void assertFixesParse(String text, Grammar grammar) {
        for (Finding finding : LINTER.check(text, grammar)) {
            finding.fix()
                    .ifPresent(fix -> assertThat(SyntaxTree.parse(fix, grammar).diagnostics())
                            .as("'%s', the fix of %s in '%s'", fix, finding.code(), text)
                            .isEmpty());
        }
    }

    /** A cover in a dialect without seconds may fire at the start of the minute, and leave the wait to its guard. */
    private static void assertCovers(List<Cron> cover, RandomExpression expression) {
        LocalDate.of(2027, 1, 1)
                .datesUntil(LocalDate.of(2028, 1, 1))
                .flatMap(date -> expression.timesOn(date).stream().limit(1))
                .map(time -> time.atZone(expression.zone).toInstant())
                .forEach(run -> assertThat(cover)
                        .as("the cover at %s", run)
                        .anyMatch(cron -> cron.in(expression.zone)
                                .matches(
                                        cron.notation().grammar().has(Field.SECOND)
                                                ? run
                                                : run.truncatedTo(ChronoUnit.MINUTES))));
    }

    /** Compares the first time of each of 400 days, and more of them on the first day that has any. */
    private void assertTimes(List<Cron> crons, RandomExpression expression) {
        List<Schedule> schedules =
                crons.stream().map(cron -> cron.in(expression.zone)).toList();
        LocalDate start = LocalDate.of(2026, 1, 1).plusDays(random.nextInt(1400));
        int compared = RandomExpression.TIMES_A_DAY;
        for (LocalDate date : start.datesUntil(start.plusDays(400)).toList()) {
            Instant before = date.atStartOfDay(expression.zone).toInstant().minusSeconds(1);
            List<LocalDateTime> found = new ArrayList<>();
            for (Schedule schedule : schedules) {
                schedule.after(before)
                        .limit(compared)
                        .map(time -> LocalDateTime.ofInstant(time, expression.zone))
                        .takeWhile(time -> time.toLocalDate().equals(date))
                        .forEach(found::add);
            }
            assertThat(found.stream().distinct().sorted().limit(compared).toList())
                    .as("%s on %s", crons, date)
                    .isEqualTo(expression.timesOn(date).stream().limit(compared).toList());
            compared = found.isEmpty() ? compared : 1;
        }
    }
}
