package dev.cronglot.validation;

import dev.cronglot.CronParseException;
import dev.cronglot.ScheduleText;
import dev.cronglot.lint.Finding;
import dev.cronglot.lint.Linter;
import dev.cronglot.lint.Severity;
import jakarta.validation.ConstraintValidator;
import jakarta.validation.ConstraintValidatorContext;
import java.time.Clock;
import org.jspecify.annotations.Nullable;

/** Checks {@link ValidSchedule}, by the clock of the validation provider. */
public final class ScheduleValidator implements ConstraintValidator<ValidSchedule, CharSequence> {
    static final String DEFAULT_MESSAGE = "must be a valid schedule";

    /** For the validation provider. */
    public ScheduleValidator() {}

    @Override
    public boolean isValid(@Nullable CharSequence text, ConstraintValidatorContext context) {
        Finding fault = text == null
                ? null
                : firstFault(text.toString(), context.getClockProvider().getClock());
        return Violations.isValid(fault, DEFAULT_MESSAGE, context);
    }

    private static @Nullable Finding firstFault(String text, Clock clock) {
        try {
            ScheduleText parsed = ScheduleText.parse(text);
            // This refuses a text that still lacks a start or a job's name, which the linter lets pass.
            parsed.in(clock.getZone());
            return Linter.using(clock).check(parsed).stream()
                    .filter(finding -> finding.severity() == Severity.ERROR)
                    .findFirst()
                    .orElse(null);
        } catch (CronParseException error) {
            return Finding.of(error);
        }
    }
}
