/** A db-scheduler {@code Schedule} for any cron dialect. */
@SuppressWarnings({"requires-automatic", "requires-transitive-automatic"})
module dev.cronglot.dbscheduler {
    requires transitive dev.cronglot;
    requires transitive com.github.kagkarlsson.scheduler;
    requires static org.jspecify;

    exports dev.cronglot.dbscheduler;
}
