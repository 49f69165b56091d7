package dev.cronglot.runner.load;

import dev.cronglot.Schedule;
import dev.cronglot.SearchLimitException;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A schedule that has no more firings where its search reaches its limit, a hundred years away. The loader has warned of
 * it, and the other jobs must go on.
 */
record EndingAtTheLimit(Schedule schedule) implements Schedule {
    @Override
    public ZoneId zone() {
        return schedule.zone();
    }

    @Override
    public Optional<Instant> next(Instant after) {
        return orElse(() -> schedule.next(after), Optional.empty());
    }

    @Override
    public Optional<Instant> previous(Instant before) {
        return orElse(() -> schedule.previous(before), Optional.empty());
    }

    @Override
    public long count(Instant from, Instant to) {
        return orElse(() -> schedule.count(from, to), 0L);
    }

    private static <T> T orElse(Supplier<T> search, T nothing) {
        try {
            return search.get();
        } catch (SearchLimitException limit) {
            return nothing;
        }
    }

    @Override
    public String toString() {
        return schedule.toString();
    }
}
