/** A Spring {@code Trigger} for any cron dialect. */
@SuppressWarnings({"requires-automatic", "requires-transitive-automatic"})
module dev.cronglot.spring {
    requires transitive dev.cronglot;
    requires transitive spring.context;
    requires static org.jspecify;

    exports dev.cronglot.spring;
}
