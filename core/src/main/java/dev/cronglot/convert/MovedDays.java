package dev.cronglot.convert;

import dev.cronglot.internal.pattern.DayRule;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.search.Direction;
import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.List;

/** The patterns of runs that are moved off some days of the week, as the last day off weekends is {@code LW}. */
final class MovedDays {
    private MovedDays() {}

    /** @param off the excepted days, at all their times */
    static List<MaskPattern> of(List<MaskPattern> patterns, List<MaskPattern> off, Direction move) throws Loss {
        int closed = 0;
        for (MaskPattern days : off) {
            closed |= weekdaysOf(days);
            if (weekdaysOf(days) == 0 || closed == DayRule.ALL_WEEKDAYS) {
                throw new Loss("its runs are moved off days that are not the same in every week");
            }
        }
        List<MaskPattern> moved = new ArrayList<>();
        for (MaskPattern pattern : patterns) {
            moved.add(pattern.withDates(
                    weekdaysOf(pattern) != 0
                            ? weekly(weekdaysOf(pattern), closed, move)
                            : monthly(pattern, closed, move),
                    pattern.monthMask(),
                    pattern.years()));
        }
        return moved;
    }

    /** The days of the week, if it fires on those all the time and on no others; or else 0. */
    private static int weekdaysOf(MaskPattern pattern) {
        int weekdays = (pattern.days().mask(DayRule.shape(28, DayOfWeek.MONDAY)) >> 1) & DayRule.ALL_WEEKDAYS;
        boolean weekly = pattern.monthMask() == MaskPattern.ALL_MONTHS
                && pattern.years().isAll()
                && pattern.days().equals(DayRule.of(DayRule.ALL_DAYS, weekdays));
        return weekly ? weekdays : 0;
    }

    private static DayRule weekly(int weekdays, int closed, Direction move) {
        int moved = 0;
        for (int weekday = 0; weekday < 7; weekday++) {
            moved |= ((weekdays >> weekday) & 1) << Math.floorMod(weekday + distance(weekday, closed, move), 7);
        }
        return DayRule.of(DayRule.ALL_DAYS, moved);
    }

    private static DayRule monthly(MaskPattern pattern, int closed, Direction move) throws Loss {
        int[] masks = new int[DayRule.SHAPES];
        for (int shapes = pattern.shapeMask(); shapes != 0; shapes &= shapes - 1) {
            int shape = Integer.numberOfTrailingZeros(shapes);
            for (int days = pattern.days().mask(shape); days != 0; days &= days - 1) {
                int day = Integer.numberOfTrailingZeros(days);
                int target = day + distance(DayRule.weekday(shape, day), closed, move);
                if (target < 1 || target > DayRule.length(shape)) {
                    throw new Loss("a run can be moved into another month, where no cron expression can follow it");
                }
                masks[shape] |= 1 << target;
            }
        }
        return DayRule.tabulate(shape -> masks[shape]);
    }

    /** The days from this weekday to the nearest open one, negative if that is earlier. */
    private static int distance(int weekday, int closed, Direction move) {
        int distance = 0;
        while (((closed >> Math.floorMod(weekday + distance, 7)) & 1) != 0) {
            distance += (int) move.signed(1);
        }
        return distance;
    }
}
