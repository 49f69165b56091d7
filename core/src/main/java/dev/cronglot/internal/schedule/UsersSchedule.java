package dev.cronglot.internal.schedule;

import dev.cronglot.AffectedRun;
import dev.cronglot.Schedule;
import dev.cronglot.internal.search.Direction;
import java.time.Instant;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A kind that a user wrote, as a part of a built-in one. */
public final class UsersSchedule extends AbstractSchedule {
    private final Schedule schedule;

    UsersSchedule(Schedule schedule) {
        super(schedule.zone());
        this.schedule = schedule;
    }

    @Override
    long seek(long from, long stop, Direction direction) {
        Instant outside = Instant.ofEpochSecond(from - direction.signed(1));
        return (direction == Direction.FORWARD ? schedule.next(outside) : schedule.previous(outside))
                .map(Instant::getEpochSecond)
                .orElse(NONE);
    }

    @Override
    long count(long from, long to) {
        return schedule.count(Instant.ofEpochSecond(from), Instant.ofEpochSecond(to));
    }

    @Override
    boolean describe(long from, long to, List<Long> description) {
        return false;
    }

    @Override
    public Optional<AffectedRun> firstRunAffectedBy(ZoneOffsetTransition change) {
        return schedule.firstRunAffectedBy(change);
    }

    @Override
    public Optional<AffectedRun> clockChangeAt(Instant firing) {
        return schedule.clockChangeAt(firing);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof UsersSchedule that && schedule.equals(that.schedule);
    }

    @Override
    public int hashCode() {
        return schedule.hashCode();
    }

    @Override
    public String toString() {
        return schedule.toString();
    }
}
