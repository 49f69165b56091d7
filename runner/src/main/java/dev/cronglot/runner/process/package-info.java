/** Starts, watches and ends processes, all on the one thread of an {@link dev.cronglot.runner.process.EventLoop}. */
@NullMarked
package dev.cronglot.runner.process;

import org.jspecify.annotations.NullMarked;
