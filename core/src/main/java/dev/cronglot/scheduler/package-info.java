/** Runs jobs in this process: start at {@link dev.cronglot.scheduler.Scheduler}. */
@NullMarked
package dev.cronglot.scheduler;

import org.jspecify.annotations.NullMarked;
