package dev.cronglot.runner;

import java.util.List;

/** Decides which firings this process runs. */
interface Dispatcher {
    /** From now on, runs these tasks in the place of the earlier ones, without losing or doubling a firing. */
    void follow(List<Task> tasks);

    /** Takes up no more firings. */
    void pause();

    /** Lets go of everything, once the runs have ended. */
    void close() throws InterruptedException;
}
