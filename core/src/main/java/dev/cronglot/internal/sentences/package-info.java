/** Patterns in words, in any language. */
@NullMarked
package dev.cronglot.internal.sentences;

import org.jspecify.annotations.NullMarked;
