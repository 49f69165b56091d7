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
            if (canJoin(other, added)) {
                union.remove(i);
                into(union, hull(other, added));
                return;
            }
        }
        if (!added.isEmpty()) {
            union.add(added);
        }
    }

    /** Whether their hull holds no other time. The usual cases are settled without building it. */
    private static boolean canJoin(MaskPattern first, MaskPattern second) {
        if (differingFields(first, second) <= 1) {
            return true;
        } else if ((first.monthMask() & second.monthMask()) == 0
                && Patterns.haveSameTimesOfDay(first, second)
                && first.years().equals(second.years())) {
            return Patterns.haveSameDays(first, second, first.shapeMask() & second.shapeMask());
        }
        return !givesNewTime(first, second)
                && !givesNewTime(second, first)
                && Patterns.minus(List.of(hull(first, second)), List.of(first, second))
                        .isEmpty();
    }

    private static int differingFields(MaskPattern first, MaskPattern second) {
        return (first.secondMask() == second.secondMask() ? 0 : 1)
                + (first.minuteMask() == second.minuteMask() ? 0 : 1)
                + (first.hourMask() == second.hourMask() ? 0 : 1)
                + (first.days().equals(second.days()) ? 0 : 1)
                + (first.monthMask() == second.monthMask() ? 0 : 1)
                + (first.years().equals(second.years()) ? 0 : 1);
    }

    /** Whether an hour that only the one has would come to a minute or a day that only the other has. */
    private static boolean givesNewTime(MaskPattern one, MaskPattern other) {
        return (one.hourMask() & ~other.hourMask()) != 0
                && ((other.minuteMask() & ~one.minuteMask()) != 0
                        || Patterns.hasOtherDay(other, one, other.shapeMask()));
    }

    /** The union of each field, which holds both patterns. A shape that only one can have takes that one's days. */
    static MaskPattern hull(MaskPattern first, MaskPattern second) {
        int firstShapes = first.shapeMask();
        int secondShapes = second.shapeMask();
        boolean oneRule = Integer.bitCount(firstShapes | secondShapes) == DayRule.SHAPES
                && first.days().equals(second.days());
        DayRule days = oneRule
                ? first.days()
                : DayRule.tabulate(shape -> (first.days().mask(shape) & -((firstShapes >> shape) & 1))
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
