package dev.cronglot.runner.dispatch;

import dev.cronglot.runner.events.Health;
import dev.cronglot.runner.load.Task;
import dev.cronglot.runner.process.Child;
import dev.cronglot.runner.process.EventLoop;
import dev.cronglot.runner.process.Processes;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The jobs that could not start. They make the runner unhealthy, and are tried out until they can, since their next
 * firing may be a day away.
 */
final class StartFailures {
    private static final Duration BETWEEN_PROBES = Duration.ofSeconds(1);

    private record Subject(long task) {}

    private final EventLoop loop;
    private final Processes processes;
    private final Shell shell;
    private final Health health;
    private final Map<Long, Task> failing = new ConcurrentHashMap<>();
    private boolean probeComing;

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
        health.report(new Subject(task.id()), "the job " + task.label() + " cannot start: " + cause);
        probeLater();
    }

    void remove(Task task) {
        if (failing.remove(task.id()) != null) {
            health.clear(new Subject(task.id()), "nothing keeps the job " + task.label() + " from starting any more");
        }
    }

    /** From now on, tries out the jobs as they are in this version of the crontabs. */
    void follow(List<Task> tasks) {
        Map<Long, Task> gone = new HashMap<>(failing);
        for (Task task : tasks) {
            if (gone.remove(task.id()) != null) {
                failing.put(task.id(), task);
            }
        }
        gone.values().forEach(this::remove);
    }

    private void probeLater() {
        if (!probeComing && !failing.isEmpty()) {
            probeComing = true;
            loop.after(BETWEEN_PROBES, this::probe);
        }
    }

    private void probe() {
        probeComing = false;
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
