package dev.cronglot.validation;

import dev.cronglot.Cron;
import dev.cronglot.CronParseException;
import dev.cronglot.Dialect;
import dev.cronglot.lint.Finding;
import dev.cronglot.lint.Linter;
import dev.cronglot.lint.Severity;
import jakarta.validation.ConstraintValidator;
import jakarta.validation.ConstraintValidatorContext;
import java.time.Clock;
import org.jspecify.annotations.Nullable;

/** Checks {@link ValidCron}, by the clock of the validation provider. */
public final class CronValidator implements ConstraintValidator<ValidCron, CharSequence> {
    static final String DEFAULT_MESSAGE = "must be a valid {value} cron expression";

    private Dialect dialect = Dialect.UNIX;

    /** For the validation provider. */
    public CronValidator() {}

    @Override
    public void initialize(ValidCron constraint) {
        dialect = constraint.value();
    }

    @Override
    public boolean isValid(@Nullable CharSequence text, ConstraintValidatorContext context) {
        Finding fault = text == null
                ? null
                : firstFault(text.toString(), context.getClockProvider().getClock());
        return Violations.isValid(fault, DEFAULT_MESSAGE, context);
    }

    /** It parses the text itself, since the linter passes an interval that the platform takes but that is no cron. */
    private @Nullable Finding firstFault(String text, Clock clock) {
        try {
            return Linter.using(clock).check(Cron.parse(text, dialect)).stream()
                    .filter(finding -> finding.severity() == Severity.ERROR || finding.isRefusedSpelling())
                    .findFirst()
                    .orElse(null);
        } catch (CronParseException error) {
            return Finding.of(error);
        }
    }
}
