package dev.cronglot.cli.terminal;

import dev.cronglot.AffectedRun;
import dev.cronglot.Schedule;
import dev.cronglot.answers.Stamps;
import dev.cronglot.answers.Times;
import java.time.Instant;

/** Firings, one to a line. */
final class TimesText {
    private TimesText() {}

    static void print(Times times, Terminal out, Terminal err) {
        long shown = lines(times, out, "");
        if (shown < times.count()) {
            err.line(
                    !times.schedule().cron().everFires()
                            ? "It never fires."
                            : times.forward() ? "It fires no more." : "It has no earlier time.");
        }
    }

    /** Writes the times, and says how many there were. */
    static long lines(Times times, Terminal out, String indent) {
        Schedule schedule = times.schedule();
        long shown = 0;
        for (Instant time = times.from(); shown < times.count() && (time = times.following(time)) != null; shown++) {
            AffectedRun affected = schedule.clockChangeAt(time).orElse(null);
            out.line(indent
                    + Stamps.readable(time, schedule.zone())
                    + (affected == null ? "" : "  " + out.caution("(" + Times.mark(affected, time) + ")")));
        }
        return shown;
    }
}
