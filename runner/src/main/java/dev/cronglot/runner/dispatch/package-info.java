/** Decides which firings run, and sees each run through from its start to its end. */
@NullMarked
package dev.cronglot.runner.dispatch;

import org.jspecify.annotations.NullMarked;
