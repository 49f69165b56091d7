package dev.cronglot.internal.search;

import dev.cronglot.internal.pattern.DayRule;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes a day rule apart into {@linkplain DayItem items}, looking only at the month shapes that can occur. */
public final class DayCover {
    private static final DayRule FIRST = DayRule.of(1 << 1, DayRule.ALL_WEEKDAYS);

    private final DayRule rule;
    private final int shapes;
    private final boolean hasRangesFromEnd;

    /**
     * The rule within the shapes of this mask.
     *
     * @param hasRangesFromEnd whether days that are counted from the month's end can be said as one range
     */
    public DayCover(DayRule rule, int shapes, boolean hasRangesFromEnd) {
        this.hasRangesFromEnd = hasRangesFromEnd;
        this.rule = rule;
        this.shapes = shapes;
    }

    public boolean isEveryDay() {
        return !exceeds(DayRule.EVERY_DAY, DayRule.EVERY_DAY, rule);
    }

    /** The days that these items leave over. */
    public DayCover without(List<DayItem> items) {
        return new DayCover(rule.minus(union(items)), shapes, hasRangesFromEnd);
    }

    /** The plainest of the candidates that together give the rule, or null. They are in the order of {@link DayItem#ALL}, from its start. */
    public @Nullable List<DayItem> asUnion(List<DayItem> candidates) {
        // Most rules are plain weekdays or plain dates, and any one shape shows which.
        int shape = 31 - Integer.numberOfLeadingZeros(shapes);
        int days = rule.mask(shape);
        int week = (days >> 1) & DayRule.ALL_WEEKDAYS;
        int weekdays = ((week | week << 7) >> (7 - DayRule.weekday(shape, 1))) & DayRule.ALL_WEEKDAYS;
        if (isSame(DayRule.of(DayRule.ALL_DAYS, weekdays))) {
            return plain(candidates, DayItem.Kind.WEEKDAY, weekdays);
        }
        return isSame(DayRule.of(days, DayRule.ALL_WEEKDAYS))
                        && candidates.size() > 7
                        && candidates.get(7).isPlain()
                ? plain(candidates, DayItem.Kind.DATE, days)
                : cover(candidates, DayRule.EVERY_DAY);
    }

    private boolean isSame(DayRule other) {
        return !exceeds(rule, DayRule.EVERY_DAY, other) && !exceeds(other, DayRule.EVERY_DAY, rule);
    }

    private static List<DayItem> plain(List<DayItem> candidates, DayItem.Kind kind, int values) {
        List<DayItem> items = new ArrayList<>();
        for (int left = values; left != 0; left &= left - 1) {
            items.add(candidates.get(Integer.numberOfTrailingZeros(left) + (kind == DayItem.Kind.DATE ? 6 : 0)));
        }
        return items;
    }

    /**
     * The rule as dates for each weekday: each list of dates, with the mask of the weekdays that have it. An empty list
     * stands for every date. Null if the candidates cannot give it.
     */
    public @Nullable Map<List<DayItem>, Integer> byWeekday(List<DayItem> candidates) {
        List<DayItem> dates =
                candidates.stream().filter(item -> !item.isWeekday()).toList();
        Map<List<DayItem>, Integer> groups = new LinkedHashMap<>();
        for (int weekday = 0; weekday < 7; weekday++) {
            DayRule within = DayItem.ALL.get(weekday).rule();
            if (exceeds(rule, within, DayRule.NO_DAY)) {
                List<DayItem> found = exceeds(within, within, rule) ? cover(dates, within) : List.of();
                if (found == null) {
                    return null;
                }
                groups.merge(found, 1 << weekday, (first, second) -> first | second);
            }
        }
        return groups;
    }

    /** Days that are all counted from the month's end are told so, unless they reach back to its first. */
    private @Nullable List<DayItem> cover(List<DayItem> candidates, DayRule within) {
        List<DayItem> plainest = firstFit(candidates, within);
        if (plainest == null
                || !hasRangesFromEnd
                || plainest.size() < 3
                || plainest.getLast().isPlain()
                || plainest.getFirst().rule().equals(FIRST)) {
            return plainest;
        }
        List<DayItem> fromEnd = firstFit(
                candidates.stream()
                        .filter(item -> item.kind() == DayItem.Kind.BEFORE_LAST)
                        .toList(),
                within);
        return fromEnd != null ? fromEnd : plainest;
    }

    private @Nullable List<DayItem> firstFit(List<DayItem> candidates, DayRule within) {
        List<DayItem> chosen = new ArrayList<>();
        DayRule covered = DayRule.NO_DAY;
        boolean open = exceeds(rule, within, covered);
        for (int i = 0; i < candidates.size() && open; i++) {
            DayItem item = candidates.get(i);
            if (!exceeds(item.rule(), within, rule) && exceeds(item.rule(), within, covered)) {
                chosen.add(item);
                covered = covered.or(item.rule());
                open = exceeds(rule, within, covered);
            }
        }
        if (open) {
            return null;
        }
        // A later item may have made earlier ones needless, as L does the 31st.
        for (int i = chosen.size() - 2; i >= 0 && !chosen.getLast().isPlain(); i--) {
            DayItem item = chosen.remove(i);
            if (exceeds(rule, within, union(chosen))) {
                chosen.add(i, item);
            }
        }
        return chosen;
    }

    /** Whether the first rule has a day, among those of {@code within}, that the second lacks. */
    private boolean exceeds(DayRule first, DayRule within, DayRule second) {
        for (int left = shapes; left != 0; left &= left - 1) {
            int shape = Integer.numberOfTrailingZeros(left);
            if ((first.mask(shape) & within.mask(shape) & ~second.mask(shape)) != 0) {
                return true;
            }
        }
        return false;
    }

    private static DayRule union(List<DayItem> items) {
        DayRule union = DayRule.NO_DAY;
        for (DayItem item : items) {
            union = union.or(item.rule());
        }
        return union;
    }
}
