package dev.cronglot.convert;

import dev.cronglot.internal.pattern.DayRule;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.search.Patterns;
import java.util.List;

/** Keeps a union of patterns short. */
final class Merge {
    private Merge() {}

    /** Adds a pattern, joining it with those in the list for as long as one pattern can hold both. */
    static void into(List<MaskPattern> union, MaskPattern added) {
        for (int i = 0; i < union.size() && !added.isEmpty(); i++) {
            MaskPattern other = union.get(i);
            MaskPattern hull = hull(other, added);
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

    /** The union of each field, which holds both patterns. A shape that only one can have takes that one's days. */
    static MaskPattern hull(MaskPattern first, MaskPattern second) {
        int firstShapes = first.shapeMask();
        int secondShapes = second.shapeMask();
        DayRule days = DayRule.tabulate(shape -> (first.days().mask(shape) & -((firstShapes >> shape) & 1))
                | (second.days().mask(shape) & -((secondShapes >> shape) & 1)));
        return MaskPattern.of(
                first.secondMask() | second.secondMask(),
                first.minuteMask() | second.minuteMask(),
                first.hourMask() | second.hourMask(),
                days,
                first.monthMask() | second.monthMask(),
                first.years().or(second.years()));
    }
}
