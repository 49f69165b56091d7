package dev.cronglot.validation;

import dev.cronglot.Dialect;
import jakarta.validation.Constraint;
import jakarta.validation.Payload;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The text must be an expression that the dialect's real platform takes and will run: {@code Cron.parse} reads it,
 * and it has no error from the linter and no spelling that the platform refuses. So forms without a calendar, such as
 * {@code @reboot} and {@code @every 90m}, are invalid. Null is valid.
 */
@Documented
@Constraint(validatedBy = CronValidator.class)
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.METHOD, ElementType.PARAMETER, ElementType.ANNOTATION_TYPE, ElementType.TYPE_USE
})
public @interface ValidCron {
    /** The dialect in which the text is read. */
    Dialect value();

    /** The message. With Hibernate Validator, the default gives way to what is wrong with the text. */
    String message() default CronValidator.DEFAULT_MESSAGE;

    /** The groups that the constraint belongs to. */
    Class<?>[] groups() default {};

    /** The payload of the constraint. */
    Class<? extends Payload>[] payload() default {};
}
