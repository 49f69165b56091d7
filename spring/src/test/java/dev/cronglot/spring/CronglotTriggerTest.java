package dev.cronglot.spring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronglot.Cron;
import dev.cronglot.Dialect;
import dev.cronglot.Schedule;
import dev.cronglot.calendar.DstRule;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.context.annotation.Configuration;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.springframework.scheduling.annotation.SchedulingConfigurer;
import org.springframework.scheduling.config.ScheduledTaskRegistrar;
import org.springframework.scheduling.support.SimpleTriggerContext;

class CronglotTriggerTest {
    @Configuration
    @EnableScheduling
    static class Tasks implements SchedulingConfigurer {
        final CountDownLatch runs = new CountDownLatch(2);

        @Override
        public void configureTasks(ScheduledTaskRegistrar tasks) {
            tasks.addTriggerTask(
                    runs::countDown, CronglotTrigger.of(Cron.parse("* * * ? * * *", Dialect.QUARTZ), ZoneOffset.UTC));
        }
    }

    @Test
    void runsAForeignDialectInAnApplicationContext() throws InterruptedException {
        try (var context = new AnnotationConfigApplicationContext(Tasks.class)) {
            assertThat(context.getBean(Tasks.class).runs.await(30, TimeUnit.SECONDS))
                    .isTrue();
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            first, by the context's clock |                      |                          | 2027-01-03T01:30:00Z
            not again after an early wake | 2027-01-03T01:30:00Z | 2027-01-03T01:29:59.999Z | 2027-01-04T01:30:00Z
            no burst after a long run     | 2027-01-03T01:30:00Z | 2027-01-05T12:00:00Z     | 2027-01-06T01:30:00Z
            not twice in autumn           | 2027-10-31T00:30:00Z | 2027-10-31T00:30:01Z     | 2027-11-01T01:30:00Z
            not lost in spring            | 2027-03-27T01:30:00Z | 2027-03-27T01:30:01Z     | 2027-03-28T01:00:00Z
            """)
    void givesEachFiringOnce(String name, Instant scheduled, Instant completed, Instant next) {
        SimpleTriggerContext context =
                new SimpleTriggerContext(Clock.fixed(Instant.parse("2027-01-02T12:00:00Z"), ZoneOffset.UTC));
        context.update(scheduled, scheduled, completed);
        assertThat(CronglotTrigger.of(Cron.parse("0 30 2 * * *", Dialect.SPRING), ZoneId.of("Europe/Paris"))
                        .nextExecution(context))
                .isEqualTo(next);
    }

    @Test
    void endsWithItsLastFiring() {
        assertThat(CronglotTrigger.of(Cron.parse("0 0 0 1 1 ? 2020"), ZoneOffset.UTC)
                        .nextExecution(new SimpleTriggerContext()))
                .isNull();
    }

    @Test
    void takesAScheduleOfAnyKind() {
        Instant time = Instant.parse("2027-01-02T12:00:00Z");
        CronglotTrigger trigger = CronglotTrigger.of(new Once(time, ZoneOffset.UTC));
        SimpleTriggerContext context = new SimpleTriggerContext(Clock.fixed(Instant.EPOCH, ZoneOffset.UTC));
        assertThat(trigger.nextExecution(context)).isEqualTo(time);
        context.update(time, time, time);
        assertThat(trigger.nextExecution(context)).isNull();
    }

    private record Once(Instant time, ZoneId zone) implements Schedule {
        @Override
        public Optional<Instant> next(Instant after) {
            return Optional.of(time).filter(after::isBefore);
        }

        @Override
        public Optional<Instant> previous(Instant before) {
            return Optional.of(time).filter(before::isAfter);
        }
    }

    /** The calls that docs/migrating.md of 0.1.0 shows. */
    @Test
    void keepsSpringsRuleOnlyWhenGivenASchedule() {
        ZoneId zone = ZoneId.of("Europe/Paris");
        Cron cron = Cron.parse("0 30 2 * * *", Dialect.SPRING);
        SimpleTriggerContext eve = new SimpleTriggerContext(Clock.fixed(Instant.parse("2027-03-27T12:00:00Z"), zone));
        assertThat(CronglotTrigger.of(cron, zone).nextExecution(eve)).isEqualTo("2027-03-28T01:00:00Z");
        assertThat(CronglotTrigger.of(cron.in(zone)).nextExecution(eve)).isEqualTo("2027-03-29T00:30:00Z");
    }

    /** Paris has 02:30 twice on that day, at 00:30 and 01:30 UTC. The second pass is also Quartz's own rule. */
    @ParameterizedTest
    @CsvSource({", 2027-10-31T00:30:00Z", "SECOND_PASS, 2027-10-31T01:30:00Z"})
    void followsAChosenDstRuleAndOtherwiseTheUnixRule(DstRule chosen, Instant next) {
        Cron quartz = Cron.parse("0 30 2 * * ?", Dialect.QUARTZ);
        Cron cron = chosen == null ? quartz : quartz.with(chosen);
        ZoneId paris = ZoneId.of("Europe/Paris");
        Clock eve = Clock.fixed(Instant.parse("2027-10-30T12:00:00Z"), paris);
        assertThat(CronglotTrigger.of(cron, paris).nextExecution(new SimpleTriggerContext(eve)))
                .isEqualTo(next);
    }
}
