package dev.cronglot.convert;

import static java.time.ZoneOffset.UTC;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cronglot.Cron;
import dev.cronglot.Dialect;
import dev.cronglot.Samples;
import dev.cronglot.Samples.Sample;
import dev.cronglot.calendar.Field;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.search.Patterns;
import dev.cronglot.lint.Finding;
import dev.cronglot.lint.Linter;
import dev.cronglot.lint.Severity;
import dev.cronglot.lint.Trap;
import dev.cronglot.syntax.Code;
import dev.cronglot.syntax.Notation;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalTime;
import java.time.Year;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a conversion writes passes our own check, and suits the target's limits. */
class SpellingTest {
    private static final Linter LINTER = Linter.using(Clock.fixed(Instant.parse("2027-01-02T12:00:00Z"), UTC));

    /** These follow from a schedule's times and the target's limits and bugs, however it is spelled. */
    private static final Set<Code> OF_THE_TIMES =
            Set.of(Trap.TOO_FREQUENT, Trap.PAST_YEAR, Trap.WEEKDAY_BUG, Trap.SEARCH_HORIZON, Trap.SIXTH_FIELD);

    @Test
    void addsNoWarningToThoseOfTheSource() {
        Samples samples = new Samples();
        List<String> added = new ArrayList<>();
        for (int round = 0; round < Integer.getInteger("rounds", 400); round++) {
            Sample sample = samples.next();
            Set<Code> known = new HashSet<>(OF_THE_TIMES);
            warnings(sample.cron()).forEach(finding -> known.add(finding.kind()));
            if (!sample.cron().pattern().years().isAll()) {
                // A cover has no years, and so shows the traps that the source has in other years than its own.
                warnings(sample.cron().withField(Field.YEAR, "*")).forEach(finding -> known.add(finding.kind()));
            }
            for (Notation target : OwnDialects.WITH_BUILT_IN) {
                Conversion conversion = Conversion.of(sample.cron(), target);
                if (conversion.results().size() > 1) {
                    // One of several may have had its last run while the others go on.
                    known.add(Trap.NEVER_AGAIN);
                }
                for (Cron result : conversion.cover().map(Cover::expressions).orElse(conversion.results())) {
                    warnings(result).stream()
                            .filter(finding -> !known.contains(finding.kind()) && !isOnlyLateDays(finding, result))
                            .forEach(finding ->
                                    added.add(finding.code() + ": " + sample + " to " + target + " '" + result + "'"));
                }
            }
        }
        assertThat(added).isEmpty();
    }

    @Test
    void showsThatAStarIsMeant() {
        assertThat(Conversion.of(Cron.parse("0 * 22-2 * * ?", Dialect.QUARTZ), Dialect.UNIX)
                        .text())
                .isEqualTo("*/1 0-2,22,23 * * *");
        assertThat(warnings(Cron.parse("0 9 */31,1-7 * MON"))).isEmpty();
    }

    @Test
    void survivesTheWayThroughAUsersDialect() {
        Samples samples = new Samples();
        int exact = 0;
        for (int round = 0; round < 1500; round++) {
            Sample sample = samples.next();
            Notation own = OwnDialects.ALL.get(round % OwnDialects.ALL.size());
            Conversion there = Conversion.of(sample.cron(), own);
            assertThat(there.loss().orElse("")).as(sample + " to " + own).doesNotContain("no text that");
            if (there.results().size() == 1) {
                exact++;
                Conversion back = Conversion.of(there.results().get(0), sample.dialect());
                List<MaskPattern> source = Expressions.patterns(List.of(sample.cron()));
                assertThat(Patterns.same(Expressions.patterns(back.results()), source))
                        .as(sample + " through " + there.results() + " to " + back.results() + back.loss())
                        .isTrue();
            }
        }
        assertThat(exact).isGreaterThan(800);
    }

    @Test
    void shortensAListThatIsTooLongForAws() {
        String text = list(0, 60) + " " + list(0, 24) + " " + list(1, 29) + " " + list(1, 13) + " ? *";
        Cron cron = Cron.parse(text, Dialect.AWS);
        assertThat(LINTER.check(cron)).extracting(Finding::kind).contains(Trap.LENGTH_LIMIT);
        assertThat(Conversion.of(cron, Dialect.AWS).results()).hasToString("[cron(* * 1-28 * ? *)]");
    }

    @Test
    void splitsWhatCannotBeShortenedForAws() {
        CronBuilder builder = CronBuilder.at(LocalTime.NOON);
        for (int year = 2030; year < 2199; year += 2 + year % 3 + year % 2) {
            builder = builder.during(Year.of(year), Year.of(year + 1 - year % 2));
        }
        List<Cron> results = builder.to(Dialect.AWS).results();
        assertThat(builder.to(Dialect.QUARTZ).text()).hasSizeGreaterThan(256);
        assertThat(results).hasSize(2).allMatch(result -> result.text().length() <= 256);
    }

    /** No spelling hides that some months lack the 29th, or its nearest weekday, or a fifth Monday. */
    private static boolean isOnlyLateDays(Finding finding, Cron result) {
        return finding.kind() == Trap.MISSING_DAY
                && result.patterns().stream()
                        .anyMatch(pattern -> pattern.daysOfMonth().get(0) >= 27);
    }

    private static String list(int from, int end) {
        return IntStream.range(from, end).mapToObj(Integer::toString).collect(Collectors.joining(","));
    }

    private static List<Finding> warnings(Cron cron) {
        return LINTER.check(cron).stream()
                .filter(finding -> finding.severity() != Severity.NOTE)
                .toList();
    }
}
