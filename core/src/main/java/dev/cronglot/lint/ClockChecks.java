package dev.cronglot.lint;

import dev.cronglot.AffectedRun;
import dev.cronglot.ClockEffect;
import dev.cronglot.Cron;
import dev.cronglot.Schedule;
import dev.cronglot.calendar.Field;
import dev.cronglot.internal.dialects.CheckedLine;
import dev.cronglot.internal.dialects.Platform;
import dev.cronglot.internal.search.Patterns;
import dev.cronglot.text.Prose;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Runs that the coming clock changes skip, move or double. */
final class ClockChecks {
    record Verdict(Trap trap, Severity severity, String message) {}

    // A job that runs in this many hours of the day is a rhythm, and is little harmed by one run more or less.
    private static final int RHYTHM = 6;

    private ClockChecks() {}

    static void check(CheckedLine checked, Cron cron) {
        if (!checked.timesKnown) {
            return;
        }
        Set<ClockEffect> reported = EnumSet.noneOf(ClockEffect.class);
        Schedule schedule = cron.in(checked.zone);
        for (ZoneOffsetTransition change : checked.clockChanges()) {
            schedule.firstRunAffectedBy(change)
                    .filter(run -> Patterns.next(
                                    List.of(checked.pattern), run.time().minusSeconds(1))
                            .filter(run.time()::equals)
                            .isPresent())
                    .filter(run -> reported.add(run.effect()))
                    .ifPresent(run -> report(checked, cron, run));
        }
    }

    private static void report(CheckedLine checked, Cron cron, AffectedRun run) {
        String assumed = Platform.of(checked.grammar).isDstRuleAssumed() && cron.dstRule() == checked.grammar.dstRule()
                ? " (assumed: " + checked.grammar.platform() + " does not document it all)"
                : "";
        judge(run, checked.zone, Integer.bitCount(checked.pattern.hourMask()))
                .ifPresent(verdict -> checked.report(
                        verdict.trap(),
                        verdict.severity(),
                        Field.MINUTE,
                        Field.HOUR,
                        verdict.message() + assumed,
                        null));
    }

    /** What to say of this run, of a job that runs in this many hours of the day. */
    static Optional<Verdict> judge(AffectedRun run, ZoneId zone, int hours) {
        Trap trap = switch (run.effect()) {
            case SKIPPED -> Trap.DST_SKIPPED;
            case MOVED, SHIFTED -> Trap.DST_MOVED;
            case REPEATED -> Trap.DST_REPEATED;
            case FIRST_PASS, SECOND_PASS -> Trap.DST_PAUSE;
        };
        // An hourly job keeps its pace unless it pauses, and a daily job that runs once is as it should be.
        if ((hours == 24) != (trap == Trap.DST_PAUSE)) {
            return Optional.empty();
        }
        String outcome = switch (run.effect()) {
            case SKIPPED -> "that run is skipped";
            case MOVED, SHIFTED ->
                "that run moves to " + LocalTime.ofInstant(run.movedTo().orElseThrow(), zone);
            case REPEATED -> "the job runs twice";
            case FIRST_PASS, SECOND_PASS -> "the job pauses for one of the two passes";
        };
        String message = Prose.clockChange(run.time(), run.change(), zone) + ", so " + outcome;
        return Optional.of(new Verdict(trap, hours >= RHYTHM ? Severity.NOTE : Severity.WARNING, message));
    }
}
