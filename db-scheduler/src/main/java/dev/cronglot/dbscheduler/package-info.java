/** Lets db-scheduler run tasks on any cron dialect. */
@NullMarked
package dev.cronglot.dbscheduler;

import org.jspecify.annotations.NullMarked;
