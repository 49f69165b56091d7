package dev.cronglot.cli.playground;

import dev.cronglot.cli.answer.Answer;
import dev.cronglot.cli.answer.Terminal;

/** An answer for the page alone, which no terminal shows. */
interface Data extends Answer {
    @Override
    default void print(Terminal out, Terminal err) {
        throw new UnsupportedOperationException("only the playground asks for " + this);
    }
}
