package dev.cronglot.convert;

import dev.cronglot.calendar.Years;
import dev.cronglot.internal.pattern.DayRule;
import dev.cronglot.internal.pattern.MaskPattern;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes shell arithmetic that tells the wanted times from the others at which a job is started. A time at which it is
 * never started may go either way, which keeps conditions short: of the Fridays, the third is {@code d>=15&&d<=21}.
 *
 * <p>The variables are {@code M} for the minute, {@code H} for the hour, {@code d} for the day, {@code w} for the weekday
 * from 1 for Monday, {@code m} for the month, {@code y} for the year, and {@code n} for the month's length.
 */
final class ShellCondition {
    static final String ALWAYS = "1";
    private static final String NEVER = "0";

    private static final int SHORTEST_MONTH = 28;
    private static final int LENGTHS = 4;

    private final MaskPattern wanted;
    private final MaskPattern started;

    private ShellCondition(MaskPattern wanted, MaskPattern started) {
        this.wanted = wanted;
        this.started = started;
    }

    /** A condition that, in the minutes in which the job is started, is 1 for the wanted ones and 0 for the rest. */
    static String of(List<MaskPattern> wanted, List<MaskPattern> started) {
        MaskPattern hull = started.stream().reduce(Merge::hull).orElseThrow();
        return any(wanted.stream()
                .filter(pattern -> !pattern.isEmpty())
                .map(pattern -> new ShellCondition(pattern, hull).write())
                .toList());
    }

    private String write() {
        return all(List.of(
                years(),
                among("m", wanted.monthMask(), started.monthMask()),
                days(),
                among("H", wanted.hourMask(), started.hourMask()),
                among("M", wanted.minuteMask(), started.minuteMask())));
    }

    private String years() {
        Years years = wanted.years();
        String listed =
                among("y", years.toBitSet(), started.years().minus(years).toBitSet());
        int first = years.ceiling(Years.MIN);
        int last = years.floor(Years.MAX);
        int step = years.ceiling(first + 1) - first;
        if (step < 2 || !years.equals(Years.range(first, last, step))) {
            return listed;
        }
        // The remainder is worked out by division, since a crontab gives the percent sign another meaning.
        String onStep = "y-y/" + step + "*" + step + "==" + first % step;
        return shorter(listed, all(List.of("y>=" + first, last + step > Years.MAX ? ALWAYS : "y<=" + last, onStep)));
    }

    /** Weekdays that can share a condition on the date are put into one group. */
    private String days() {
        List<Integer> groups = new ArrayList<>();
        int startedOn = 0;
        for (int weekday = 1; weekday <= DayRule.ALL_WEEKDAYS; weekday <<= 1) {
            startedOn |= isNone(byLength(started.days(), weekday)) ? 0 : weekday;
            if (!isNone(byLength(wanted.days(), weekday))) {
                join(groups, weekday);
            }
        }
        List<String> terms = new ArrayList<>();
        for (int group : groups) {
            terms.add(all(List.of(among("w", group << 1, startedOn << 1), Objects.requireNonNull(dates(group)))));
        }
        String whateverWeekday = dates(DayRule.ALL_WEEKDAYS);
        return whateverWeekday == null ? any(terms) : shorter(whateverWeekday, any(terms));
    }

    private void join(List<Integer> groups, int weekday) {
        for (int i = 0; i < groups.size(); i++) {
            if (dates(groups.get(i) | weekday) != null) {
                groups.set(i, groups.get(i) | weekday);
                return;
            }
        }
        groups.add(weekday);
    }

    /** One condition on the date for all these weekdays, or null if a date is wanted on one of them and not on another. */
    private @Nullable String dates(int weekdays) {
        long[] yes = byLength(wanted.days(), weekdays);
        long[] no = byLength(started.days().minus(wanted.days()), weekdays);
        long yesDates = 0;
        long noDates = 0;
        long yesLeft = 0;
        long noLeft = 0;
        for (int i = 0; i < LENGTHS; i++) {
            if ((yes[i] & no[i]) != 0) {
                return null;
            }
            yesDates |= yes[i];
            noDates |= no[i];
            yesLeft |= fromEnd(yes[i], i);
            noLeft |= fromEnd(no[i], i);
        }
        if ((yesDates & noDates) == 0) {
            return among("d", yesDates, noDates);
        }
        if ((yesLeft & noLeft) == 0) {
            return daysLeft(yesLeft, noLeft);
        }
        // Some days are known by their date, some by their distance from the end, and the rest only by both.
        long byDate = yesDates & ~noDates;
        long byLeft = 0;
        List<String> byBoth = new ArrayList<>();
        for (int i = 0; i < LENGTHS; i++) {
            long left = fromEnd(yes[i] & ~byDate, i);
            byLeft |= left & ~noLeft;
            byBoth.add(all(List.of("n==" + (SHORTEST_MONTH + i), among("d", fromEnd(left & noLeft, i), no[i]))));
        }
        return any(List.of(among("d", byDate, noDates), daysLeft(byLeft, noLeft), any(byBoth)));
    }

    private static String daysLeft(long yes, long others) {
        return yes == 1 ? "d==n" : among("n-d", yes, others);
    }

    /** The rule's days that fall on these weekdays, for each length of month from 28. */
    private long[] byLength(DayRule rule, int weekdays) {
        DayRule within = rule.and(DayRule.of(DayRule.ALL_DAYS, weekdays));
        long[] days = new long[LENGTHS];
        bits(wanted.shapeMask()).stream()
                .forEach(shape ->
                        days[DayRule.length(shape) - SHORTEST_MONTH] |= Integer.toUnsignedLong(within.mask(shape)));
        return days;
    }

    private static boolean isNone(long[] days) {
        return (days[0] | days[1] | days[2] | days[3]) == 0;
    }

    /** Turns dates into the numbers of days that follow them in a month of 28 + {@code extra} days, and back. */
    private static long fromEnd(long days, int extra) {
        return Long.reverse(days) >>> (Long.SIZE - 1 - SHORTEST_MONTH - extra);
    }

    private static String among(String value, long yes, long possible) {
        return among(value, bits(yes), bits(possible & ~yes));
    }

    private static String among(String value, BitSet yes, BitSet no) {
        List<String> ranges = new ArrayList<>();
        for (int first = yes.nextSetBit(0); first >= 0; ) {
            int above = no.nextSetBit(first);
            int last = above < 0 ? yes.length() - 1 : yes.previousSetBit(above);
            String from = no.previousSetBit(first) < 0 ? ALWAYS : value + ">=" + first;
            String to = above < 0 ? ALWAYS : value + "<=" + last;
            ranges.add(first == last && !no.isEmpty() ? value + "==" + first : all(List.of(from, to)));
            first = yes.nextSetBit(last + 1);
        }
        return ranges.size() < 2
                ? any(ranges)
                : shorter(
                        any(ranges),
                        all(no.stream().mapToObj(other -> value + "!=" + other).toList()));
    }

    private static String all(List<String> conditions) {
        List<String> needed =
                conditions.stream().filter(each -> !each.equals(ALWAYS)).toList();
        if (needed.size() < 2 || needed.contains(NEVER)) {
            return needed.isEmpty() ? ALWAYS : needed.contains(NEVER) ? NEVER : needed.getFirst();
        }
        return String.join(
                "&&",
                needed.stream()
                        .map(each -> each.contains("||") ? "(" + each + ")" : each)
                        .toList());
    }

    private static String any(List<String> conditions) {
        List<String> possible = conditions.stream()
                .filter(each -> !each.equals(NEVER))
                .distinct()
                .toList();
        return possible.isEmpty() ? NEVER : possible.contains(ALWAYS) ? ALWAYS : String.join("||", possible);
    }

    private static String shorter(String first, String second) {
        return second.length() < first.length() ? second : first;
    }

    private static BitSet bits(long mask) {
        return BitSet.valueOf(new long[] {mask});
    }
}
