package dev.cronglot.convert;

import dev.cronglot.AffectedRun;
import dev.cronglot.Cron;
import dev.cronglot.Schedule;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.schedule.AbstractSchedule;
import dev.cronglot.internal.search.Patterns;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Two expressions or schedules compared over all the years, with no sampling. */
public final class Comparison {
    /** A clock change at which both are due, and their platforms do different things. */
    public record ClockChangeDifference(AffectedRun first, AffectedRun second) {}

    // Two changes a year, through the 28 years after which the calendar repeats.
    private static final int CHANGES = 56;

    // The two kinds of clock change, as bits.
    private static final int GAPS = 1;
    private static final int OVERLAPS = 2;

    /** With {@link #second}, null where the firings themselves were compared, clock changes and all. */
    private final @Nullable WallTimes first;

    private final @Nullable WallTimes second;
    private final FiringSet onlyFirst;
    private final FiringSet onlySecond;
    private final FiringSet shared;

    private Comparison(WallTimes first, WallTimes second, List<MaskPattern> secondTimes) {
        List<MaskPattern> firstTimes = first.patterns();
        this.first = first;
        this.second = second;
        this.onlyFirst = new PatternFirings(Patterns.minus(firstTimes, secondTimes));
        this.onlySecond = new PatternFirings(Patterns.minus(secondTimes, firstTimes));
        this.shared = new PatternFirings(Patterns.and(firstTimes, secondTimes));
    }

    private Comparison(AbstractSchedule first, AbstractSchedule second, Instant now) {
        this.first = null;
        this.second = null;
        this.onlyFirst = new WalkedFirings(first, second, false, first.zone(), now);
        this.onlySecond = new WalkedFirings(second, first, false, first.zone(), now);
        this.shared = new WalkedFirings(first, second, true, first.zone(), now);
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
        return new Comparison(WallTimes.of(first), WallTimes.of(second), MaskPattern.all(second.patterns()));
    }

    /**
     * Compares on the clock of the first one's zone, as the zones stand from {@code now} on. Schedules that no
     * patterns can hold, such as intervals and those with holidays, are compared by their instants, which can take seconds.
     *
     * @throws IllegalArgumentException if that cannot be done exactly, as where no pattern can give the second expression's
     *     times on that clock; the message says why
     */
    public static Comparison of(Schedule first, Schedule second, Instant now) {
        try {
            WallTimes firstTimes = WallTimes.of(first, AbstractSchedule.EARLIEST);
            WallTimes secondTimes = WallTimes.of(second, AbstractSchedule.EARLIEST);
            return new Comparison(
                    firstTimes, secondTimes, new ZoneMove(secondTimes, second.zone(), first.zone(), now).patterns());
        } catch (Loss loss) {
            if (first.asCron().isEmpty() || second.asCron().isEmpty()) {
                return new Comparison(AbstractSchedule.of(first), AbstractSchedule.of(second), now);
            }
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
        return onlyFirst.next(after);
    }

    /** The next wall-clock time at which only the second fires. */
    public Optional<LocalDateTime> nextOnlySecond(LocalDateTime after) {
        return onlySecond.next(after);
    }

    /** The next wall-clock time at which both fire. */
    public Optional<LocalDateTime> nextShared(LocalDateTime after) {
        return shared.next(after);
    }

    /** The next gap and the next overlap in this time's zone at which their DST rules part, within 28 years. */
    public List<ClockChangeDifference> clockChangeDifferences(ZonedDateTime after) {
        return first == null || second == null ? List.of() : clockChangeDifferences(first, second, after);
    }

    static List<ClockChangeDifference> clockChangeDifferences(WallTimes first, WallTimes second, ZonedDateTime after) {
        if (first.rule() != null && first.rule() == second.rule()) {
            return List.of();
        }
        ZoneId zone = first.zone().orElse(after.getZone());
        if (!zone.equals(second.zone().orElse(after.getZone()))) {
            return List.of();
        }
        List<MaskPattern> patterns = first.patterns();
        int firstHours = Patterns.hourMask(patterns);
        int secondHours = Patterns.hourMask(second.patterns());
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
