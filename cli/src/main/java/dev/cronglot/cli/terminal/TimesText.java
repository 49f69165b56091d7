package dev.cronglot.cli.terminal;

import dev.cronglot.AffectedRun;
import dev.cronglot.Schedule;
import dev.cronglot.SearchLimitException;
import dev.cronglot.answers.ClockDisagreement;
import dev.cronglot.answers.Stamps;
import dev.cronglot.answers.Times;
import dev.cronglot.lint.Severity;
import java.time.Instant;
import java.util.List;

/** Firings, one to a line. */
final class TimesText {
    private TimesText() {}

    static void print(Times times, Terminal out, Terminal err) {
        if (lines(times, out, err, "") < times.count()) {
            err.remark(times.limit()
                    .map(limit -> err.alarm("error: ") + limit)
                    .orElseGet(() -> !everFires(times)
                            ? "It never fires."
                            : times.forward() ? "It fires no more." : "It has no earlier time."));
        }
    }

    private static boolean everFires(Times times) {
        try {
            return times.schedule().next(times.from().minusNanos(1)).isPresent()
                    || times.schedule().previous(times.from()).isPresent();
        } catch (SearchLimitException notKnown) {
            return true;
        }
    }

    /** Writes the times, and says how many there were. */
    static long lines(Times times, Terminal out, Terminal notes, String indent) {
        Schedule schedule = times.schedule();
        long shown = 0;
        Instant last = times.from();
        for (Instant time; shown < times.count() && (time = times.following(last)) != null; shown++, last = time) {
            AffectedRun affected = schedule.clockChangeAt(time).orElse(null);
            out.line(indent
                    + Stamps.readable(time, times.zone())
                    + (affected == null ? "" : "  " + out.caution("(" + Times.mark(affected, time) + ")")));
        }
        disagreements(times.disagreements(last, shown), notes, indent);
        return shown;
    }

    static void disagreements(List<ClockDisagreement> disagreements, Terminal terminal, String indent) {
        for (ClockDisagreement disagreement : disagreements) {
            terminal.remark(
                    indent,
                    terminal.severity(Severity.NOTE) + ": " + disagreement.describe()
                            + ". This answer follows Linux cron; choose a dialect with -d");
        }
    }
}
