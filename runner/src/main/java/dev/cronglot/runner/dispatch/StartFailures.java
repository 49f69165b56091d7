package dev.cronglot.runner.dispatch;

import dev.cronglot.runner.events.Health;
import dev.cronglot.runner.load.Task;
import dev.cronglot.runner.process.Child;
import dev.cronglot.runner.process.EventLoop;
import dev.cronglot.runner.process.Processes;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/**
 * The jobs that cannot start, which make the runner unhealthy. A job's next firing may be a day away, so its shell and
 * folder are looked for all the time, and one that has failed to start is tried out until it can.
 */
final class StartFailures {
    private static final Duration BETWEEN_PROBES = Duration.ofSeconds(1);

    private record Subject(long task) {}

    private final EventLoop loop;
    private final Processes processes;
    private final Shell shell;
    private final Health health;
    private final Map<Long, Task> failing = new ConcurrentHashMap<>();
    // It drops a check while the last one goes on.
    private final Executor checker = new ThreadPoolExecutor(
            1, 1, 0, TimeUnit.SECONDS, new SynchronousQueue<>(), new ThreadPoolExecutor.DiscardPolicy());
    private Collection<List<Task>> alike = List.of();
    private boolean probeComing;
    private boolean stopped;

    StartFailures(EventLoop loop, Processes processes, Shell shell, Health health) {
        this.loop = loop;
        this.processes = processes;
        this.shell = shell;
        this.health = health;
    }

    /** Any thread may ask. */
    boolean includes(Task task) {
        return failing.containsKey(task.id());
    }

    void add(Task task, String cause) {
        failing.put(task.id(), task);
        health.report(new Subject(task.id()), describe(task, cause));
    }

    static String describe(Task task, String cause) {
        return "the job " + task.label() + " cannot start: " + cause;
    }

    void remove(Task task) {
        if (failing.remove(task.id()) != null) {
            health.clear(new Subject(task.id()), "nothing keeps the job " + task.label() + " from starting any more");
        }
    }

    /** From now on, looks after the jobs as they are in this version of the crontabs. */
    void follow(List<Task> tasks, boolean stopping) {
        stopped = stopping;
        if (stopping) {
            return;
        }
        Map<Long, Task> gone = new HashMap<>(failing);
        for (Task task : tasks) {
            if (gone.remove(task.id()) != null) {
                failing.put(task.id(), task);
            }
        }
        gone.values().forEach(this::remove);
        alike = tasks.stream()
                .filter(task -> task.schedule() != null)
                .collect(Collectors.groupingBy(task -> Shell.requirements(task.job())))
                .values();
        checkRequirements();
        probeLater();
    }

    /** On a thread of its own, since one job's folder on a file server that is down must not hold up the others. */
    private void checkRequirements() {
        Collection<List<Task>> groups = alike;
        checker.execute(() -> {
            for (List<Task> tasks : groups) {
                try {
                    shell.launch(tasks.getFirst().job(), Instant.MIN);
                } catch (IOException e) {
                    loop.execute(() -> {
                        if (alike.contains(tasks) && !stopped) {
                            tasks.forEach(task -> add(task, String.valueOf(e.getMessage())));
                        }
                    });
                }
            }
        });
    }

    private void probeLater() {
        if (!probeComing) {
            probeComing = true;
            // Away from the whole seconds, at which jobs are due.
            loop.after(BETWEEN_PROBES.minusMillis((System.currentTimeMillis() + 500) % 1000 - 1), this::probe);
        }
    }

    private void probe() {
        probeComing = false;
        if (stopped) {
            return;
        }
        probeLater();
        checkRequirements();
        for (Task task : List.copyOf(failing.values())) {
            try {
                processes.spawn(shell.probe(task.job()), false, new Child.Listener() {});
                remove(task);
            } catch (IOException e) {
                add(task, String.valueOf(e.getMessage()));
            }
        }
    }
}
