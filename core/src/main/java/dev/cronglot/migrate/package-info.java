/** Moves a whole crontab to systemd or Kubernetes: start at {@link dev.cronglot.migrate.Migration}. */
@NullMarked
package dev.cronglot.migrate;

import org.jspecify.annotations.NullMarked;
