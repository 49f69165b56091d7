package dev.cronglot.runner.cluster;

import java.time.Instant;

/**
 * A firing that a node has taken and not yet finished.
 *
 * @param heartbeat when the node last said that it is still at it
 */
record Claim(Instant due, String node, Instant heartbeat) {}
