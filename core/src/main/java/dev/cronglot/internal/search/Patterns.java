package dev.cronglot.internal.search;

import dev.cronglot.internal.pattern.MaskPattern;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Exact set operations on unions of patterns. No result holds an empty pattern. */
public final class Patterns {
    private Patterns() {}

    /** The first time strictly after this one. */
    public static Optional<LocalDateTime> next(List<MaskPattern> patterns, LocalDateTime after) {
        long found = seek(patterns.toArray(new MaskPattern[0]), after.toEpochSecond(ZoneOffset.UTC) + 1);
        return found == WallSearch.NONE
                ? Optional.empty()
                : Optional.of(LocalDateTime.ofEpochSecond(found, 0, ZoneOffset.UTC));
    }

    /** The first wall time at or after this one, which may lie outside the years; or {@link WallSearch#NONE}. */
    public static long seek(MaskPattern[] patterns, long from) {
        return from > WallSearch.LAST
                ? WallSearch.NONE
                : WallSearch.seek(patterns, Math.max(from, WallSearch.FIRST), Direction.FORWARD);
    }

    /** How many wall times from {@code from} up to but not including {@code to} are in patterns that share none. */
    public static long count(List<MaskPattern> patterns, long from, long to) {
        return WallCount.between(patterns, from, to);
    }

    /** Which of up to 64 epoch days in a row it fires on, with bit 0 for the first. */
    public static long days(MaskPattern pattern, long firstDay, int count) {
        long days = 0;
        int month = Months.containing(firstDay * Months.DAY);
        for (long offset; (offset = Months.start(month) / Months.DAY - firstDay) < count; month++) {
            long ofMonth = WallCount.days(pattern, month) >>> 1;
            days |= offset < 0 ? ofMonth >>> -offset : ofMonth << offset;
        }
        return days & (-1L >>> -count);
    }

    /** A hash that is the same for unions that hold the same times. */
    public static int hashOfTimes(MaskPattern[] patterns) {
        return Long.hashCode(seek(patterns, 0));
    }

    /** Whether none of them is limited to some years. */
    public static boolean haveAllYears(List<MaskPattern> patterns) {
        for (int i = 0; i < patterns.size(); i++) {
            if (!patterns.get(i).years().isAll()) {
                return false;
            }
        }
        return true;
    }

    /** The hours that any of them names, as bits. */
    public static int hourMask(List<MaskPattern> patterns) {
        int hours = 0;
        for (int i = 0; i < patterns.size(); i++) {
            hours |= patterns.get(i).hourMask();
        }
        return hours;
    }

    /** The times that are in both unions. */
    public static List<MaskPattern> and(List<MaskPattern> first, List<MaskPattern> second) {
        List<MaskPattern> shared = new ArrayList<>();
        for (MaskPattern one : first) {
            for (MaskPattern other : second) {
                MaskPattern both = arePlainlyApart(one, other) ? null : one.and(other);
                if (both != null && !both.isEmpty()) {
                    shared.add(both);
                }
            }
        }
        return shared;
    }

    /** The times that are in the first union and not in the second. */
    public static List<MaskPattern> minus(List<MaskPattern> first, List<MaskPattern> second) {
        List<MaskPattern> left = new ArrayList<>();
        for (int i = 0; i < first.size(); i++) {
            addRest(first.get(i), second, 0, left);
        }
        return left;
    }

    /** Adds what is left of a pattern without those from this index on. */
    private static void addRest(MaskPattern pattern, List<MaskPattern> taken, int from, List<MaskPattern> left) {
        int index = from;
        while (index < taken.size() && arePlainlyApart(pattern, taken.get(index))) {
            index++;
        }
        if (index < taken.size()) {
            for (MaskPattern part : pattern.minus(taken.get(index))) {
                addRest(part, taken, index + 1, left);
            }
        } else if (!pattern.isEmpty()) {
            left.add(pattern);
        }
    }

    private static boolean arePlainlyApart(MaskPattern first, MaskPattern second) {
        return (first.hourMask() & second.hourMask()) == 0
                || (first.minuteMask() & second.minuteMask()) == 0
                || (first.monthMask() & second.monthMask()) == 0;
    }

    /** Whether the unions hold the same times. */
    public static boolean same(List<MaskPattern> first, List<MaskPattern> second) {
        boolean alike = first.size() == second.size();
        for (int i = 0; alike && i < first.size(); i++) {
            alike = haveSameFields(first.get(i), second.get(i));
        }
        return alike || (minus(first, second).isEmpty() && minus(second, first).isEmpty());
    }

    private static boolean haveSameFields(MaskPattern first, MaskPattern second) {
        return haveSameTimesOfDay(first, second)
                && first.monthMask() == second.monthMask()
                && first.years().equals(second.years())
                && (first.days().equals(second.days()) || haveSameDays(first, second, first.shapeMask()));
    }

    /** Whether their seconds, minutes and hours are the same. */
    public static boolean haveSameTimesOfDay(MaskPattern first, MaskPattern second) {
        return first.secondMask() == second.secondMask()
                && first.minuteMask() == second.minuteMask()
                && first.hourMask() == second.hourMask();
    }

    /** Whether their day rules agree in the months of these shapes. */
    public static boolean haveSameDays(MaskPattern first, MaskPattern second, int shapes) {
        return !hasOtherDay(first, second, shapes) && !hasOtherDay(second, first, shapes);
    }

    /** Whether a pattern's rule has a day that another's lacks, in a month of one of these shapes. */
    public static boolean hasOtherDay(MaskPattern pattern, MaskPattern another, int shapes) {
        for (int left = shapes; left != 0; left &= left - 1) {
            int shape = Integer.numberOfTrailingZeros(left);
            if ((pattern.days().mask(shape) & ~another.days().mask(shape)) != 0) {
                return true;
            }
        }
        return false;
    }

    /** The same times, in patterns that share none. */
    public static List<MaskPattern> disjoint(List<MaskPattern> patterns) {
        List<MaskPattern> parts = new ArrayList<>();
        for (int i = 0; i < patterns.size(); i++) {
            parts.addAll(minus(List.of(patterns.get(i)), patterns.subList(0, i)));
        }
        return parts;
    }
}
