package dev.cronglot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronglot.convert.Conversion;
import dev.cronglot.lint.Finding;
import dev.cronglot.lint.Linter;
import it.sauronsoftware.cron4j.SchedulingPattern;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.TimeZone;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Compares with the real cron4j jar, by asking it about single minutes, as its scheduler does. */
class RealCron4jTest {
    private static final Instant NOW = Instant.parse("2027-01-04T00:00:00Z");
    private static final Linter LINTER = Linter.using(Clock.fixed(NOW, ZoneOffset.UTC));

    private final Samples samples = new Samples();
    private final Random random = samples.random();

    @Test
    void firesInTheSameMinutesAroundClockChanges() {
        for (int round = 0; round < 400; round++) {
            String text = samples.next(Dialect.CRON4J, true).text() + "|"
                    + samples.next(Dialect.CRON4J).text();
            Cron cron = Cron.parse(text, Dialect.CRON4J);
            ZoneId zone = ZoneId.of(round % 2 == 0 ? "America/New_York" : "Australia/Lord_Howe");
            Instant change = zone.getRules()
                    .nextTransition(NOW.plus(random.nextInt(3000), ChronoUnit.DAYS))
                    .getInstant();
            SchedulingPattern real = new SchedulingPattern(cron.toString());
            List<Instant> minutes = IntStream.range(-180, 180)
                    .mapToObj(minute -> change.plusSeconds(60L * minute))
                    .toList();
            assertThat(minutes.stream().filter(cron.in(zone)::matches))
                    .as("'%s' in %s (seed %d)", text, zone, Samples.SEED)
                    .containsExactlyElementsOf(minutes.stream()
                            .filter(minute -> fires(real, zone, minute))
                            .toList());
        }
    }

    @Test
    void warnsOfExactlyTheDaysThatItMisreadsAndPrintsThemSafely() {
        List<String> texts = new ArrayList<>();
        for (String step : List.of("", "/1", "/2", "/3", "/4", "/5", "/6", "/7", "/9")) {
            IntStream.range(0, 64).forEach(ends -> texts.add("0 0 * * " + ends / 8 + "-" + ends % 8 + step));
            IntStream.rangeClosed(1, 31).forEach(day -> texts.add("0 0 " + day + "-L" + step + " * *"));
            texts.add("0 0 * * *" + step);
            texts.add("0 0 " + (16 + random.nextInt(16)) + "-" + (1 + random.nextInt(15)) + step + " * *");
        }
        for (String text : texts) {
            Cron cron = Cron.parse(text, Dialect.CRON4J);
            boolean warned = LINTER.check(cron).stream().anyMatch(Finding::isRefusedSpelling);
            assertThat(hasTheSameDays(cron, text)).as(text).isNotEqualTo(warned);
            assertThat(hasTheSameDays(cron, cron.toString()))
                    .as("%s as %s", text, cron)
                    .isTrue();
        }
    }

    @Test
    void readsEveryConversionAsItsSourceMeant() {
        for (int round = 0; round < 500; round++) {
            Samples.Sample sample = samples.next();
            for (Cron result : Conversion.of(sample.cron(), Dialect.CRON4J).results()) {
                SchedulingPattern real = new SchedulingPattern(result.text());
                Stream<Instant> others =
                        random.longs(50, 0, 2_000_000).mapToObj(minute -> NOW.plusSeconds(60 * minute));
                Stream.concat(sample.cron().in(ZoneOffset.UTC).after(NOW).limit(50), others)
                        .forEach(minute -> assertThat(fires(real, ZoneOffset.UTC, minute))
                                .as("%s as '%s' at %s", sample, result, minute)
                                .isEqualTo(sample.matches(LocalDateTime.ofInstant(minute, ZoneOffset.UTC))));
            }
        }
    }

    private static boolean hasTheSameDays(Cron cron, String text) {
        SchedulingPattern real = new SchedulingPattern(text);
        Schedule schedule = cron.in(ZoneOffset.UTC);
        return LocalDate.of(2027, 1, 1)
                .datesUntil(LocalDate.of(2028, 4, 1))
                .map(date -> date.atStartOfDay().toInstant(ZoneOffset.UTC))
                .allMatch(midnight -> fires(real, ZoneOffset.UTC, midnight) == schedule.matches(midnight));
    }

    private static boolean fires(SchedulingPattern real, ZoneId zone, Instant minute) {
        return real.match(TimeZone.getTimeZone(zone), minute.toEpochMilli());
    }
}
