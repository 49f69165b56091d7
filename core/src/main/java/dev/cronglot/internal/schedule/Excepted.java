package dev.cronglot.internal.schedule;

import dev.cronglot.AffectedRun;
import dev.cronglot.internal.search.Direction;
import dev.cronglot.internal.search.WallClock;
import java.time.Instant;
import java.time.zone.ZoneOffsetTransition;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A schedule that does not fire on some days. Its two kinds differ in what becomes of those days' firings. */
public abstract sealed class Excepted extends AbstractSchedule permits Dropped, Moved {
    public final AbstractSchedule inner;
    public final DaySet days;

    Excepted(AbstractSchedule inner, DaySet days) {
        super(inner.zone);
        this.inner = inner;
        this.days = days;
    }

    /** With the firings of those days moved in this direction, or dropped if it is null. */
    public static AbstractSchedule of(AbstractSchedule schedule, DaySet days, @Nullable Direction move) {
        if (days.isEmpty()) {
            return schedule;
        } else if (move != null) {
            return new Moved(schedule, days, move);
        }
        return schedule instanceof Dropped dropped
                ? new Dropped(dropped.inner, dropped.days.and(days))
                : new Dropped(schedule, days);
    }

    /** Where the firings of the excepted days go, or null if they are dropped. */
    public abstract @Nullable Direction move();

    /** The instant at which a search enters this epoch day. */
    final long entry(long day, Direction direction) {
        return direction == Direction.FORWARD
                ? WallClock.startOfDay(zone, day)
                : WallClock.startOfDay(zone, day + 1) - 1;
    }

    @Override
    public Optional<AffectedRun> firstRunAffectedBy(ZoneOffsetTransition change) {
        return inner.firstRunAffectedBy(change)
                .filter(run -> !days.contains(run.time().toLocalDate().toEpochDay()));
    }

    @Override
    public Optional<AffectedRun> clockChangeAt(Instant firing) {
        return inner.clockChangeAt(firing).filter(run -> matches(firing));
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Excepted that
                && move() == that.move()
                && days.equals(that.days)
                && inner.equals(that.inner);
    }

    @Override
    public final int hashCode() {
        return Objects.hash(inner, days);
    }
}
