/** What the tests and benchmarks of several modules share. */
@NullMarked
package dev.cronglot.testing;

import org.jspecify.annotations.NullMarked;
