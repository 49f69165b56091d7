package dev.cronglot.validation;

import dev.cronglot.Dialect;
import dev.cronglot.lint.Finding;
import dev.cronglot.lint.Linter;
import dev.cronglot.lint.Severity;
import jakarta.validation.ConstraintValidator;
import jakarta.validation.ConstraintValidatorContext;
import org.jspecify.annotations.Nullable;

/** Checks {@link ValidCron}, by the clock of the validation provider. */
public final class CronValidator implements ConstraintValidator<ValidCron, CharSequence> {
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
                : Linter.using(context.getClockProvider().getClock()).check(text.toString(), dialect).stream()
                        .filter(finding -> finding.severity() == Severity.ERROR || finding.isRefusedSpelling())
                        .findFirst()
                        .orElse(null);
        if (fault != null && context.getDefaultConstraintMessageTemplate().isEmpty()) {
            context.disableDefaultConstraintViolation();
            context.buildConstraintViolationWithTemplate(literal(fault.message()))
                    .addConstraintViolation();
        }
        return fault == null;
    }

    /**
     * The standard API has no message parameters, only templates, and the message quotes the user's text. These four
     * characters are all that its template syntax has; escaped, they leave nothing to interpolate.
     */
    private static String literal(String message) {
        return message.replaceAll("[\\\\{}$]", "\\\\$0");
    }
}
