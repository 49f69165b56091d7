/** Serves the playground page and its JSON API. */
@NullMarked
package dev.cronglot.cli.playground;

import org.jspecify.annotations.NullMarked;
