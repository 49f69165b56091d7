package dev.cronglot.convert;

import dev.cronglot.calendar.CronPattern;
import dev.cronglot.calendar.DayRule;
import dev.cronglot.search.Patterns;
import java.util.List;

/** Keeps a union of patterns short. */
final class Merge {
    private Merge() {}

    /** Adds a pattern, joining it with those in the list for as long as one pattern can hold both. */
    static void into(List<CronPattern> union, CronPattern added) {
        for (int i = 0; i < union.size() && !added.isEmpty(); i++) {
            CronPattern other = union.get(i);
            CronPattern hull = hull(other, added);
            if (Patterns.same(List.of(hull), List.of(other, added))) {
                union.remove(i);
                into(union, hull);
                return;
            }
        }
        if (!added.isEmpty()) {
            union.add(added);
        }
    }

    /** The union of each field, in the first one's years. A shape that only one can have takes that one's days. */
    private static CronPattern hull(CronPattern first, CronPattern second) {
        int firstShapes = first.shapeMask();
        int secondShapes = second.shapeMask();
        DayRule days = DayRule.tabulate(shape -> (first.days().mask(shape) & -((firstShapes >> shape) & 1))
                | (second.days().mask(shape) & -((secondShapes >> shape) & 1)));
        return CronPattern.of(
                first.secondMask() | second.secondMask(),
                first.minuteMask() | second.minuteMask(),
                first.hourMask() | second.hourMask(),
                days,
                first.monthMask() | second.monthMask(),
                first.years());
    }
}
