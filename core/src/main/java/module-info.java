/** Reads, explains, checks, converts and runs cron expressions. Start at {@link dev.cronglot.Cron}. */
module dev.cronglot {
    requires static org.jspecify;

    exports dev.cronglot;
    exports dev.cronglot.calendar;
    exports dev.cronglot.convert;
    exports dev.cronglot.crontab;
    exports dev.cronglot.explain;
    exports dev.cronglot.lint;
    exports dev.cronglot.migrate;
    exports dev.cronglot.scheduler;
    exports dev.cronglot.syntax;
    exports dev.cronglot.text;

    uses dev.cronglot.Holidays.Provider;
}
