/** A Jakarta Validation constraint for cron expressions. */
@NullMarked
package dev.cronglot.validation;

import org.jspecify.annotations.NullMarked;
