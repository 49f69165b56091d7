package dev.cronglot.convert;

import dev.cronglot.internal.parser.SpecialDays;
import dev.cronglot.internal.pattern.DayRule;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.search.DayCover;
import dev.cronglot.internal.search.DayItem;
import dev.cronglot.syntax.DayJoin;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Grammar;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds day fields for a day rule from what it does, however it was written. */
final class DayPlanner {
    /** The days of one expression. */
    record Clause(DayFields days, int months) {}

    private static final int FEBRUARY = DayRule.monthsOfLength(28);
    private static final int THIRTY = DayRule.monthsOfLength(30);
    private static final int THIRTY_ONE = DayRule.monthsOfLength(31);

    // What depends on a month's length can be spelled out for the months of each length.
    private static final int[][] SPLITS = {
        {THIRTY_ONE | THIRTY | FEBRUARY},
        {THIRTY_ONE | THIRTY, FEBRUARY},
        {THIRTY_ONE, THIRTY | FEBRUARY},
        {THIRTY_ONE, THIRTY, FEBRUARY}
    };

    private static final int MOST_TO_KEEP_APART = 6;

    private final Grammar target;
    private final FieldWriter fields;
    private final boolean joinsFields;
    private final List<DayItem> items = new ArrayList<>();

    /** @param joinsFields whether one expression may hold dates and weekdays of which either is enough */
    DayPlanner(Grammar target, boolean joinsFields) {
        this.target = target;
        this.fields = FieldWriter.of(target);
        this.joinsFields = joinsFields && target.takesBothDayFields() && target.dayJoin() != DayJoin.BOTH;
        for (DayItem item : DayItem.ALL) {
            if (item.isPlain()) {
                items.add(item);
            } else if (item.kind().compareTo(DayItem.Kind.NEAREST_WEEKDAY) <= 0
                    && fields.takes(DayLists.form(item), item.value())) {
                // Dialects differ on W at the end of a month.
                boolean varies = item.kind() == DayItem.Kind.NEAREST_WEEKDAY && item.value() >= 28;
                items.add(
                        varies
                                ? new DayItem(
                                        item.kind(), item.value(), 0, SpecialDays.nearestWeekday(target, item.value()))
                                : item);
            }
        }
    }

    /** The clauses that together give the pattern's dates; none if the target has no way to. */
    List<Clause> plan(MaskPattern pattern) {
        if (pattern.isEmpty()) {
            return List.of(new Clause(DayFields.of("30", "*", target), FEBRUARY));
        }
        for (int[] split : SPLITS) {
            List<Clause> clauses = plan(pattern, split);
            if (!clauses.isEmpty()) {
                return clauses;
            }
        }
        return List.of();
    }

    private List<Clause> plan(MaskPattern pattern, int[] split) {
        List<Clause> clauses = new ArrayList<>();
        for (int months : split) {
            MaskPattern part = pattern.withDates(pattern.days(), pattern.monthMask() & months, pattern.years());
            List<DayFields> found = part.isEmpty()
                    ? List.of()
                    : cover(new DayCover(part.days(), part.shapeMask(), fields.hasRangesFromEnd()));
            if (found == null) {
                return List.of();
            }
            found.forEach(days -> clauses.add(new Clause(days, part.monthMask())));
        }
        return List.copyOf(clauses);
    }

    private @Nullable List<DayFields> cover(DayCover days) {
        if (days.isEveryDay()) {
            return List.of(DayFields.of("*", "*", target));
        }
        List<DayItem> union = days.asUnion(items);
        List<DayFields> plain = union == null ? null : union(union);
        // Expressions that share a trigger may share a day.
        if (plain != null && (plain.size() == 1 || target.has(Feature.PIPES) || target.has(Feature.CALENDAR_EVENT))) {
            return plain;
        }
        List<DayFields> byWeekday = byWeekday(days);
        if (byWeekday != null || union == null) {
            return byWeekday;
        }
        // The weekdays that the dates leave over may have a name of their own, and then no day fires twice.
        List<DayItem> dates = union.stream().filter(item -> !item.isWeekday()).toList();
        List<DayItem> rest = days.without(dates)
                .asUnion(items.stream().filter(DayItem::isWeekday).toList());
        List<DayFields> apart = new ArrayList<>(union(dates));
        apart.addAll(rest == null ? List.of() : union(rest));
        return rest != null && apart.size() <= MOST_TO_KEEP_APART ? apart : plain;
    }

    /** One expression for the dates and one for the weekdays, or fewer or more as the target needs. */
    private List<DayFields> union(List<DayItem> union) {
        List<DayItem> byDate = new ArrayList<>();
        List<DayItem> byWeekday = new ArrayList<>();
        union.forEach(item -> (item.isWeekday() ? byWeekday : byDate).add(item));
        List<String> dates = fields.dayLists(byDate);
        List<String> weekdays = fields.dayLists(byWeekday);
        if (dates.size() == 1 && weekdays.size() == 1 && joinsFields) {
            return List.of(new DayFields(dates.getFirst(), weekdays.getFirst()));
        }
        List<DayFields> all = new ArrayList<>();
        dates.forEach(text -> all.add(DayFields.of(text, "*", target)));
        weekdays.forEach(text -> all.add(DayFields.of("*", text, target)));
        return List.copyOf(all);
    }

    /** One expression for each group of weekdays that have the same dates, where both fields can be made to count. */
    private @Nullable List<DayFields> byWeekday(DayCover days) {
        boolean starred = target.dayJoin() == DayJoin.LEADING_STAR;
        boolean marked = target.has(Feature.BOTH_DAYS_MARK) && target.dayJoin() != DayJoin.BOTH;
        boolean possible = target.takesBothDayFields() && (target.dayJoin() == DayJoin.BOTH || starred || marked);
        Map<List<DayItem>, Integer> groups = possible ? days.byWeekday(items) : null;
        if (groups == null) {
            return null;
        }
        List<DayFields> all = new ArrayList<>();
        for (Map.Entry<List<DayItem>, Integer> group : groups.entrySet()) {
            String weekdays = fields.weekdays(group.getValue());
            for (String dates : group.getKey().isEmpty() ? List.of("*") : fields.dayLists(group.getKey())) {
                boolean needsHelp = !dates.equals("*") && (marked || starred);
                DayFields both = new DayFields(dates, needsHelp && marked ? weekdays + "&" : weekdays);
                both = needsHelp && !marked
                        ? withLeadingStar(both, DayItem.plainMask(group.getKey()), group.getValue())
                        : both;
                if (both == null) {
                    return null;
                }
                all.add(both);
            }
        }
        return all;
    }

    /** A field that starts with a star always holds its first value: the 1st, or Sunday. A step that leaves no other
     * value shows that the star is meant, where one such as 2 would look like the well-known slip. */
    private @Nullable DayFields withLeadingStar(DayFields both, long dates, int weekdays) {
        if ((dates & 2) != 0) {
            // The star stands for a 1st that has no range of its own.
            return new DayFields(
                    ("*/31," + both.daysOfMonth()).replaceFirst("^(\\*/31),1(?=,|$)", "$1"), both.daysOfWeek());
        }
        int others = weekdays & 0x3f;
        return others == weekdays
                ? null
                : new DayFields(both.daysOfMonth(), "*/7" + (others == 0 ? "" : "," + fields.weekdays(others)));
    }
}
