package dev.cronglot.crontab;

import dev.cronglot.Dialect;
import dev.cronglot.lint.Trap;
import java.time.ZoneId;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How a program reads all of a crontab but its schedules, and what it cannot take. */
sealed interface FileRules permits LinuxRules, SupercronicRules {
    /** The rules of the dialect's program, if that has crontabs of its own, and otherwise Linux cron's. */
    static FileRules of(Dialect dialect) {
        return dialect == Dialect.SUPERCRONIC ? new SupercronicRules() : new LinuxRules();
    }

    /** The dialect of the program whose rules these are. */
    Dialect dialect();

    boolean has(FileTrait trait);

    /** The warning for each way of saving a file that the program cannot take. */
    Map<Trap, String> savingWarnings();

    /** Reports the traps that any line can have, even a comment. */
    default void checkLine(LineReporter line) {}

    /** Where the name ends, if the line is a setting. */
    int nameEnd(String text, int start);

    /** The setting whose {@code =} is at this index, or null after reporting an error. */
    @Nullable
    Assignment assignment(LineReporter line, int start, int equals);

    /**
     * The zone that this value of {@code CRON_TZ} names, or null for the default.
     *
     * @throws IllegalArgumentException if it names none
     */
    @Nullable
    ZoneId zone(String value);

    /** Reports the traps of a valid setting, which stands below these. */
    void checkSetting(LineReporter line, Assignment setting, Settings above);

    /** Where the schedule starts in a job's line, whose first word is at this index. */
    int scheduleStart(String text, int first);

    /**
     * The command that starts at this index, or null after reporting an error.
     *
     * @param forProgram whether the program itself could run the job, so that its limits matter
     */
    @Nullable
    CommandAndInput command(LineReporter line, int from, boolean forProgram);
}
