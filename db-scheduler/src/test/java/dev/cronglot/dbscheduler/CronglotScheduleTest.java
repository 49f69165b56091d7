package dev.cronglot.dbscheduler;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.task.Execution;
import com.github.kagkarlsson.scheduler.task.ExecutionComplete;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import dev.cronglot.Cron;
import dev.cronglot.Dialect;
import dev.cronglot.Schedule;
import dev.cronglot.calendar.DstRule;
import dev.cronglot.testing.Postgres;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.postgresql.ds.PGSimpleDataSource;

class CronglotScheduleTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            not again after a step back | 0 30 2 * * ?      | 2027-01-03T01:30:00Z | 2027-01-03T01:29:00Z | 2027-01-04T01:30:00Z
            not lost in spring          | 0 30 2 * * ?      | 2027-03-27T01:30:00Z | 2027-03-27T01:30:01Z | 2027-03-28T01:00:00Z
            never after the last        | 0 30 2 3 1 ? 2027 | 2027-01-03T01:30:00Z | 2027-01-03T01:30:01Z | 2500-01-01T12:00:00Z
            """)
    void givesEachFiringOnce(String name, String text, Instant due, Instant done, Instant next) {
        ExecutionComplete complete =
                ExecutionComplete.success(new Execution(due, new TaskInstance<Void>("task", "id")), due, done);
        assertThat(CronglotSchedule.of(Cron.parse(text, Dialect.QUARTZ), ZoneId.of("Europe/Paris"))
                        .getNextExecutionTime(complete))
                .isEqualTo(next);
    }

    @Test
    void runsARecurringTaskOnPostgres() throws Exception {
        BlockingQueue<Instant> runs = new LinkedBlockingQueue<>();
        try (Postgres postgres = Postgres.create()) {
            postgres.query("""
                    create table scheduled_tasks (task_name text, task_instance text, task_data bytea, execution_time timestamptz,
                      picked boolean, picked_by text, last_success timestamptz, last_failure timestamptz, consecutive_failures int,
                      last_heartbeat timestamptz, version bigint, primary key (task_name, task_instance))
                    """);
            PGSimpleDataSource source = new PGSimpleDataSource();
            source.setUrl(postgres.url());
            Scheduler scheduler = Scheduler.create(source)
                    .startTasks(Tasks.recurring("tick", CronglotSchedule.of(Cron.parse("* * * * * ?"), ZoneOffset.UTC))
                            .execute((task, context) -> runs.add(context.getExecution().executionTime)))
                    .pollingInterval(Duration.ofMillis(100))
                    .build();
            scheduler.start();
            Instant first = runs.poll(30, TimeUnit.SECONDS);
            Instant second = runs.poll(30, TimeUnit.SECONDS);
            scheduler.stop();
            assertThat(second).isAfter(first).matches(time -> time.toEpochMilli() % 1000 == 0);
        }
    }

    @Test
    void takesAScheduleOfAnyKind() {
        Instant time = Instant.parse("2027-01-02T12:00:00Z");
        CronglotSchedule schedule = CronglotSchedule.of(new Once(time, ZoneOffset.UTC));
        assertThat(schedule.getInitialExecutionTime(Instant.EPOCH)).isEqualTo(time);
        assertThat(schedule.getNextExecutionTime(ExecutionComplete.simulatedSuccess(time)))
                .isEqualTo(CronglotSchedule.NEVER);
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

    /** Paris has 02:30 twice on that day, at 00:30 and 01:30 UTC. The second pass is also Quartz's own rule. */
    @ParameterizedTest
    @CsvSource({", 2027-10-31T00:30:00Z", "SECOND_PASS, 2027-10-31T01:30:00Z"})
    void followsAChosenDstRuleAndOtherwiseTheUnixRule(DstRule chosen, Instant next) {
        Cron quartz = Cron.parse("0 30 2 * * ?", Dialect.QUARTZ);
        Cron cron = chosen == null ? quartz : quartz.with(chosen);
        ZoneId paris = ZoneId.of("Europe/Paris");
        Instant eve = Instant.parse("2027-10-30T12:00:00Z");
        assertThat(CronglotSchedule.of(cron, paris).getInitialExecutionTime(eve))
                .isEqualTo(next);
    }
}
