package dev.cronglot.internal.search;

import dev.cronglot.internal.pattern.DayRule;
import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One of the things that a day field can list.
 *
 * @param value a day, an offset from the last day, or a weekday from 0 for Monday
 */
public record DayItem(Kind kind, int value, int nth, DayRule rule) {
    /** The kinds, from the plainest. */
    public enum Kind {
        WEEKDAY,
        DATE,
        NTH,
        LAST,
        /** The second such weekday from the month's end, or a further one. */
        NTH_LAST,
        BEFORE_LAST,
        WEEKDAY_BEFORE_LAST,
        NEAREST_WEEKDAY,
        /** As Spring has it: no day at all where the month ends on that day and it is a Sunday. */
        NEAREST_WEEKDAY_FORWARD,
        /** As Airflow has it: a month that lacks the day takes its last. */
        NEAREST_WEEKDAY_OR_LAST
    }

    /** Every item, from the plainest. */
    public static final List<DayItem> ALL = all();

    // Each item exists once, and a record's own methods take longer to link than a command takes to answer.
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(this);
    }

    public boolean isPlain() {
        return kind == Kind.WEEKDAY || kind == Kind.DATE;
    }

    /** Whether it belongs in the weekday field. */
    public boolean isWeekday() {
        return kind == Kind.WEEKDAY || kind == Kind.LAST || kind == Kind.NTH || kind == Kind.NTH_LAST;
    }

    /** How many days in a row, counted from the month's end, start at this index of the items. */
    public static int runFromEnd(List<DayItem> items, int first) {
        int run = 0;
        while (first + run < items.size()
                && items.get(first + run).kind == Kind.BEFORE_LAST
                && items.get(first + run).value == items.get(first).value + run) {
            run++;
        }
        return run;
    }

    /** The values of the plain ones among the items of one field. */
    public static long plainMask(List<DayItem> items) {
        long mask = 0;
        for (DayItem item : items) {
            mask |= item.isPlain() ? 1L << item.value : 0;
        }
        return mask;
    }

    private static List<DayItem> all() {
        List<DayItem> all = new ArrayList<>();
        for (int weekday = 0; weekday < 7; weekday++) {
            all.add(new DayItem(Kind.WEEKDAY, weekday, 0, DayRule.of(DayRule.ALL_DAYS, 1 << weekday)));
        }
        for (int day = 1; day <= 31; day++) {
            all.add(new DayItem(Kind.DATE, day, 0, DayRule.of(1 << day, DayRule.ALL_WEEKDAYS)));
        }
        for (int index = 0; index < 35; index++) {
            all.add(new DayItem(
                    Kind.NTH, index / 5, index % 5 + 1, DayRule.nth(index % 5 + 1, DayOfWeek.of(index / 5 + 1))));
        }
        for (DayOfWeek weekday : DayOfWeek.values()) {
            all.add(new DayItem(Kind.LAST, weekday.ordinal(), 0, DayRule.last(weekday)));
        }
        for (DayOfWeek weekday : DayOfWeek.values()) {
            for (int nth = 2; nth <= 5; nth++) {
                all.add(new DayItem(Kind.NTH_LAST, weekday.ordinal(), nth, DayRule.nthLast(nth, weekday)));
            }
        }
        for (int offset = 0; offset <= 30; offset++) {
            all.add(new DayItem(Kind.BEFORE_LAST, offset, 0, DayRule.beforeLast(offset)));
        }
        all.add(new DayItem(Kind.WEEKDAY_BEFORE_LAST, 0, 0, DayRule.nearestWeekdayBeforeLast(0)));
        for (int day = 1; day <= 31; day++) {
            all.add(new DayItem(Kind.NEAREST_WEEKDAY, day, 0, DayRule.nearestWeekday(day)));
        }
        for (int offset = 1; offset <= 30; offset++) {
            all.add(new DayItem(Kind.WEEKDAY_BEFORE_LAST, offset, 0, DayRule.nearestWeekdayBeforeLast(offset)));
        }
        for (int day = 28; day <= 31; day++) {
            all.add(new DayItem(Kind.NEAREST_WEEKDAY_FORWARD, day, 0, DayRule.nearestWeekdayForward(day)));
        }
        for (int day = 29; day <= 30; day++) {
            all.add(new DayItem(Kind.NEAREST_WEEKDAY_OR_LAST, day, 0, DayRule.nearestWeekdayOrLast(day)));
        }
        return List.copyOf(all);
    }
}
