package dev.cronglot.internal.schedule;

import static dev.cronglot.internal.schedule.AbstractSchedule.NONE;

import dev.cronglot.internal.search.Direction;
import dev.cronglot.internal.search.Stepper;
import java.time.Instant;
import java.util.Spliterators;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The firings of a schedule in one direction, found as they are asked for. */
final class Listing extends Spliterators.AbstractSpliterator<Instant> {
    private static final int BATCH = 16;

    private final AbstractSchedule schedule;
    private final Direction direction;
    private final @Nullable Stepper stepper;

    // A stepper is quickest when it fills several at once.
    private final long[] found;
    private int taken;
    private int filled;
    private long last;

    /** For the firings strictly beyond this instant. */
    Listing(AbstractSchedule schedule, long start, Direction direction) {
        super(Long.MAX_VALUE, ORDERED | DISTINCT | NONNULL | IMMUTABLE);
        this.schedule = schedule;
        this.direction = direction;
        this.stepper = schedule instanceof PatternSchedule plain && plain.patterns.length == 1
                ? new Stepper(plain.patterns[0], schedule.zone, direction)
                : null;
        this.found = new long[stepper == null ? 1 : BATCH];
        this.last = start;
    }

    @Override
    public boolean tryAdvance(Consumer<? super Instant> action) {
        if (taken == filled && !refill()) {
            return false;
        }
        action.accept(Instant.ofEpochSecond(found[taken++]));
        return true;
    }

    private boolean refill() {
        taken = 0;
        filled = stepper == null || last == NONE ? 0 : stepper.fill(found, BATCH);
        if (filled == 0) {
            found[0] = search();
            filled = found[0] == NONE ? 0 : 1;
        }
        last = filled == 0 ? NONE : found[filled - 1];
        return filled > 0;
    }

    private long search() {
        long end = direction == Direction.FORWARD ? AbstractSchedule.LATEST : AbstractSchedule.EARLIEST;
        long firing = last == NONE ? NONE : schedule.seekWithin(last + direction.signed(1), end, direction);
        if (stepper != null && firing != NONE) {
            stepper.moveTo(firing);
        }
        return firing;
    }
}
