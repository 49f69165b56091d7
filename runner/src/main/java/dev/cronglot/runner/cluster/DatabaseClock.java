package dev.cronglot.runner.cluster;

import dev.cronglot.runner.dispatch.ClockWatch;
import dev.cronglot.runner.log.Log;
import java.time.Duration;
import java.time.Instant;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/** Keeps the database's time between readings. A node's own clock decides nothing, so a wrong one does no harm. */
final class DatabaseClock {
    private static final Duration TOLERANCE = Duration.ofSeconds(5);

    private final LongSupplier nanoTime;
    private final BooleanSupplier wasStandby;
    private final ClockWatch watch;
    private final Log log;
    private Moment latest = new Moment(Instant.EPOCH, 0, false, Instant.MIN);
    private boolean connected;
    private long connectedAt;
    private long settledAt;
    private boolean apart;

    DatabaseClock(LongSupplier nanoTime, BooleanSupplier wasStandby, Log log) {
        this.wasStandby = wasStandby;
        this.settledAt = nanoTime.getAsLong();
        this.nanoTime = nanoTime;
        this.watch = new ClockWatch("the database's clock", TOLERANCE, log);
        this.log = log;
    }

    Moment read(Instant databaseTime) {
        long nanos = nanoTime.getAsLong();
        if (watch.note(databaseTime, nanos)) {
            // The heartbeats are on the old time, so silence has to be counted from here.
            settledAt = nanos + Member.DEAD_AFTER.toNanos();
        }
        if (!connected) {
            connected = true;
            connectedAt = nanos;
            settledAt = nanos + Math.max(settledAt - nanos, Member.SETTLING.toNanos());
        }
        Duration difference = Duration.between(databaseTime, Instant.now()).abs();
        boolean wasApart = apart;
        apart = difference.compareTo(TOLERANCE) > 0;
        if (apart && !wasApart) {
            log.warning(
                    "clock",
                    "this machine's clock is " + difference.toSeconds()
                            + " s off the database's, which the jobs follow");
        }
        Duration sinceConnecting = Duration.ofNanos(nanos - connectedAt);
        boolean doubtful = wasStandby.getAsBoolean() && sinceConnecting.compareTo(Member.SETTLING) < 0;
        Instant doubtfulBefore = doubtful ? databaseTime.minus(sinceConnecting).plus(Member.BEAT) : Instant.MIN;
        latest = new Moment(databaseTime, nanos, nanos - settledAt >= 0, doubtfulBefore);
        return latest;
    }

    /** The database was out of reach, perhaps for the other nodes too. */
    void noteOutage() {
        connected = false;
    }

    /** The database's time now, as it follows from the last reading. It is never ahead of the true one. */
    Instant estimate() {
        return latest.at(nanoTime.getAsLong());
    }
}
