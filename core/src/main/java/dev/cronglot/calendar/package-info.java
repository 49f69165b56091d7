/** The form that every dialect is reduced to: sets of wall-clock times, as immutable values. */
@NullMarked
package dev.cronglot.calendar;

import org.jspecify.annotations.NullMarked;
