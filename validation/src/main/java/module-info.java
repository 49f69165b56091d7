/** A Jakarta Validation constraint for cron expressions. */
module dev.cronglot.validation {
    requires transitive dev.cronglot;
    requires transitive jakarta.validation;
    requires static org.hibernate.validator;
    requires static org.jspecify;

    exports dev.cronglot.validation;
}
