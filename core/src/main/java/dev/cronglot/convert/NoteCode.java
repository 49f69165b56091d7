package dev.cronglot.convert;

import dev.cronglot.lint.Severity;
import dev.cronglot.syntax.Code;
import java.util.Locale;

/** What a {@link Note} is about. */
public enum NoteCode implements Code {
    /** The target cannot say the schedule. */
    NOT_EXACT(Severity.ERROR),
    /** A cover fires at times at which the source does not. */
    FIRES_TOO_OFTEN(Severity.WARNING),
    /** A cover fires at the start of the minute, and the source later in it. */
    FIRES_EARLY(Severity.WARNING),
    /** The target's lack of seconds rules a cover out; the message says what else can be done. */
    NO_COVER(Severity.NOTE),
    /** A guard needs something of the place where it runs. */
    GUARD_NEEDS(Severity.NOTE),
    /** More than one expression is needed. */
    SEVERAL_EXPRESSIONS(Severity.NOTE),
    /** Two of the expressions share a time. */
    RUNS_TWICE(Severity.WARNING),
    /** No zone was named, so the times are those of the zone in which the target's platform runs. */
    PLATFORM_ZONE(Severity.NOTE),
    /** The times were rewritten for the zone in which the target's platform runs. */
    TIMES_SHIFTED(Severity.NOTE),
    /** The source's platform has a bug with its text, so the results, which follow the text, fire at other times than it did. */
    SOURCE_MISREAD(Severity.WARNING),
    /** The result is right only with the platform's zone setting. */
    NEEDS_ZONE_SETTING(Severity.WARNING),
    /** The result is right only in a zone that it cannot name. */
    NEEDS_ZONE(Severity.WARNING),
    /** The source also fires in years that the target cannot name. */
    YEARS_CUT(Severity.NOTE),
    /** The two platforms treat a clock change differently. */
    CLOCK_CHANGE(Severity.WARNING),
    /** An interval holds no start, so the result keeps its gaps and not its instants. */
    OTHER_START(Severity.NOTE),
    /** No expression can say it, but cronglot can run it. */
    RUN_WITH_CRONGLOT(Severity.NOTE),
    /** A star that looks needless is what makes both day fields count. */
    KEEP_STAR(Severity.NOTE);

    private final Severity severity;

    NoteCode(Severity severity) {
        this.severity = severity;
    }

    @Override
    public String code() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    Note note(String message) {
        return new Note(this, severity, message);
    }
}
