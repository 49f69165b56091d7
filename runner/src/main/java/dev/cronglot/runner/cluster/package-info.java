/** Shares the firings with other nodes, through one table in PostgreSQL. */
@NullMarked
package dev.cronglot.runner.cluster;

import org.jspecify.annotations.NullMarked;
