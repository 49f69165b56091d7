package dev.cronglot.runner;

import java.util.List;

/** Hears what the runner does, so that the metrics library is loaded only when it is wanted. */
interface Observer extends AutoCloseable {
    Observer NONE = new Observer() {};

    default void follow(List<Task> tasks) {}

    default void started(Task task) {}

    default void ended(Task task, boolean success, double seconds) {}

    default void skipped(Task task) {}

    /** Whether the runner can start jobs, as a node without its database cannot. */
    default void healthy(boolean healthy) {}

    @Override
    default void close() {}
}
