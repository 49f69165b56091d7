/** Compares expressions, converts them between dialects and zones, and builds them. */
@NullMarked
package dev.cronglot.convert;

import org.jspecify.annotations.NullMarked;
