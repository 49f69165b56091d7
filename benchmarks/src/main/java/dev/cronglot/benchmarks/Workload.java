package dev.cronglot.benchmarks;

import dev.cronglot.Cron;
import dev.cronglot.CronParseException;
import dev.cronglot.Dialect;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** The inputs that all libraries get: expressions in a random order, and random start times. */
final class Workload {
    /** Too many for a branch predictor to learn. */
    static final int SIZE = 8192;

    /** In Quartz's syntax, with weekdays by name so that every library reads them alike. */
    static final List<String> EVERYDAY = List.of(
            "0 * * * * ?",
            "0 */5 * * * ?",
            "*/10 * * * * ?",
            "0 0 * * * ?",
            "0 15,45 * * * ?",
            "0 0 */6 * * ?",
            "0 0 0 * * ?",
            "0 30 4 * * ?",
            "0 0 9,17 * * ?",
            "0 */15 9-17 ? * MON-FRI",
            "0 0 8 ? * MON-FRI",
            "0 30 7 ? * MON",
            "0 0 10 ? * SAT,SUN",
            "0 0 0 1 * ?",
            "0 15 10 15 * ?",
            "0 0 6 1 1,4,7,10 ?");

    static final List<String> SPECIAL_DAYS = List.of(
            "0 15 10 L * ?",
            "0 0 18 L-3 * ?",
            "0 0 9 LW * ?",
            "0 0 9 1W * ?",
            "0 0 12 15W * ?",
            "0 15 10 ? * FRIL",
            "0 15 10 ? * FRI#3",
            "0 0 8 ? * MON#1");

    private Workload() {}

    static List<String> shuffled(List<String> expressions) {
        return new Random(1)
                .ints(SIZE, 0, expressions.size())
                .mapToObj(expressions::get)
                .toList();
    }

    /** From 2024 to 2033, with milliseconds. */
    static List<Instant> starts() {
        return new Random(2)
                .longs(SIZE, 1_704_067_200_000L, 2_019_686_400_000L)
                .mapToObj(Instant::ofEpochMilli)
                .toList();
    }

    /** With {@code --mixed}, first shows the compiler every dialect, form, direction and kind of zone. */
    static void useEverythingIfAsked() {
        List<String> texts = Stream.of(
                        EVERYDAY,
                        SPECIAL_DAYS,
                        List.of("*/5 * * * *", "0 5 13 * 5", "@daily", "H H * * *", "0 1 * * *\n5 2 * * *"),
                        List.of("Mon..Fri *-*~1..7 09:0/15", "0 9 -1 * 5#L&", "0 9 25-L * *|0 10 * * 1"),
                        List.of("cron(0 22-2 ? * MON-FRI *)", "0 0 9 * * Monday", "0 0 9 * * ? 2030 Asia/Tokyo"))
                .flatMap(List::stream)
                .toList();
        List<ZoneId> zones = List.of(ZoneId.of("UTC"), ZoneId.of("+02:00"), ZoneId.of("Europe/Paris"));
        List<Instant> starts = starts();
        Dialect[] dialects = Dialect.values();
        List<Cron> valid = new ArrayList<>();
        for (int i = 0; Boolean.getBoolean("mixed") && i < dialects.length * texts.size(); i++) {
            try {
                valid.add(Cron.parse(texts.get(i / dialects.length), dialects[i % dialects.length]));
            } catch (CronParseException otherDialect) {
                // Refusals belong to the mix as well, but finding their causes takes too long to repeat.
            }
        }
        for (int i = 0; !valid.isEmpty() && i < 200_000; i++) {
            Cron cron = valid.get(i % valid.size());
            var schedule =
                    Cron.parse(cron.text(), cron.notation()).forJob("job").in(zones.get(i / 7 % 3));
            schedule.next(starts.get(i % SIZE)).ifPresent(schedule::previous);
        }
    }
}
