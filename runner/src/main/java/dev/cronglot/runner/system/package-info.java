/** The C library and signals, which the JDK does not expose. */
@NullMarked
package dev.cronglot.runner.system;

import org.jspecify.annotations.NullMarked;
