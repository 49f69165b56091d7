package example;

import dev.cronglot.Cron;
import dev.cronglot.Dialect;
import dev.cronglot.Schedule;
import dev.cronglot.convert.Conversion;
import dev.cronglot.explain.Explainer;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Locale;

public final class Quickstart {
    private Quickstart() {}

    public static void main(String[] args) {
        Cron cron = Cron.parse("0 15 10 ? * 6L", Dialect.QUARTZ);
        Schedule schedule = cron.in(ZoneId.of("Europe/Paris"));
        Instant start = Instant.parse("2027-01-01T00:00:00Z");

        System.out.println(schedule.next(start).orElseThrow());
        // 2027-01-29T09:15:00Z
        System.out.println(schedule.count(start, start.plus(Duration.ofDays(365))));
        // 12
        System.out.println(Explainer.in(Locale.ENGLISH).explain(cron));
        // At 10:15 on the last Friday of every month
        System.out.println(Conversion.of(cron, Dialect.AWS).results());
        // [cron(15 10 ? * 6L *)]
    }
}
