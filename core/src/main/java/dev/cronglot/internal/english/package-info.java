/** Reads English into patterns and steps. */
@NullMarked
package dev.cronglot.internal.english;

import org.jspecify.annotations.NullMarked;
