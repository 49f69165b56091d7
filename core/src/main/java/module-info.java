/** Reads, explains, checks, converts and runs cron expressions. Start at {@link dev.cronglot.Cron}. */
module dev.cronglot {
    requires static org.jspecify;

    exports dev.cronglot;
    exports dev.cronglot.calendar;
}
