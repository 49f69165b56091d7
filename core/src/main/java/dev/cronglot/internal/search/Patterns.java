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
        long from = Math.max(after.toEpochSecond(ZoneOffset.UTC) + 1, WallSearch.FIRST);
        long found = from > WallSearch.LAST
                ? WallSearch.NONE
                : WallSearch.seek(patterns.toArray(new MaskPattern[0]), from, Direction.FORWARD);
        return found == WallSearch.NONE
                ? Optional.empty()
                : Optional.of(LocalDateTime.ofEpochSecond(found, 0, ZoneOffset.UTC));
    }

    /** The hours that any of them names, as bits. */
    public static int hourMask(List<MaskPattern> patterns) {
        int hours = 0;
        for (MaskPattern pattern : patterns) {
            hours |= pattern.hourMask();
        }
        return hours;
    }

    /** The times that are in both unions. */
    public static List<MaskPattern> and(List<MaskPattern> first, List<MaskPattern> second) {
        List<MaskPattern> shared = new ArrayList<>();
        for (MaskPattern one : first) {
            for (MaskPattern other : second) {
                MaskPattern both = one.and(other);
                if (!both.isEmpty()) {
                    shared.add(both);
                }
            }
        }
        return shared;
    }

    /** The times that are in the first union and not in the second. */
    public static List<MaskPattern> minus(List<MaskPattern> first, List<MaskPattern> second) {
        List<MaskPattern> left = new ArrayList<>(first);
        left.removeIf(MaskPattern::isEmpty);
        for (MaskPattern taken : second) {
            List<MaskPattern> rest = new ArrayList<>();
            for (MaskPattern pattern : left) {
                rest.addAll(pattern.minus(taken));
            }
            left = rest;
        }
        return left;
    }

    /** Whether the unions hold the same times. */
    public static boolean same(List<MaskPattern> first, List<MaskPattern> second) {
        return first.equals(second)
                || (minus(first, second).isEmpty() && minus(second, first).isEmpty());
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
