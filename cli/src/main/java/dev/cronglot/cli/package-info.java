/** The commands: their options, and which answer each asks for. */
@NullMarked
package dev.cronglot.cli;

import org.jspecify.annotations.NullMarked;
