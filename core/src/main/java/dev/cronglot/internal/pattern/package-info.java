/** The one form to which every dialect is reduced: a bit mask for each field, and a table for the days. */
@NullMarked
package dev.cronglot.internal.pattern;

import org.jspecify.annotations.NullMarked;
