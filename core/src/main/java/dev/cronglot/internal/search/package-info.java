/** Finds and counts firings, on integers and without allocating. Not exported. */
@NullMarked
package dev.cronglot.internal.search;

import org.jspecify.annotations.NullMarked;
