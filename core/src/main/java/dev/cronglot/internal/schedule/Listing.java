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
    private final AbstractSchedule schedule;
    private final Direction direction;
    private final @Nullable Stepper stepper;
    private long last;

    /** For the firings strictly beyond this instant. */
    Listing(AbstractSchedule schedule, long start, Direction direction) {
        super(Long.MAX_VALUE, ORDERED | DISTINCT | NONNULL | IMMUTABLE);
        this.schedule = schedule;
        this.direction = direction;
        this.stepper = schedule instanceof PatternSchedule plain && plain.patterns.length == 1
                ? new Stepper(plain.patterns[0], schedule.zone, direction)
                : null;
        this.last = start;
    }

    @Override
    public boolean tryAdvance(Consumer<? super Instant> action) {
        long found = stepper == null || last == NONE ? NONE : stepper.step();
        last = found == NONE ? search() : found;
        if (last != NONE) {
            action.accept(Instant.ofEpochSecond(last));
        }
        return last != NONE;
    }

    private long search() {
        long end = direction == Direction.FORWARD ? AbstractSchedule.LATEST : AbstractSchedule.EARLIEST;
        long found = last == NONE ? NONE : schedule.seekWithin(last + direction.signed(1), end, direction);
        if (stepper != null && found != NONE) {
            stepper.moveTo(found);
        }
        return found;
    }
}
