package dev.cronglot.runner;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A foreground cron. One thread calls {@link #run}; any may ask it to {@link #reload} or {@link #stop}. */
public final class Runner {
    private enum Request {
        RELOAD,
        STOP
    }

    private static final long WATCH_MILLIS = 400;

    private final Options options;
    private final Log log;
    private final Loader loader;
    private final BlockingQueue<Request> requests = new LinkedBlockingQueue<>();

    public Runner(Options options, Log log) {
        this.options = options;
        this.log = log;
        this.loader = new Loader(options, log);
    }

    /** Reloads on SIGHUP, and stops on SIGTERM and SIGINT. */
    public void obeySignals() {
        Signals.handle("HUP", this::reload);
        Signals.handle("TERM", this::stop);
        Signals.handle("INT", this::stop);
    }

    public void reload() {
        requests.add(Request.RELOAD);
    }

    /** Starts nothing new, and ends the running jobs after the grace period. A second call cuts that short. */
    public void stop() {
        requests.add(Request.STOP);
    }

    /** Runs until it is stopped. False if it could not start, in which case the log says why. */
    public boolean run() throws InterruptedException {
        Object version = loader.version();
        List<Task> tasks = loader.load().orElse(null);
        if (tasks == null) {
            log.error("refused", "not starting, since the crontab has errors");
            return false;
        }
        try (Observer observer = options.metrics() == null ? Observer.NONE : new Metrics(options.metrics(), log)) {
            Launcher launcher = new Launcher(new Environment(options, log), log, observer);
            Dispatcher dispatcher = options.cluster() == null
                    ? new Standalone(launcher)
                    : new Cluster(options.cluster(), options.lateness(), launcher, log, observer);
            try {
                log.markStarted();
                observer.follow(tasks);
                dispatcher.follow(tasks);
                log.info("ready", "running " + tasks.size() + (tasks.size() == 1 ? " job" : " jobs"));
                tasks.stream()
                        .filter(task -> task.schedule() == null)
                        .forEach(task -> launcher.start(task, Instant.now()));
                watch(version, dispatcher, observer);
            } finally {
                shutDown(dispatcher, launcher);
            }
            return true;
        } catch (IOException e) {
            log.error("refused", "not starting: " + e.getMessage());
            return false;
        }
    }

    /** Polling sees what a watch service misses: renames, swapped links, and network and container file systems. */
    private void watch(Object loaded, Dispatcher dispatcher, Observer observer) throws InterruptedException {
        Object seen = loaded;
        for (Request request = null;
                request != Request.STOP;
                request = requests.poll(WATCH_MILLIS, TimeUnit.MILLISECONDS)) {
            Object version = loader.version();
            // A file that is still changing may be half written.
            boolean settled = !version.equals(loaded) && version.equals(seen);
            seen = version;
            if (request == Request.RELOAD || settled) {
                loaded = version;
                loader.reload()
                        .ifPresentOrElse(
                                tasks -> {
                                    observer.follow(tasks);
                                    dispatcher.follow(tasks);
                                    log.info(
                                            "reloaded",
                                            "reloaded, and now running " + tasks.size()
                                                    + (tasks.size() == 1 ? " job" : " jobs"));
                                },
                                () -> log.error("reload-failed", "not reloading: the old jobs go on"));
            }
        }
    }

    private void shutDown(Dispatcher dispatcher, Launcher launcher) throws InterruptedException {
        launcher.refuseMore();
        dispatcher.pause();
        log.info("stopping", "stopping; running jobs have " + options.grace().toSeconds() + " s to end");
        long start = System.nanoTime();
        while (!launcher.isIdle() && System.nanoTime() - start < options.grace().toNanos()) {
            if (requests.poll(20, TimeUnit.MILLISECONDS) == Request.STOP) {
                break;
            }
        }
        launcher.endAll();
        dispatcher.close();
        log.info("stopped", "stopped");
    }
}
