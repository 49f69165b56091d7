/** One file for each built-in dialect, with its grammar and with its platform's limits, bugs and wording. */
@NullMarked
package dev.cronglot.internal.dialects;

import org.jspecify.annotations.NullMarked;
