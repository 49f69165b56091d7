/** Puts an expression into one sentence: start at {@link dev.cronglot.explain.Explainer}. */
@NullMarked
package dev.cronglot.explain;

import org.jspecify.annotations.NullMarked;
