package dev.cronglot.convert;

import dev.cronglot.AffectedRun;
import dev.cronglot.Cron;
import dev.cronglot.Schedule;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.search.Patterns;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Two expressions compared over all the years, from their patterns and with no sampling. */
public final class Comparison {
    /** A clock change at which both are due, and their platforms do different things. */
    public record ClockChangeDifference(AffectedRun first, AffectedRun second) {}

    // Two changes a year, through the 28 years after which the calendar repeats.
    private static final int CHANGES = 56;

    // The two kinds of clock change, as bits.
    private static final int GAPS = 1;
    private static final int OVERLAPS = 2;

    private final Cron first;
    private final Cron second;
    private final List<MaskPattern> onlyFirst;
    private final List<MaskPattern> onlySecond;
    private final List<MaskPattern> shared;

    private Comparison(Cron first, Cron second, List<MaskPattern> secondTimes) {
        this.first = first;
        this.second = second;
        this.onlyFirst = Patterns.minus(MaskPattern.all(first.patterns()), secondTimes);
        this.onlySecond = Patterns.minus(secondTimes, MaskPattern.all(first.patterns()));
        this.shared = Patterns.and(MaskPattern.all(first.patterns()), secondTimes);
    }

    /**
     * Compares wall-clock times.
     *
     * @throws IllegalArgumentException if the texts name different zones, for which there is {@link #of(Schedule,
     *     Schedule, Instant)}
     */
    public static Comparison of(Cron first, Cron second) {
        if (first.zone().isPresent()
                && second.zone().isPresent()
                && !first.zone().equals(second.zone())) {
            throw new IllegalArgumentException("the expressions name different zones; compare their schedules instead");
        }
        return new Comparison(first, second, MaskPattern.all(second.patterns()));
    }

    /**
     * Compares on the clock of the first one's zone, as the zones stand from {@code now} on.
     *
     * @throws IllegalArgumentException if no pattern can give the second one's times on that clock
     */
    public static Comparison of(Schedule first, Schedule second, Instant now) {
        try {
            return new Comparison(first.cron(), second.cron(), new ZoneMove(second, first.zone(), now).patterns());
        } catch (Loss loss) {
            throw new IllegalArgumentException(
                    "the two cannot be compared exactly, as no pattern has the second on the clock of the first: "
                            + loss.getMessage(),
                    loss);
        }
    }

    /** How the first relates to the second. */
    public Relation relation() {
        if (onlyFirst.isEmpty()) {
            return onlySecond.isEmpty() ? Relation.SAME : Relation.CONTAINED;
        }
        return onlySecond.isEmpty() ? Relation.CONTAINS : shared.isEmpty() ? Relation.DISJOINT : Relation.OVERLAPPING;
    }

    /** The next wall-clock time at which only the first fires. */
    public Optional<LocalDateTime> nextOnlyFirst(LocalDateTime after) {
        return Patterns.next(onlyFirst, after);
    }

    /** The next wall-clock time at which only the second fires. */
    public Optional<LocalDateTime> nextOnlySecond(LocalDateTime after) {
        return Patterns.next(onlySecond, after);
    }

    /** The next wall-clock time at which both fire. */
    public Optional<LocalDateTime> nextShared(LocalDateTime after) {
        return Patterns.next(shared, after);
    }

    /** The next gap and the next overlap in this time's zone at which their DST rules part, within 28 years. */
    public List<ClockChangeDifference> clockChangeDifferences(ZonedDateTime after) {
        return clockChangeDifferences(first, second, after);
    }

    static List<ClockChangeDifference> clockChangeDifferences(Cron first, Cron second, ZonedDateTime after) {
        if (first.dstRuleInForce() == second.dstRuleInForce()) {
            return List.of();
        }
        ZoneId zone = first.zone().orElse(after.getZone());
        if (!zone.equals(second.zone().orElse(after.getZone()))) {
            return List.of();
        }
        List<MaskPattern> patterns = MaskPattern.all(first.patterns());
        int firstHours = Patterns.hourMask(patterns);
        int secondHours = Patterns.hourMask(MaskPattern.all(second.patterns()));
        MaskPattern[] days = patterns.toArray(new MaskPattern[0]);
        List<ClockChangeDifference> differences = new ArrayList<>();
        // A kind is settled once a change of it has met both, or lies in hours that one lacks.
        int open = GAPS | OVERLAPS;
        ComingChange change = ComingChange.after(zone, after.toInstant());
        for (int seen = 0; change != null && seen < CHANGES && open != 0; seen++, change = change.next()) {
            int kind = change.transition.isGap() ? GAPS : OVERLAPS;
            if (!change.isInHours(firstHours) || !change.isInHours(secondHours)) {
                open &= ~kind;
            } else if ((open & kind) != 0 && change.mayFallOnADayOf(days)) {
                AffectedRun ours =
                        first.in(zone).firstRunAffectedBy(change.transition).orElse(null);
                AffectedRun theirs = ours == null
                        ? null
                        : second.in(zone).firstRunAffectedBy(change.transition).orElse(null);
                if (ours != null && theirs != null) {
                    open &= ~kind;
                    if (ours.effect() != theirs.effect()) {
                        differences.add(new ClockChangeDifference(ours, theirs));
                    }
                }
            }
        }
        return List.copyOf(differences);
    }
}
