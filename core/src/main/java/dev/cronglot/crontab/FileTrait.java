package dev.cronglot.crontab;

import dev.cronglot.Dialect;

/** A rule that holds for the crontabs of some programs and not for those of others. */
public enum FileTrait {
    /** A file's path can say that it has a user column. */
    SYSTEM_TABLES,
    /** A variable's last value holds for all jobs, those above it too. */
    LAST_SETTING_WINS,
    /** A word that looks like a field, but is not valid as one, starts the command. */
    FALLS_BACK_TO_FEWER_FIELDS,
    /** A last line needs no line break, so the lack of one is no sign that the file was cut short. */
    LAST_LINE_BREAK_OPTIONAL,
    /** See {@link Job#startsInHome}. */
    STARTS_IN_HOME;

    /** Whether it holds for a file that is read in this dialect. */
    public boolean holdsIn(Dialect dialect) {
        return FileRules.of(dialect).has(this);
    }
}
