/** Pieces of English for messages, and the reading of durations and zones as people write them. */
@NullMarked
package dev.cronglot.text;

import org.jspecify.annotations.NullMarked;
