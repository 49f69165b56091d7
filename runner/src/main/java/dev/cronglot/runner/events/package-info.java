/** What happens to a run, as one stream of events, and the log lines and metrics that are made of them. */
@NullMarked
package dev.cronglot.runner.events;

import org.jspecify.annotations.NullMarked;
