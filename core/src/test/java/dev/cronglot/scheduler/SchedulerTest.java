package dev.cronglot.scheduler;

import static java.time.ZoneOffset.UTC;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.cronglot.Cron;
import dev.cronglot.Dialect;
import dev.cronglot.ListedSchedule;
import dev.cronglot.Schedule;
import dev.cronglot.calendar.DstRule;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(30)
class SchedulerTest {
    private static final Cron MINUTELY = Cron.parse("* * * * *");

    private final List<String> events = new CopyOnWriteArrayList<>();
    private volatile Instant now = Instant.parse("2027-01-02T12:00:30Z");
    private Scheduler scheduler;

    private Scheduler.Builder builder() {
        return Scheduler.builder()
                .clock(((InstantSource) () -> now).withZone(UTC))
                .listener(new Listener() {
                    @Override
                    public void skipped(ScheduledJob job, Instant due) {
                        events.add("skipped");
                    }

                    @Override
                    public void stopped(ScheduledJob job, Throwable failure) {
                        events.add("stopped");
                    }

                    @Override
                    public void failed(ScheduledJob job, Instant due, Throwable failure) {
                        events.add("failed " + failure.getMessage());
                    }
                });
    }

    private void start(Executor executor) {
        scheduler = builder().executor(executor).start();
    }

    private void setClock(String time) {
        now = Instant.parse(time.length() == 5 ? "2027-01-02T" + time + ":00Z" : time);
        scheduler.runDue();
    }

    @AfterEach
    void close() {
        scheduler.close(Duration.ZERO);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            each firing runs once           | 12:01 12:01 12:02             | 12:01 12:02
            a suspend makes no burst        | 12:01 17:45 17:46             | 12:01 12:02 17:46
            a small step back repeats none  | 12:01 12:02 11:59 12:01 12:02 12:03 | 12:01 12:02 12:03
            a correction is followed        | 12:01 06:00 06:01             | 12:01 06:01
            """)
    void followsTheWallClock(String name, String readings, String runs) {
        start(Runnable::run);
        scheduler.schedule(
                MINUTELY.in(UTC), Overlap.SKIP, due -> events.add(due.toString().substring(11, 16)));
        List.of(readings.split(" ", -1)).forEach(this::setClock);
        assertThat(String.join(" ", events)).isEqualTo(runs);
    }

    @ParameterizedTest
    @CsvSource({"2027-03-27T12:00:00Z", "2027-10-30T12:00:00Z"})
    void neitherLosesNorDoublesADailyJobInAnyDialect(Instant eve) {
        now = eve;
        start(Runnable::run);
        scheduler.schedule(
                Cron.parse("0 30 2 * * *", Dialect.SPRING), ZoneId.of("Europe/Paris"), () -> events.add("ran"));
        for (int minute = 0; minute < 1440; minute++) {
            setClock(now.plusSeconds(60).toString());
        }
        assertThat(events).containsExactly("ran");
    }

    @Test
    void tellsTheNextTimeUntilCancelled() {
        start(Runnable::run);
        ScheduledJob job = scheduler.schedule(MINUTELY, UTC, () -> events.add("ran"));
        assertThat(job.next()).contains(Instant.parse("2027-01-02T12:01:00Z"));
        job.cancel();
        setClock("12:05");
        assertThat(job.next()).isEmpty();
        assertThat(events).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"SKIP, 1, 2", "ALLOW, 3, 0"})
    void overlapsOnlyIfAllowed(Overlap overlap, int started, int skipped) {
        List<Runnable> unfinished = new CopyOnWriteArrayList<>();
        start(unfinished::add);
        scheduler.schedule(MINUTELY.in(UTC), overlap, due -> {});
        List.of("12:01", "12:02", "12:03").forEach(this::setClock);
        assertThat(unfinished).hasSize(started);
        assertThat(events).hasSize(skipped);
    }

    @Test
    void keepsAJobThatThrowsOrIsRefused() {
        start(run -> {
            if (events.isEmpty()) {
                throw new RejectedExecutionException("full");
            }
            run.run();
        });
        scheduler.schedule(MINUTELY, UTC, () -> {
            throw new AssertionError("boom");
        });
        List.of("12:01", "12:02", "12:03").forEach(this::setClock);
        assertThat(events).containsExactly("failed full", "failed boom", "failed boom");
    }

    @Test
    void hungJobsHoldUpNoOtherAndAreInterruptedAtTheEnd() throws InterruptedException {
        scheduler = builder().start();
        CountDownLatch started = new CountDownLatch(100);
        CountDownLatch interrupted = new CountDownLatch(100);
        for (int i = 0; i < 100; i++) {
            scheduler.schedule(MINUTELY, UTC, () -> {
                try {
                    started.countDown();
                    new CountDownLatch(1).await();
                } catch (InterruptedException expected) {
                    interrupted.countDown();
                }
            });
        }
        setClock("12:01");
        started.await();
        assertThat(scheduler.close(Duration.ofMillis(10))).isFalse();
        interrupted.await();
        assertThatIllegalStateException().isThrownBy(() -> scheduler.schedule(MINUTELY, UTC, () -> {}));
    }

    @Test
    void runsByItselfOnTheRealClockAndLetsARunFinish() {
        scheduler = Scheduler.start();
        Semaphore started = new Semaphore(0);
        scheduler.schedule(Cron.parse("* * * * * *"), UTC, () -> {
            started.release();
            LockSupport.parkNanos(100_000_000);
            events.add("finished");
        });
        started.acquireUninterruptibly();
        assertThat(scheduler.close(Duration.ofSeconds(20))).isTrue();
        assertThat(events).contains("finished");
    }

    @Test
    void runsAScheduleOfAnyKindToItsEnd() {
        start(Runnable::run);
        List<Instant> firings = List.of(Instant.parse("2027-01-02T12:01:00Z"), Instant.parse("2027-01-02T13:31:00Z"));
        List<Instant> runs = new CopyOnWriteArrayList<>();
        ScheduledJob job = scheduler.schedule(new ListedSchedule(firings), Overlap.SKIP, runs::add);
        List.of("12:01", "13:30", "13:31", "15:01").forEach(this::setClock);
        assertThat(runs).isEqualTo(firings);
        assertThat(job.next()).isEmpty();
    }

    /** Paris has 02:30 twice on that day, at 00:30 and 01:30 UTC. The second pass is also Quartz's own rule. */
    @ParameterizedTest
    @CsvSource({", 2027-10-31T00:30:00Z", "SECOND_PASS, 2027-10-31T01:30:00Z"})
    void followsAChosenDstRuleAndOtherwiseTheUnixRule(DstRule chosen, Instant next) {
        Cron quartz = Cron.parse("0 30 2 * * ?", Dialect.QUARTZ);
        Cron cron = chosen == null ? quartz : quartz.with(chosen);
        ZoneId paris = ZoneId.of("Europe/Paris");
        now = Instant.parse("2027-10-30T12:00:00Z");
        start(Runnable::run);
        assertThat(scheduler.schedule(cron, paris, () -> {}).next()).contains(next);
    }

    @Test
    void aScheduleThatReachesItsLimitStopsOnlyItsOwnJob() {
        start(Runnable::run);
        ScheduledJob ending = scheduler.schedule(
                Schedule.parse("on 2027-01-02 at 12:01 or (every Saturday except weekends)", UTC),
                Overlap.SKIP,
                due -> events.add("once"));
        scheduler.schedule(MINUTELY, UTC, () -> events.add("ran"));
        setClock("12:01");
        setClock("12:02");
        assertThat(events).containsExactly("once", "ran", "stopped", "ran");
        assertThat(ending.next()).isEmpty();
    }

    @Test
    void refusesAScheduleThatDoesNotMoveOn() {
        start(Runnable::run);
        Schedule stuck = new Schedule() {
            @Override
            public ZoneId zone() {
                return UTC;
            }

            @Override
            public Optional<Instant> next(Instant after) {
                return Optional.of(Instant.parse("2027-01-02T12:01:00Z"));
            }

            @Override
            public Optional<Instant> previous(Instant before) {
                return Optional.empty();
            }
        };
        scheduler.schedule(stuck, Overlap.SKIP, due -> events.add("ran"));
        setClock("12:01");
        assertThat(events).containsExactly("ran", "stopped");
    }
}
