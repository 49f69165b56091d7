package dev.cronglot.convert;

import dev.cronglot.calendar.Field;
import dev.cronglot.internal.dialects.Platform;
import dev.cronglot.internal.pattern.DayRule;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.search.DayCover;
import dev.cronglot.internal.search.DayItem;
import dev.cronglot.syntax.DayJoin;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.QuestionMark;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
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
    private final List<DayItem> items = new ArrayList<>();

    DayPlanner(Grammar target) {
        this.target = target;
        this.fields = new FieldWriter(target);
        for (DayItem item : DayItem.ALL) {
            boolean differs = item.kind() == DayItem.Kind.NEAREST_WEEKDAY
                    && item.value() >= 28
                    && target.has(Feature.NEAREST_WEEKDAY_NEVER_LEAPS_BACK);
            boolean otherW = item.kind() == DayItem.Kind.NEAREST_WEEKDAY_FORWARD;
            if (item.isPlain() || (!differs && !otherW && fields.takes(form(item), item.value()))) {
                items.add(item);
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
            List<DayFields> found = part.isEmpty() ? List.of() : cover(new DayCover(part.days(), part.shapeMask()));
            if (found == null) {
                return List.of();
            }
            found.forEach(days -> clauses.add(new Clause(days, part.monthMask())));
        }
        return clauses;
    }

    private @Nullable List<DayFields> cover(DayCover days) {
        if (days.isEveryDay()) {
            return List.of(DayFields.of("*", "*", target));
        }
        List<DayItem> union = days.asUnion(items);
        List<DayFields> plain = union == null ? null : union(union);
        if (plain != null && plain.size() == 1) {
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
        List<String> dates =
                lists(union.stream().filter(item -> !item.isWeekday()).toList());
        List<String> weekdays = lists(union.stream().filter(DayItem::isWeekday).toList());
        if (dates.size() == 1 && weekdays.size() == 1 && target.dayJoin() != DayJoin.BOTH) {
            return List.of(new DayFields(dates.get(0), weekdays.get(0)));
        }
        List<DayFields> all = new ArrayList<>();
        dates.forEach(text -> all.add(DayFields.of(text, "*", target)));
        weekdays.forEach(text -> all.add(DayFields.of("*", text, target)));
        return all;
    }

    /** The items of one field, in as few lists as the platform reads rightly. */
    private List<String> lists(List<DayItem> field) {
        long plain = DayItem.plainMask(field);
        boolean weekdays = !field.isEmpty() && field.get(0).isWeekday();
        boolean apart = weekdays
                ? !target.has(Feature.SPECIAL_WEEKDAY_LISTS)
                : Platform.of(target).misreadsDayLists();
        List<String> lists = new ArrayList<>();
        StringJoiner list = new StringJoiner(",");
        if (plain != 0) {
            list.add(weekdays ? fields.weekdays((int) plain) : fields.fromValues(Field.DAY_OF_MONTH, plain));
        }
        for (DayItem item : field) {
            if (!item.isPlain()) {
                String text = fields.special(form(item), item.value(), item.nth());
                if (apart && !(text.equals("L") && plain >> 29 == 0)) {
                    lists.add(text);
                } else {
                    list.add(text);
                }
            }
        }
        if (list.length() > 0) {
            lists.add(0, list.toString());
        }
        return lists;
    }

    /** One expression for each group of weekdays that have the same dates, where both fields can be made to count. */
    private @Nullable List<DayFields> byWeekday(DayCover days) {
        boolean starred = target.dayJoin() == DayJoin.LEADING_STAR;
        Map<List<DayItem>, Integer> groups =
                target.questionMark() == QuestionMark.REQUIRED || (target.dayJoin() != DayJoin.BOTH && !starred)
                        ? null
                        : days.byWeekday(items);
        if (groups == null) {
            return null;
        }
        List<DayFields> all = new ArrayList<>();
        for (Map.Entry<List<DayItem>, Integer> group : groups.entrySet()) {
            String dates =
                    group.getKey().isEmpty() ? "*" : lists(group.getKey()).get(0);
            DayFields both = new DayFields(dates, fields.weekdays(group.getValue()));
            both = starred && !dates.equals("*")
                    ? withLeadingStar(both, DayItem.plainMask(group.getKey()), group.getValue())
                    : both;
            if (both == null) {
                return null;
            }
            all.add(both);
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

    private static Form form(DayItem item) {
        return switch (item.kind()) {
            case DATE, WEEKDAY -> Form.VALUE;
            case BEFORE_LAST -> Form.LAST_DAY;
            case NEAREST_WEEKDAY, NEAREST_WEEKDAY_FORWARD -> Form.NEAREST_WEEKDAY;
            case WEEKDAY_BEFORE_LAST -> Form.LAST_DAY_WEEKDAY;
            case NTH -> Form.NTH_OF_WEEKDAY;
            case LAST -> Form.LAST_OF_WEEKDAY;
        };
    }
}
