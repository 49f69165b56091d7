/** Text to pattern and back: one parser, and each dialect as data. Not exported. */
@NullMarked
package dev.cronglot.internal.parser;

import org.jspecify.annotations.NullMarked;
