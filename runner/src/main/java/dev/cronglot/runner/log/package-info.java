/** The runner's log, which never makes its callers wait. */
@NullMarked
package dev.cronglot.runner.log;

import org.jspecify.annotations.NullMarked;
