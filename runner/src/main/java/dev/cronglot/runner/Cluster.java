package dev.cronglot.runner;

import com.github.kagkarlsson.scheduler.ScheduledExecution;
import com.github.kagkarlsson.scheduler.ScheduledExecutionsFilter;
import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerName;
import com.github.kagkarlsson.scheduler.jdbc.PostgreSqlJdbcCustomization;
import com.github.kagkarlsson.scheduler.task.helper.CustomTask;
import dev.cronglot.runner.cluster.DatabaseUrl;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Shares the firings with other nodes. db-scheduler does all the locking: each job is one of its tasks, with one row.
 *
 * <p>An engine passes over the tasks that it does not know, which is what lets nodes have different crontabs. Its tasks
 * are fixed when it is built, so a reload starts a new one while the old one sees its runs out.
 */
final class Cluster implements Dispatcher {
    // A node counts as dead after 32 s, which the others notice within two more beats.
    private static final Duration HEARTBEAT = Duration.ofSeconds(4);
    private static final int MISSED_HEARTBEATS = 8;
    private static final Duration FOR_EVER = Duration.ofDays(36_500);

    private final Database database;
    private final Duration lateness;
    private final Launcher launcher;
    private final Log log;
    private final Observer observer;
    private final Timetable timetable;
    private final ScheduledExecutorService keeper = Executors.newSingleThreadScheduledExecutor(Launcher.DAEMONS);
    private final ExecutorService retirement = Executors.newCachedThreadPool(Launcher.DAEMONS);
    private volatile List<ClusterJob> jobs = List.of();
    private volatile @Nullable Scheduler engine;
    private boolean connected = true;

    @SuppressWarnings("FutureReturnValueIgnored") // keep() reports its own failures.
    Cluster(DatabaseUrl url, Duration lateness, Launcher launcher, Log log, Observer observer) throws IOException {
        this.database = new Database(url);
        this.lateness = lateness;
        this.launcher = launcher;
        this.log = log;
        this.observer = observer;
        try {
            database.ensureTable();
        } catch (SQLException e) {
            database.rejectIfPermanent(e);
        }
        // Polling alone would start runs up to an interval late.
        this.timetable = new Timetable((task, due) -> wake());
        keeper.scheduleWithFixedDelay(this::keep, 2, 2, TimeUnit.SECONDS);
    }

    private void wake() {
        Scheduler current = engine;
        if (current != null) {
            current.triggerCheckForDueExecutions();
        }
    }

    @Override
    public void follow(List<Task> tasks) {
        List<ClusterJob> scheduled = new ArrayList<>();
        for (Task task : tasks) {
            if (task.schedule() != null) {
                scheduled.add(new ClusterJob(task, task.schedule(), lateness, launcher));
            }
        }
        Scheduler old = engine;
        Scheduler started = Scheduler.create(
                        database.source(),
                        scheduled.stream().map(ClusterJob::definition).toArray(CustomTask<?>[]::new))
                .tableName(Database.TABLE)
                .jdbcCustomization(new PostgreSqlJdbcCustomization(false, false))
                .serializer(Slot.TEXT)
                .schedulerName(new SchedulerName.Fixed(new SchedulerName.Hostname().getName() + "/"
                        + ProcessHandle.current().pid()))
                .threads(Math.max(10, scheduled.size()))
                .executorService(Executors.newCachedThreadPool(Launcher.DAEMONS))
                .pollUsingLockAndFetch(0.5, 1.0)
                .pollingInterval(Duration.ofMillis(500))
                .heartbeatInterval(HEARTBEAT)
                .missedHeartbeatsLimit(MISSED_HEARTBEATS)
                .deleteUnresolvedAfter(FOR_EVER)
                .shutdownMaxWait(FOR_EVER)
                .build();
        synchronized (this) {
            jobs = scheduled;
            engine = started;
        }
        retire(old);
        started.start();
        timetable.follow(tasks);
        keeper.execute(this::keep);
    }

    private void retire(@Nullable Scheduler old) {
        if (old != null) {
            // Its stop() gives a slow poll only a second, and rows that such a poll picked would be left to look dead.
            old.pause();
            retirement.execute(old::stop);
        }
    }

    /** Sees to it that the table and each job's row are there, and says when the database comes and goes. */
    private void keep() {
        Scheduler current;
        List<ClusterJob> wanted;
        synchronized (this) {
            current = engine;
            wanted = jobs;
        }
        try {
            database.ensureTable();
            if (current != null) {
                Map<String, ScheduledExecution<Object>> rows = new HashMap<>();
                current.fetchScheduledExecutions(
                        ScheduledExecutionsFilter.all(),
                        row -> rows.put(row.getTaskInstance().getTaskName(), row));
                wanted.forEach(job -> job.reconcile(current, rows.get(job.id())));
            }
            if (!connected) {
                log.info("database-back", "the database is back");
            }
            connected = true;
        } catch (SQLException | RuntimeException e) {
            if (connected && !keeper.isShutdown()) {
                log.error("database-lost", "starting nothing until the database is back: " + database.describe(e));
            }
            connected = false;
        }
        observer.healthy(connected);
    }

    @Override
    public void pause() {
        timetable.close();
        keeper.shutdownNow();
        retire(engine);
    }

    @Override
    public void close() throws InterruptedException {
        retirement.shutdown();
        if (!retirement.awaitTermination(5, TimeUnit.SECONDS)) {
            log.warning(
                    "database-lost",
                    "the database has not heard of the last runs; the other nodes will take them for lost");
        }
        database.close();
    }
}
