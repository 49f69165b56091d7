package dev.cronglot.runner;

import dev.cronglot.runner.cluster.ClusterOptions;
import dev.cronglot.runner.dispatch.Requirements;
import dev.cronglot.runner.load.Loader;
import dev.cronglot.runner.load.Task;
import dev.cronglot.runner.log.Log;
import dev.cronglot.runner.system.NativeAccess;
import dev.cronglot.runner.system.Signals;
import dev.cronglot.text.Prose;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/**
 * A foreground cron, which takes over its JVM's signals and children. This class is its life from start to stop: it
 * watches the crontabs and obeys signals, while the {@link Engine} runs the jobs.
 */
public final class Runner {
    private enum Instruction {
        RELOAD,
        STOP
    }

    /** What follows a load that has succeeded. */
    private interface Sequel {
        void accept(Loader loader, List<Task> tasks) throws IOException, InterruptedException;
    }

    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(200);

    /** A program such as timeout signals both its child and its group. Signals that come so close together are one. */
    private static final Duration ONE_SIGNAL = Duration.ofMillis(250);

    private static final int MOST_NAMED = 5;

    private final Options options;
    private final Log log;
    private final BlockingQueue<Instruction> instructions = new LinkedBlockingQueue<>();

    public Runner(Options options, Log log) {
        this.options = options;
        this.log = log;
    }

    /** Runs until it is stopped. False if it could not start, in which case the log says why. */
    public boolean run() throws InterruptedException {
        return loadAnd(this::runUntilStopped, true);
    }

    /** Loads the crontabs as {@link #run} does, and runs nothing. False if they are refused, or if it is stopped first. */
    public boolean test() throws InterruptedException {
        return loadAnd((loader, tasks) -> approve(tasks), false);
    }

    private boolean loadAnd(Sequel sequel, boolean resultIfStopped) throws InterruptedException {
        try {
            NativeAccess.load();
            obeySignals();
            Loader loader = new Loader(options.paths(), options.format(), options.zone(), log, System::nanoTime);
            Optional<Loader.Result> first = loader.poll(task -> false);
            while (first.isEmpty()) {
                if (isStopped(loader)) {
                    return resultIfStopped;
                }
                first = loader.poll(task -> false);
            }
            if (!(first.get() instanceof Loader.Valid valid)) {
                log.error("refused", "not starting, since the crontab has errors");
                return false;
            }
            warnIfAlone();
            sequel.accept(loader, valid.tasks());
            return true;
        } catch (IOException e) {
            log.error("refused", "not starting: " + e.getMessage());
            return false;
        } finally {
            log.close();
        }
    }

    private void obeySignals() throws IOException {
        Signals.handle("TERM", () -> instructions.add(Instruction.STOP));
        Signals.handle("INT", () -> instructions.add(Instruction.STOP));
        Signals.handle("HUP", () -> instructions.add(Instruction.RELOAD));
        // By default it would kill the runner, and with it the jobs, for a slip of one digit.
        Signals.handle("USR1", () -> log.warning("signal", "ignored SIGUSR1; SIGHUP reloads"));
        if (Signals.isUsr2Free()) {
            Signals.handle("USR2", () -> instructions.add(Instruction.RELOAD));
        }
    }

    private void warnIfAlone() {
        if (options.cluster() == null && options.environment().containsKey(ClusterOptions.URL_VARIABLE)) {
            log.warning(
                    "cluster",
                    ClusterOptions.URL_VARIABLE + " is empty, so this runner is alone and runs every firing itself");
        }
    }

    /** A start goes on without a job's shell or folder, since they may yet appear. So they do not fail a test either. */
    private void approve(List<Task> tasks) {
        Requirements.unmet(tasks, options.environment()).forEach(problem -> log.warning("unhealthy", problem));
        log.info("valid", "valid; a start would run " + count(tasks));
    }

    private void runUntilStopped(Loader loader, List<Task> tasks) throws IOException, InterruptedException {
        Engine engine = new Engine(options, log);
        try {
            engine.start(tasks);
            log.info("ready", "running " + count(tasks));
            engine.startRebootJobs(tasks);
            while (!isStopped(loader)) {
                engine.checkPulse();
                reload(loader, engine);
            }
        } finally {
            stop(engine);
        }
    }

    /** Waits a moment for a signal. */
    private boolean isStopped(Loader loader) throws InterruptedException {
        Instruction instruction = instructions.poll(BETWEEN_LOOKS.toMillis(), TimeUnit.MILLISECONDS);
        if (instruction == Instruction.RELOAD) {
            loader.askForReload();
        }
        return instruction == Instruction.STOP;
    }

    private void reload(Loader loader, Engine engine) {
        Optional<Loader.Result> result;
        try {
            result = loader.poll(engine::isRunning);
        } catch (RuntimeException | OutOfMemoryError e) {
            log.error("bad-crontab", "cannot load the crontabs: " + e);
            result = Optional.of(new Loader.Invalid());
        }
        if (result.orElse(null) instanceof Loader.Valid valid) {
            String changes = listMissing("added", valid.tasks(), engine.tasks())
                    + listMissing("removed", engine.tasks(), valid.tasks());
            engine.follow(valid.tasks());
            log.info("reloaded", "reloaded, and now running " + count(valid.tasks()) + changes);
        } else if (result.isPresent()) {
            engine.noteFailedReload();
            log.error("reload-failed", "not reloading: the old jobs go on");
        }
    }

    /** Starts nothing new, and ends the running jobs after the grace period. A second signal cuts that short. */
    private void stop(Engine engine) throws InterruptedException {
        engine.pause();
        log.info("stopping", "stopping; running jobs have " + options.grace().toSeconds() + " s to end");
        long start = System.nanoTime();
        while (!engine.isIdle() && Duration.ofNanos(System.nanoTime() - start).compareTo(options.grace()) < 0) {
            if (instructions.poll(20, TimeUnit.MILLISECONDS) == Instruction.STOP
                    && System.nanoTime() - start > ONE_SIGNAL.toNanos()) {
                log.warning("stopping", "a second signal has ended the wait for running jobs");
                break;
            }
        }
        engine.close();
        log.info("stopped", "stopped");
    }

    /** Names the first few tasks that the others lack, as in "; added backup and report". */
    private static String listMissing(String verb, List<Task> tasks, List<Task> others) {
        Set<Long> ids = others.stream().map(Task::id).collect(Collectors.toSet());
        List<String> labels = tasks.stream()
                .filter(task -> !ids.contains(task.id()))
                .map(Task::label)
                .toList();
        if (labels.size() > MOST_NAMED) {
            return "; " + verb + " " + String.join(", ", labels.subList(0, MOST_NAMED)) + " and "
                    + (labels.size() - MOST_NAMED) + " more";
        }
        return labels.isEmpty() ? "" : "; " + verb + " " + Prose.list(labels);
    }

    private static String count(List<Task> tasks) {
        return Prose.count(tasks.size(), "job");
    }
}
