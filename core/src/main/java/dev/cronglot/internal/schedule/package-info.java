/** The kinds of schedule, and the text that holds them. */
@NullMarked
package dev.cronglot.internal.schedule;

import org.jspecify.annotations.NullMarked;
