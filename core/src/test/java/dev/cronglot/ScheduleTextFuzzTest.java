package dev.cronglot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.cronglot.convert.Conversion;
import dev.cronglot.explain.Explainer;
import dev.cronglot.lint.Linter;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.provider.MethodSource;

/** Any text gives a schedule that can be stored, or our own exception. {@code JAZZER_FUZZ=1} searches beyond the seeds. */
class ScheduleTextFuzzTest {
    private static final List<String> SEEDS = List.of(
            "every weekday at 9:30am and 5pm in Europe/Paris",
            "every 15 minutes from 9am to 5pm and from 22:00 to 02:00 on the 1st and on the last Friday of March , in 2028",
            "every 2 weeks on Monday and Thursday at 09:00 starting 2027-01-04 until 2027-06-30T12:00",
            "every 90 minutes starting 2027-10-31T02:30+01:00 or @every 1h30m from 2027-01-04 in Europe/Paris",
            "( quartz(0 15 10 ? * 6L) with unix rule until 9999-12-31 ) except weekends and 2027-12-24 to 2027-12-31 moved earlier",
            "jenkins(\"H H * * *\\n@daily\") for job \"a\" or 0 9 * * 1 except ( every Sunday ) and December 25",
            "every 7 seconds from second 0 to second 56 during minutes 1 , 3 to 9 of every other hour from 01:00 to 23:59",
            "on the weekday nearest the 15th and on the second-to-last day of February in leap years if it is a Monday or a Friday",
            "twice a month on the 1st and 15th at half past 9 in the morning every 2 years from 2028 on ; also never",
            "every other month starting 0001-01-31 at noon except August moved later ( UTC )");

    private static final List<String> WORDS =
            SEEDS.stream().flatMap(seed -> Stream.of(seed.split(" "))).toList();
    private static final ZoneId ZONE = ZoneId.of("America/Havana");
    private static final Instant NOW = Instant.parse("2027-01-02T12:00:00Z");

    static Stream<byte[]> seeds() {
        return SEEDS.stream().map(text -> text.getBytes(StandardCharsets.UTF_8));
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "10m")
    void anyBytes(byte[] bytes) {
        exercise(new String(bytes, StandardCharsets.UTF_8));
    }

    @Test
    void shuffledWords() {
        Random random = new Random(Samples.SEED);
        for (int round = 0; round < Integer.getInteger("rounds", 20_000); round++) {
            List<String> words =
                    new ArrayList<>(List.of(SEEDS.get(round % SEEDS.size()).split(" ")));
            for (int edits = 1 + random.nextInt(3); edits > 0 && !words.isEmpty(); edits--) {
                int at = random.nextInt(words.size());
                words.subList(at, Math.min(words.size(), at + random.nextInt(6)))
                        .clear();
                int from = random.nextInt(WORDS.size() - 3);
                words.addAll(at, WORDS.subList(from, from + random.nextInt(4)));
            }
            exercise(String.join(" ", words));
        }
    }

    @Test
    void refusesWhatIsOverItsLimitsAndTakesWhatIsWithin() {
        String dates = Stream.iterate(LocalDate.of(2027, 1, 1), date -> date.plusDays(2))
                .limit(4000)
                .map(LocalDate::toString)
                .collect(Collectors.joining(" and "));
        exercise("daily except " + dates);
        assertThat(Schedule.parse("daily except " + dates, ZONE).next(NOW))
                .contains(Instant.parse("2027-01-04T05:00:00Z"));
        for (String text : List.of(" ".repeat(65_537), "(".repeat(60_000), "daily" + " or daily".repeat(1000))) {
            assertThatThrownBy(() -> ScheduleText.parse(text))
                    .isInstanceOfSatisfying(
                            CronParseException.class,
                            error -> assertThat(error.code()).isEqualTo("too-long"));
        }
    }

    private static void exercise(String text) {
        ScheduleText.resembles(text);
        ScheduleText parsed;
        Schedule schedule;
        try {
            parsed = ScheduleText.parse(text).forJob("job");
            schedule = parsed.forRunning().in(ZONE);
        } catch (CronParseException refused) {
            assertThat(refused.found()).isNotNull();
            assertThat(refused.diagnostics()).hasSize(1);
            return;
        }
        try {
            assertThat(Schedule.parse(schedule.toString())).isEqualTo(schedule);
            Schedule.parse(Explainer.in(Locale.ENGLISH).explain(schedule));
            Linter.using(Clock.fixed(NOW, ZONE))
                    .check(parsed)
                    .forEach(finding -> assertThat(finding.end()).isBetween(finding.start(), text.length()));
            Conversion.of(parsed.forRunning(), Dialect.AWS, null, NOW).notes(NOW.atZone(ZONE));
            schedule.next(NOW)
                    .ifPresent(next -> assertThat(schedule.matches(next)).isTrue());
            schedule.previous(NOW)
                    .ifPresent(last -> assertThat(schedule.count(last, NOW)).isEqualTo(1));
        } catch (SearchLimitException limit) {
            assertThat(limit).hasMessageContaining("limit");
        } catch (RuntimeException | AssertionError failure) {
            throw new AssertionError(text + ": " + failure.getMessage(), failure);
        }
    }
}
