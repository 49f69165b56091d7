package dev.cronglot.runner.cluster;

import java.time.Instant;

/**
 * A firing that was taken and given back, for any node to run.
 *
 * @param rerun whether it was cut short, and so runs again however late; otherwise it never started
 */
record Returned(Instant due, boolean rerun) {}
