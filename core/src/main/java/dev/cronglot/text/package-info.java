/** Pieces of English for messages. Not exported. */
@NullMarked
package dev.cronglot.text;

import org.jspecify.annotations.NullMarked;
