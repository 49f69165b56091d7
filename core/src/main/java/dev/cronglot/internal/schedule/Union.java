package dev.cronglot.internal.schedule;

import dev.cronglot.AffectedRun;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.search.Direction;
import java.time.Instant;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The firings of several schedules. An instant that two of them have fires once. */
public final class Union extends AbstractSchedule {
    public final List<AbstractSchedule> members;

    /** Those that may search for long come last, when the others have told them where they can stop. */
    private final AbstractSchedule[] inSearchOrder;

    private Union(List<AbstractSchedule> members, ZoneId zone) {
        super(zone);
        this.members = members;
        this.inSearchOrder = members.stream()
                .sorted(Comparator.comparing(Union::mayReachTheLimit))
                .toArray(AbstractSchedule[]::new);
    }

    /**
     * The union in its plainest form, so that one schedule has one form however it was put together.
     *
     * @param zone for the union, unless all its members have one other zone
     */
    public static AbstractSchedule of(List<AbstractSchedule> schedules, ZoneId zone) {
        // Patterns with no expression behind them become one member for each zone and rule.
        Map<Object, List<AbstractSchedule>> alike = new LinkedHashMap<>();
        for (AbstractSchedule schedule : schedules) {
            for (AbstractSchedule member : schedule instanceof Union union ? union.members : List.of(schedule)) {
                Object kind = member instanceof PatternSchedule plain && plain.builtInCron() == null
                        ? List.of(plain.zone, plain.rule())
                        : member;
                alike.computeIfAbsent(kind, unseen -> new ArrayList<>()).add(member);
            }
        }
        List<AbstractSchedule> members =
                alike.values().stream().map(Union::joined).toList();
        ZoneId first = members.getFirst().zone;
        return members.size() == 1
                ? members.getFirst()
                : new Union(members, members.stream().allMatch(member -> member.zone.equals(first)) ? first : zone);
    }

    private static AbstractSchedule joined(List<AbstractSchedule> alike) {
        if (alike.size() == 1 || !(alike.getFirst() instanceof PatternSchedule first) || first.builtInCron() != null) {
            return alike.getFirst();
        }
        List<MaskPattern> patterns = new ArrayList<>();
        alike.forEach(member -> patterns.addAll(((PatternSchedule) member).patterns()));
        return PatternSchedule.of(patterns, first.zone, first.rule());
    }

    private static boolean mayReachTheLimit(AbstractSchedule schedule) {
        return schedule instanceof Excepted
                || (schedule instanceof Bounded bounded && mayReachTheLimit(bounded.inner))
                || (schedule instanceof Union union && union.members.stream().anyMatch(Union::mayReachTheLimit));
    }

    @Override
    long seek(long from, long stop, Direction direction) {
        long nearest = NONE;
        for (AbstractSchedule member : inSearchOrder) {
            long found = member.seekWithin(from, nearest == NONE ? stop : nearest, direction);
            nearest = found == NONE ? nearest : found;
        }
        return nearest;
    }

    @Override
    long dueWall(WallRange range, Direction direction) {
        long nearest = NONE;
        for (AbstractSchedule member : inSearchOrder) {
            nearest = direction.nearer(
                    nearest,
                    member.zone.equals(zone)
                            ? member.dueWall(range, direction)
                            : member.shownWall(zone, range, direction));
        }
        return nearest;
    }

    @Override
    boolean describe(long from, long to, List<Long> description) {
        for (AbstractSchedule member : inSearchOrder) {
            if (!member.describe(from, to, description)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public Optional<AffectedRun> firstRunAffectedBy(ZoneOffsetTransition change) {
        return members.stream()
                .filter(member -> member.zone.equals(zone))
                .flatMap(member -> member.firstRunAffectedBy(change).stream())
                .min(Comparator.comparing(AffectedRun::time));
    }

    @Override
    public Optional<AffectedRun> clockChangeAt(Instant firing) {
        for (AbstractSchedule member : inSearchOrder) {
            Optional<AffectedRun> run = member.clockChangeAt(firing);
            if (run.isPresent()) {
                return run;
            }
        }
        return Optional.empty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Union that
                && zone.equals(that.zone)
                && new HashSet<>(members).equals(new HashSet<>(that.members));
    }

    @Override
    public int hashCode() {
        return members.stream().mapToInt(Object::hashCode).sum();
    }
}
