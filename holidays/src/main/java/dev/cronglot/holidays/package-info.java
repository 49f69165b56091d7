/** The public holidays of countries and their regions. */
@NullMarked
package dev.cronglot.holidays;

import org.jspecify.annotations.NullMarked;
