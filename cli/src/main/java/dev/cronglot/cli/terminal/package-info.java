/** Writes the answers as text for a terminal. */
@NullMarked
package dev.cronglot.cli.terminal;

import org.jspecify.annotations.NullMarked;
