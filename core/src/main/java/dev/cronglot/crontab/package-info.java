/** Reads crontab files: start at {@link dev.cronglot.crontab.Crontab}. */
@NullMarked
package dev.cronglot.crontab;

import org.jspecify.annotations.NullMarked;
