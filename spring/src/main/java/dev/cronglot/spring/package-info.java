/** Lets Spring run tasks on any cron dialect. */
@NullMarked
package dev.cronglot.spring;

import org.jspecify.annotations.NullMarked;
