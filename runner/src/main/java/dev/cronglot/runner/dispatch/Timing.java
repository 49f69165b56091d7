package dev.cronglot.runner.dispatch;

import dev.cronglot.Cron;
import dev.cronglot.Schedule;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * When a job's firings start, with its jitter and through changes of the clock. A lone runner and a cluster differ only
 * in where they keep the last firing that was dealt with.
 *
 * @param seed makes the delays differ from those of other jobs and runners. They depend on nothing else but the due time,
 *     so a firing that waits out its jitter is nobody's yet, and whichever node is left can start it.
 */
public record Timing(Schedule schedule, Duration jitter, long seed) {
    /** After a step back of up to this much, every job waits for the clock to catch up. */
    private static final Duration SMALL_STEP = Duration.ofMinutes(1);

    /** A step back of more than this means that the clock was wrong before, as it does to Linux cron. */
    private static final Duration CORRECTION = Duration.ofHours(3);

    /** A step is noticed up to this much later, and a firing may have come due meanwhile. */
    private static final Duration NOTICED_WITHIN = Duration.ofSeconds(3);

    /** The firing to start next. Of several whose time has passed, the latest stands for all. */
    public Optional<Instant> next(Instant done, Instant now) {
        Optional<Instant> first = schedule.next(done);
        Instant certainlyPast = now.minus(jitter);
        return first.isPresent() && first.get().isBefore(certainlyPast)
                ? schedule.previous(certainlyPast.plusNanos(1))
                : first;
    }

    public Instant startOf(Instant due) {
        long millis = jitter.toMillis();
        return millis == 0 ? due : due.plusMillis(new SplittableRandom(seed + due.getEpochSecond()).nextLong(millis));
    }

    /**
     * The last firing that counts as dealt with. If it lies ahead, the clock has been set back: a job at fixed times does
     * not repeat them, while one that runs round the clock goes on.
     */
    public Instant afterClockStep(Instant last, Instant now) {
        boolean goesOn =
                last.isAfter(now.plus(SMALL_STEP)) && (last.isAfter(now.plus(CORRECTION)) || !isFixedTime(now));
        return goesOn ? now.minus(NOTICED_WITHIN) : last;
    }

    /** A schedule without stars to tell by is taken to run round the clock if it has a run an hour for a day. */
    private boolean isFixedTime(Instant now) {
        return schedule.asCron()
                .map(Cron::isFixedTime)
                .orElseGet(() -> IntStream.range(0, 24)
                        .anyMatch(hour ->
                                schedule.count(now.plus(Duration.ofHours(hour)), now.plus(Duration.ofHours(hour + 1)))
                                        == 0));
    }

    public static Instant later(Instant one, Instant other) {
        return one.isAfter(other) ? one : other;
    }

    public static Instant earlier(Instant one, Instant other) {
        return one.isBefore(other) ? one : other;
    }
}
