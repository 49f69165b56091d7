package dev.cronglot.calendar;

import java.util.Arrays;
import java.util.BitSet;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A set of years from 1 to 9999. */
public final class Years {
    /** The first year that can fire. */
    public static final int MIN = 1;

    /** The last year that can fire. */
    public static final int MAX = 9999;

    /** Every year. No other instance holds them all. */
    public static final Years ALL = new Years(new char[] {MIN, MAX, 1});

    /** No year. */
    public static final Years NONE = new Years(new char[0]);

    // Runs of (first, last, step), ascending, each as long as it can be: so equal sets have equal arrays, and
    // "2020/2" takes six bytes where a bit set would take a thousand.
    private final char[] runs;

    private Years(char[] runs) {
        this.runs = runs;
    }

    /** Every {@code step}-th year from {@code first}, up to {@code last}. */
    public static Years range(int first, int last, int step) {
        if (first < MIN || last > MAX || first > last || step < 1) {
            throw new IllegalArgumentException(
                    "years must ascend within 1-9999, but were " + first + "-" + last + "/" + step);
        }
        if (first == MIN && last == MAX && step == 1) {
            return ALL;
        }
        int reached = last - (last - first) % step;
        return new Years(new char[] {(char) first, (char) reached, (char) (reached == first ? 1 : step)});
    }

    /** The years whose bits are set; bits outside 1 to 9999 are left out. */
    public static Years of(BitSet years) {
        StringBuilder runs = new StringBuilder();
        for (int first = nextIn(years, MIN); first > 0; ) {
            int last = first;
            int next = nextIn(years, first + 1);
            int step = next > 0 ? next - first : 1;
            while (next == last + step) {
                last = step == 1 ? Math.min(MAX, years.nextClearBit(next) - 1) : next;
                next = nextIn(years, last + 1);
            }
            runs.append((char) first).append((char) last).append((char) step);
            first = next;
        }
        Years result = new Years(runs.toString().toCharArray());
        return result.equals(ALL) ? ALL : result;
    }

    private static int nextIn(BitSet years, int from) {
        int year = years.nextSetBit(from);
        return year > MAX ? -1 : year;
    }

    /** Whether this is every year. */
    @SuppressWarnings("ReferenceEquality")
    public boolean isAll() {
        return this == ALL;
    }

    /** Whether this is no year. */
    public boolean isEmpty() {
        return runs.length == 0;
    }

    /** Whether the year is in the set. */
    public boolean contains(int year) {
        return year >= MIN && (isAll() ? year <= MAX : ceiling(year) == year);
    }

    /** The first year at or after this one, or 0 if there is none. */
    public int ceiling(int year) {
        int run = firstRunReaching(year);
        if (run == runs.length) {
            return 0;
        }
        return year <= runs[run] ? runs[run] : year + (runs[run + 1] - year) % runs[run + 2];
    }

    /** The last year at or before this one, or 0 if there is none. */
    public int floor(int year) {
        int run = firstRunReaching(year);
        if (run < runs.length && year >= runs[run]) {
            return year - (year - runs[run]) % runs[run + 2];
        }
        return run == 0 ? 0 : runs[run - 2];
    }

    private int firstRunReaching(int year) {
        int low = 0;
        for (int high = runs.length / 3; low < high; ) {
            int middle = (low + high) >>> 1;
            if (runs[middle * 3 + 1] < year) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low * 3;
    }

    /** The years in ascending order. */
    public IntStream stream() {
        return toBitSet().stream();
    }

    /** The years that are in both sets. */
    public Years and(Years other) {
        if (isAll() || other.isAll()) {
            return isAll() ? other : this;
        }
        BitSet years = toBitSet();
        years.and(other.toBitSet());
        return of(years);
    }

    /** The years that are in either set. */
    public Years or(Years other) {
        if (isAll() || equals(other)) {
            return this;
        }
        BitSet years = toBitSet();
        years.or(other.toBitSet());
        return of(years);
    }

    /** The years that are in this set and not in the other. */
    public Years minus(Years other) {
        if (other.isAll() || equals(other)) {
            return NONE;
        }
        BitSet years = toBitSet();
        years.andNot(other.toBitSet());
        return of(years);
    }

    /** A new bit set, in which bit {@code n} stands for year {@code n}. */
    public BitSet toBitSet() {
        BitSet years = new BitSet(floor(MAX) + 1);
        for (int run = 0; run < runs.length; run += 3) {
            if (runs[run + 2] == 1) {
                years.set(runs[run], runs[run + 1] + 1);
            } else {
                for (int year = runs[run]; year <= runs[run + 1]; year += runs[run + 2]) {
                    years.set(year);
                }
            }
        }
        return years;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Years that && Arrays.equals(runs, that.runs);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(runs);
    }

    /** The set as a year field, such as {@code 2027,2030} or {@code 2020-2040/4}. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(",");
        for (int run = 0; run < runs.length; run += 3) {
            int first = runs[run];
            int last = runs[run + 1];
            int step = runs[run + 2];
            if (first == last) {
                text.add(Integer.toString(first));
            } else if (step == 1) {
                text.add(first + "-" + last);
            } else {
                text.add(first + step == last ? first + "," + last : first + "-" + last + "/" + step);
            }
        }
        return isAll() ? "*" : text.toString();
    }
}
