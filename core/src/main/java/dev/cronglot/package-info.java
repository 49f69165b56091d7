/** Parse a {@link dev.cronglot.Cron} in a {@link dev.cronglot.Dialect}, and ask its {@link dev.cronglot.Schedule} when it fires. */
@NullMarked
package dev.cronglot;

import org.jspecify.annotations.NullMarked;
