package dev.cronglot.scheduler;

import java.lang.System.Logger.Level;
import java.time.Instant;

/** Hears of runs that did not go as planned. By default it writes them to the {@link System.Logger} of this package. */
public interface Listener {
    /** A run was left out, since the last one goes on. This is called on the scheduler's thread, so it must be quick. */
    default void skipped(ScheduledJob job, Instant due) {
        logger().log(Level.WARNING, "Skipped the run of {0} due at {1}, since the last one goes on", job, due);
    }

    /** A run threw, or the executor refused it. The job stays scheduled. */
    default void failed(ScheduledJob job, Instant due, Throwable failure) {
        logger().log(Level.ERROR, "The run of " + job + " due at " + due + " failed", failure);
    }

    /** A job will run no more, since its schedule threw, as one does when its search reaches its limit. */
    default void stopped(ScheduledJob job, Throwable failure) {
        logger().log(Level.ERROR, "No more runs of " + job + " can be found", failure);
    }

    private static System.Logger logger() {
        return System.getLogger(Listener.class.getPackageName());
    }
}
