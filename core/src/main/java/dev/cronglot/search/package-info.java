/** Finds and counts firings, on integers and without allocating. Not exported. */
@NullMarked
package dev.cronglot.search;

import org.jspecify.annotations.NullMarked;
