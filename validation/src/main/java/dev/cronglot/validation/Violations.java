package dev.cronglot.validation;

import dev.cronglot.lint.Finding;
import jakarta.validation.ConstraintValidatorContext;
import org.hibernate.validator.constraintvalidation.HibernateConstraintValidatorContext;
import org.hibernate.validator.messageinterpolation.ExpressionLanguageFeatureLevel;
import org.jspecify.annotations.Nullable;

/** Tells a validation provider what is wrong with a text. */
final class Violations {
    private Violations() {}

    /** Whether there is no fault. If there is one, it takes the place of the constraint's default message. */
    static boolean isValid(@Nullable Finding fault, String defaultMessage, ConstraintValidatorContext context) {
        // The standard API could carry the cause only as a template, and the cause quotes the user's text.
        boolean hasParameters = context.getClass().getName().startsWith("org.hibernate.validator.");
        if (fault != null
                && hasParameters
                && context.getDefaultConstraintMessageTemplate().equals(defaultMessage)) {
            context.disableDefaultConstraintViolation();
            context.unwrap(HibernateConstraintValidatorContext.class)
                    .addMessageParameter("cause", fault.message())
                    .buildConstraintViolationWithTemplate("{cause}")
                    // Whatever the application has switched on, nothing in this message is an expression.
                    .enableExpressionLanguage(ExpressionLanguageFeatureLevel.NONE)
                    .addConstraintViolation();
        }
        return fault == null;
    }
}
