/** Runs the commands of a crontab: start at {@link dev.cronglot.runner.Runner}. */
@NullMarked
package dev.cronglot.runner;

import org.jspecify.annotations.NullMarked;
