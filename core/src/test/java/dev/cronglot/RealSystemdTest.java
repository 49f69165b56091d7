package dev.cronglot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cronglot.convert.Conversion;
import dev.cronglot.lint.Finding;
import dev.cronglot.lint.Linter;
import dev.cronglot.lint.Severity;
import dev.cronglot.lint.Trap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares with {@code systemd-analyze calendar}. */
class RealSystemdTest {
    private static final Path PROGRAM = Path.of("/usr/bin/systemd-analyze");
    private static final int TIMES = 6;
    private static final int ROUNDS = Integer.getInteger("rounds", 300);

    // An event that it refuses leaves no output, so this one goes between them.
    private static final String DIVIDER = "1970-01-01 00:00:01";
    private static final Pattern ELAPSE = Pattern.compile("(?:Next elapse|Iter\\S* #\\d+): \\w+ (\\S+) (\\S+) UTC");

    private final Samples samples = new Samples();
    private final Random random = samples.random();

    @BeforeAll
    static void needsTheProgram() {
        assumeTrue(Files.isExecutable(PROGRAM), "this test needs systemd-analyze");
    }

    @ParameterizedTest
    @CsvSource({
        "UTC, 2025-01-31T21:00:00Z",
        "UTC, 2027-12-31T22:30:00Z",
        "Europe/Berlin, 2025-03-29T21:00:00Z",
        "Europe/Berlin, 2025-10-25T20:00:00Z",
        "America/New_York, 2027-03-14T04:00:00Z",
        "America/New_York, 2026-11-01T03:00:00Z"
    })
    void firesAtTheSameTimesForWhatIsPrintedOrConverted(ZoneId zone, Instant start) throws IOException {
        List<Cron> events = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            Cron own = samples.next(Dialect.SYSTEMD, round % 2 == 0).cron();
            events.add(Cron.parse(own + " " + zone, Dialect.SYSTEMD));
            for (Cron result :
                    Conversion.of(samples.next().cron(), Dialect.SYSTEMD).results()) {
                events.add(
                        result.zone().isPresent() ? result : Cron.parse(result.text() + " " + zone, Dialect.SYSTEMD));
            }
        }
        Linter linter = Linter.using(Clock.fixed(start, zone));
        events.removeIf(
                event -> linter.checkPlatform(event).stream().anyMatch(finding -> finding.kind() == Trap.ZONE_BUG));
        assertThat(events).hasSizeGreaterThan(ROUNDS);
        List<Optional<List<Instant>>> real = ask(events.stream().map(Cron::text).toList(), start);
        for (int index = 0; index < events.size(); index++) {
            assertThat(real.get(index))
                    .as("'%s' (seed %d)", events.get(index).text(), Samples.SEED)
                    .contains(events.get(index)
                            .in(zone)
                            .after(start)
                            .limit(TIMES)
                            .takeWhile(RealSystemdTest::isNameable)
                            .toList());
        }
    }

    private static boolean isNameable(Instant time) {
        return time.atZone(ZoneOffset.UTC).getYear() < 2200;
    }

    @Test
    void checkRefusesExactlyWhatItRefuses() throws IOException {
        List<String> seeds = List.of(
                "Mon..Wed,Sat 2027-1..6/2-1,15 9..17/2:0/15:30",
                "*-*~1,5..9,26 12:00",
                "Fri *-05~7/1 UTC",
                "99..01-*-*",
                "*:*:0/0.5",
                "12:00:1.5..3",
                "Wed, 17:48",
                "weekly Asia/Tokyo",
                "Thu @1767225600",
                "0..60/7:30/29",
                "*~3..9/2");
        List<String> texts = new ArrayList<>(seeds);
        String typed = " 0123456789,-~./:*";
        for (int round = 0; round < 10 * ROUNDS; round++) {
            String seed = seeds.get(round % seeds.size());
            int at = random.nextInt(seed.length());
            String put = random.nextInt(4) == 0 ? "" : "" + typed.charAt(random.nextInt(typed.length()));
            texts.add(seed.substring(0, at) + put + seed.substring(at + random.nextInt(2)));
        }
        // It swallows a blank after the @, which is junk.
        texts.removeIf(text -> text.contains("@ "));
        Linter linter =
                Linter.using(Clock.fixed(Instant.EPOCH, ZoneOffset.UTC)).ignoring(Trap.NEVER_FIRES, Trap.NEVER_AGAIN);
        List<Optional<List<Instant>>> real = ask(texts, Instant.EPOCH);
        assertThat(IntStream.range(0, texts.size())
                        .filter(index -> real.get(index).isPresent()
                                == linter.check(texts.get(index), Dialect.SYSTEMD).stream()
                                        .anyMatch(finding -> finding.severity() == Severity.ERROR))
                        .mapToObj(index ->
                                "'" + texts.get(index) + "' " + (real.get(index).isPresent() ? "is valid" : "is not"))
                        .distinct())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"*:0/7, 2025-01-15T23:57:00Z", "*:*:0/7, 2025-01-15T10:59:57Z", "0/7:00, 2025-01-31T22:00:00Z"})
    void anOpenStepLosesARunThereButNotAsItIsPrinted(String text, Instant start) throws IOException {
        Cron cron = Cron.parse(text, Dialect.SYSTEMD);
        List<Instant> times = cron.in(ZoneOffset.UTC).after(start).limit(TIMES).toList();
        List<Optional<List<Instant>>> real = ask(List.of(text, cron.toString()), start);
        assertThat(real.get(1)).contains(times);
        assumeTrue(!real.get(0).equals(real.get(1)), "this systemd has been mended");
        assertThat(Linter.using(Clock.fixed(start, ZoneOffset.UTC)).check(cron))
                .extracting(Finding::kind)
                .contains(Trap.MISREAD_ITEM);
    }

    /** The next times of each event; empty for one that it refuses. */
    private static List<Optional<List<Instant>>> ask(List<String> events, Instant start) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                PROGRAM.toString(),
                "calendar",
                "--base-time=@" + start.getEpochSecond(),
                "--iterations=" + TIMES,
                "--"));
        events.forEach(event -> command.addAll(List.of(event, DIVIDER)));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("TZ", "UTC");
        String output = new String(builder.start().getInputStream().readAllBytes(), UTF_8);
        return Stream.of(output.split("Normalized form: " + DIVIDER + "\n.*\n(?: +From now.*\n)?", -1))
                .limit(events.size())
                .map(part -> Optional.of(part)
                        .filter(found -> found.contains("Normalized form"))
                        .map(found -> ELAPSE.matcher(found)
                                .results()
                                .map(time -> Instant.parse(time.group(1) + "T" + time.group(2) + "Z"))
                                .toList()))
                .toList();
    }
}
