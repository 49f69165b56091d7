package dev.cronglot.released;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.cronglot.Cron;
import dev.cronglot.CronParseException;
import dev.cronglot.Dialect;
import dev.cronglot.Schedule;
import dev.cronglot.calendar.DstRule;
import dev.cronglot.convert.Comparison;
import dev.cronglot.convert.Conversion;
import dev.cronglot.convert.CronBuilder;
import dev.cronglot.convert.Relation;
import dev.cronglot.crontab.Crontab;
import dev.cronglot.crontab.Problem;
import dev.cronglot.explain.Explainer;
import dev.cronglot.lint.Finding;
import dev.cronglot.lint.Linter;
import dev.cronglot.lint.Severity;
import dev.cronglot.scheduler.Listener;
import dev.cronglot.scheduler.ScheduledJob;
import dev.cronglot.scheduler.Scheduler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The Java calls that the README and docs of 0.1.0 show, as they are written there. Users' programs make the same calls,
 * so an edit to this file needs an upgrade step in the changelog. It has a package of its own, to see only what they see.
 */
class ReleasedCallsTest {
    private final ZoneId zone = ZoneId.of("Europe/Paris");
    private final ZoneId tokyo = ZoneId.of("Asia/Tokyo");
    private final Instant now = Instant.parse("2027-01-02T12:00:00Z");
    private final Clock clock = Clock.fixed(now, zone);

    @Test
    void theReadmesExample() {
        Cron cron = Cron.parse("0 15 10 ? * 6L", Dialect.QUARTZ);
        Schedule schedule = cron.in(ZoneId.of("Europe/Paris"));
        Instant start = Instant.parse("2027-01-01T00:00:00Z");

        assertThat(schedule.next(start).orElseThrow()).hasToString("2027-01-29T09:15:00Z");
        assertThat(schedule.count(start, start.plus(Duration.ofDays(365)))).isEqualTo(12);
        assertThat(Explainer.in(Locale.ENGLISH).explain(cron)).isEqualTo("At 10:15 on the last Friday of every month");
        assertThat(Conversion.of(cron, Dialect.AWS).results()).hasToString("[cron(15 10 ? * 6L *)]");
    }

    @Test
    void checksTextAndCrontabs(@TempDir Path folder) throws IOException {
        Linter linter = Linter.using(clock);
        List<Finding> findings = linter.check("0 9 1-7 * MON", Dialect.UNIX);
        assertThat(findings).hasSize(1);
        String code = findings.get(0).code();
        assertThat(code).isEqualTo("days-ored");
        assertThat(findings.get(0).severity()).isEqualTo(Severity.WARNING);

        Path path = Files.writeString(folder.resolve("crontab"), "# weekly\n0 9 1-7 * MON /bin/report\n");
        List<Problem> problems = Crontab.read(path).check(linter);
        assertThat(problems.stream()
                        .map(problem -> problem.line() + " " + problem.finding().code()))
                .containsExactly("2 days-ored");
    }

    @Test
    void refusesBadTextWithAnUncheckedExceptionAndACode() {
        CronParseException error = catchThrowableOfType(
                CronParseException.class,
                () -> Cron.parse("0 0 9 ? * MON-5", Dialect.QUARTZ).text());
        String code = error.code();
        assertThat(code).isEqualTo("mixed-range");
        assertThat(error).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void convertsExactlyOrNotAtAll() {
        Conversion conversion = Conversion.of(Cron.parse("0 5 13 * 5"), Dialect.QUARTZ);
        List<Cron> results = conversion.results();
        List<String> notes = conversion.notes(now.atZone(tokyo));
        assertThat(conversion.isExact()).isTrue();
        assertThat(results).hasToString("[0 0 5 13 * ?, 0 0 5 ? * FRI]");
        assertThat(notes)
                .containsExactly(
                        "quartz needs both expressions; they sometimes fire together, next at 05:00 on Friday 2027-08-13, so the job would run twice");

        Conversion refused = Conversion.of(Cron.parse("0 0 0 L * ?", Dialect.QUARTZ), Dialect.UNIX);
        assertThat(refused.isExact()).isFalse();
        assertThat(refused.results()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"Asia/Tokyo, [0 23 * * SUN-THU]", "America/New_York, []"})
    void convertsToAnotherZone(ZoneId from, String results) {
        Cron cron = Cron.parse("0 8 * * 1-5");
        assertThat(Conversion.of(cron.in(from), Dialect.GITHUB, ZoneId.of("UTC"), now)
                        .results())
                .hasToString(results);
    }

    @Test
    void compares() {
        Cron first = Cron.parse("0 0 */2 * 1", Dialect.UNIX);
        Cron second = Cron.parse("0 0 */2 * 1", Dialect.KUBERNETES);
        assertThat(Comparison.of(first, second).relation()).isEqualTo(Relation.CONTAINED);
    }

    @Test
    void builds() {
        Conversion conversion = CronBuilder.at(LocalTime.of(9, 30))
                .onLast(DayOfWeek.FRIDAY)
                .in(Month.MARCH, Month.JUNE, Month.SEPTEMBER, Month.DECEMBER)
                .to(Dialect.QUARTZ);
        assertThat(conversion.results()).hasToString("[0 30 9 ? 3,6,9,12 FRIL]");
    }

    @Test
    void explainsInALocale() {
        assertThat(Explainer.in(Locale.FRENCH).explain(Cron.parse("0 15 10 ? * 6L", Dialect.QUARTZ)))
                .isEqualTo("Le dernier vendredi de chaque mois à 10:15");
    }

    @ParameterizedTest
    @CsvSource({"UNIX, 1, 1", "BOTH_PASSES, 0, 2", "FIRST_PASS, 0, 1", "SECOND_PASS, 0, 1"})
    void followsAChosenDstRule(DstRule rule, long inSpring, long inAutumn) {
        Schedule schedule = Cron.parse("30 2 * * *").in(zone, rule);
        assertThat(schedule.count(Instant.parse("2027-03-27T12:00:00Z"), Instant.parse("2027-03-28T12:00:00Z")))
                .isEqualTo(inSpring);
        assertThat(schedule.count(Instant.parse("2027-10-30T12:00:00Z"), Instant.parse("2027-10-31T12:00:00Z")))
                .isEqualTo(inAutumn);
    }

    @Test
    void hashesByTheJobsName() {
        Cron cron = Cron.parse("H 9 * * *", Dialect.JENKINS);
        assertThatIllegalStateException()
                .isThrownBy(() -> cron.next(now.atZone(zone)).orElseThrow());
        assertThat(cron.forJob("folder/job").next(now.atZone(zone)).map(ZonedDateTime::getHour))
                .contains(9);
    }

    @Test
    void evaluatesInTheTextsZoneAndAnswersInTheArguments() {
        Cron cron = Cron.parse("TZ=Asia/Tokyo\n0 9 * * *", Dialect.JENKINS);
        assertThat(cron.next(now.atZone(zone)).orElseThrow()).hasToString("2027-01-03T01:00+01:00[Europe/Paris]");
    }

    @ParameterizedTest
    @CsvSource({"QUARTZ, 0 0 9 * * ?", "SPRING, 0 0 9 * * *"})
    void answersWhatOtherLibrariesAreAsked(Dialect dialect, String text) {
        Cron cron = Cron.parse(text, dialect);
        ZonedDateTime time = now.atZone(zone);
        Instant last = Instant.parse("2027-01-02T08:00:00Z");
        Instant coming = Instant.parse("2027-01-03T08:00:00Z");
        Optional<ZonedDateTime> next = cron.next(time);
        assertThat(next).contains(coming.atZone(zone));
        assertThat(cron.previous(time)).contains(last.atZone(zone));
        assertThat(Conversion.of(cron, Dialect.UNIX).results()).hasToString("[0 9 * * *]");

        Schedule schedule = cron.in(zone);
        assertThat(schedule.next(now)).contains(coming);
        assertThat(schedule.previous(now)).contains(last);
        assertThat(schedule.matches(coming)).isTrue();
        assertThat(schedule.matches(coming.plusMillis(1))).isFalse();
        assertThat(schedule.count(last, coming)).isOne();
    }

    @Test
    void hasAnEmptyOptionalForNoNextTime() {
        assertThat(Cron.parse("0 0 9 1 1 ? 2026", Dialect.QUARTZ).next(now.atZone(zone)))
                .isEmpty();
    }

    @Test
    void schedulesAndCancels() {
        try (Scheduler scheduler = Scheduler.start()) {
            ScheduledJob job = scheduler.schedule(Cron.parse("30 2 * * *"), zone, this::backUp);
            assertThat(job.next()).isPresent();
            job.cancel();
            assertThat(job.next()).isEmpty();
        }
    }

    @Test
    void runsWhatIsDueByAGivenClockAndTellsAListener() {
        AtomicReference<Instant> reading = new AtomicReference<>(now);
        InstantSource source = reading::get;
        List<String> heard = new CopyOnWriteArrayList<>();
        Listener listener = new Listener() {
            @Override
            public void failed(ScheduledJob job, Instant due, Throwable failure) {
                heard.add(due + " " + failure.getMessage());
            }
        };
        try (Scheduler scheduler = Scheduler.builder()
                .clock(source.withZone(ZoneOffset.UTC))
                .executor(Runnable::run)
                .listener(listener)
                .start()) {
            scheduler.schedule(Cron.parse("30 2 * * *"), zone, this::backUp);
            reading.set(Instant.parse("2027-01-03T01:30:00Z"));
            scheduler.runDue();
            assertThat(heard).containsExactly("2027-01-03T01:30:00Z the disk is full");
        }
    }

    private void backUp() {
        throw new IllegalStateException("the disk is full");
    }
}
