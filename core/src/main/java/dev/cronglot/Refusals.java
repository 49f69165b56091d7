package dev.cronglot;

import dev.cronglot.internal.parser.Diagnosis;
import dev.cronglot.internal.parser.Refusal;
import dev.cronglot.syntax.Notation;
import java.util.List;

/** Makes the exception for a text that a dialect has refused. */
final class Refusals {
    private Refusals() {}

    static CronParseException of(String text, Notation notation, Refusal first) {
        List<Dialect> validIn = Guess.readings(text).stream().map(Cron::dialect).toList();
        return new CronParseException(text, Diagnosis.of(text, notation.grammar(), first), notation, validIn, null);
    }
}
