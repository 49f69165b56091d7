/** What the commands and the playground answer, as text and as JSON. */
@NullMarked
package dev.cronglot.cli.answer;

import org.jspecify.annotations.NullMarked;
