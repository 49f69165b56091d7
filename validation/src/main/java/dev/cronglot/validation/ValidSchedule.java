package dev.cronglot.validation;

import jakarta.validation.Constraint;
import jakarta.validation.Payload;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The text must be English, a cron expression or a schedule's text that {@code Schedule.parse(text, zone)} reads, and that has a run
 * to come. Null is valid.
 */
@Documented
@Constraint(validatedBy = ScheduleValidator.class)
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.METHOD, ElementType.PARAMETER, ElementType.ANNOTATION_TYPE, ElementType.TYPE_USE
})
public @interface ValidSchedule {
    /** The message. With Hibernate Validator, the default gives way to what is wrong with the text. */
    String message() default ScheduleValidator.DEFAULT_MESSAGE;

    /** The groups that the constraint belongs to. */
    Class<?>[] groups() default {};

    /** The payload of the constraint. */
    Class<? extends Payload>[] payload() default {};
}
