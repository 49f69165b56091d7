package dev.cronglot.benchmarks;

import dev.cronglot.Cron;
import dev.cronglot.scheduler.Overlap;
import dev.cronglot.scheduler.Scheduler;
import java.lang.management.ManagementFactory;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Properties;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import org.quartz.CronScheduleBuilder;
import org.quartz.JobBuilder;
import org.quartz.JobExecutionContext;
import org.quartz.SchedulerException;
import org.quartz.TriggerBuilder;
import org.quartz.impl.StdSchedulerFactory;

/** The in-process scheduler beside Quartz's in-memory one, with 10,000 jobs due each second; and 100,000 idle jobs. */
@SuppressWarnings("JavaUtilDate")
public final class Schedulers {
    private static final int JOBS = 10_000;
    private static final int SECONDS = 15;
    private static final int WARM_UP = 8;
    private static final Queue<Long> LATENESS = new ConcurrentLinkedQueue<>();
    private static volatile long firstMillis;

    private Schedulers() {}

    /** Quartz makes an instance for each run. */
    public static final class Recording implements org.quartz.Job {
        @Override
        public void execute(JobExecutionContext context) {
            record(context.getScheduledFireTime().getTime());
        }
    }

    private static void record(long dueMillis) {
        if (dueMillis >= firstMillis && dueMillis < firstMillis + SECONDS * 1000) {
            LATENESS.add(System.currentTimeMillis() - dueMillis);
        }
    }

    static void run() throws Exception {
        firstMillis = Long.MAX_VALUE / 2;
        try (Scheduler scheduler = Scheduler.start()) {
            for (int i = 0; i < JOBS; i++) {
                scheduler.schedule(
                        Cron.parse("* * * * * ?").in(ZoneOffset.UTC), Overlap.SKIP, due -> record(due.toEpochMilli()));
            }
            measure("cronglot");
        }
        for (int batch : List.of(1, 1000)) {
            org.quartz.Scheduler quartz = quartz(batch);
            measure("Quartz, batches of " + batch);
            quartz.shutdown(true);
        }
        idle();
    }

    private static org.quartz.Scheduler quartz(int batch) throws SchedulerException {
        Properties settings = new Properties();
        settings.setProperty("org.quartz.threadPool.threadCount", "10");
        settings.setProperty("org.quartz.scheduler.batchTriggerAcquisitionMaxCount", Integer.toString(batch));
        org.quartz.Scheduler quartz = new StdSchedulerFactory(settings).getScheduler();
        for (int i = 0; i < JOBS; i++) {
            quartz.scheduleJob(
                    JobBuilder.newJob(Recording.class).build(),
                    TriggerBuilder.newTrigger()
                            .withSchedule(CronScheduleBuilder.cronSchedule("* * * * * ?"))
                            .build());
        }
        quartz.start();
        return quartz;
    }

    private static void measure(String name) throws InterruptedException {
        LATENESS.clear();
        firstMillis = (System.currentTimeMillis() / 1000 + WARM_UP) * 1000;
        Thread.sleep((WARM_UP + SECONDS + 2) * 1000L);
        Supplier<DoubleStream> values = () -> LATENESS.stream().mapToDouble(Long::doubleValue);
        Figures.print(
                "%-24s ran %d of %d; lateness median %.0f ms, p99 %.0f ms",
                name,
                LATENESS.size(),
                JOBS * SECONDS,
                Figures.percentile(values.get(), 0.5),
                Figures.percentile(values.get(), 0.99));
        LATENESS.clear();
    }

    private static void idle() throws InterruptedException {
        long before = heap();
        try (Scheduler scheduler = Scheduler.start()) {
            for (int i = 0; i < 100_000; i++) {
                scheduler.schedule(
                        Cron.parse(i % 60 + " " + i / 60 % 24 + " " + (1 + i / 1440 % 28) + " 7 *"),
                        ZoneId.of("Europe/Paris"),
                        () -> {});
            }
            long used = heap() - before;
            long timer = Thread.getAllStackTraces().keySet().stream()
                    .filter(thread -> thread.getName().equals("cronglot-timer"))
                    .findFirst()
                    .orElseThrow()
                    .threadId();
            long cpu = ManagementFactory.getThreadMXBean().getThreadCpuTime(timer);
            Thread.sleep(10_000);
            Figures.print(
                    "100,000 idle jobs: %d MB of heap, %.1f ms of CPU in 10 s",
                    used >> 20, (ManagementFactory.getThreadMXBean().getThreadCpuTime(timer) - cpu) / 1e6);
        }
    }

    private static long heap() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
