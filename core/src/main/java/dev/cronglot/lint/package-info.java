/** Finds the traps in an expression: start at {@link dev.cronglot.lint.Linter}. */
@NullMarked
package dev.cronglot.lint;

import org.jspecify.annotations.NullMarked;
