package dev.cronglot.internal.pattern;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Collects times of day, as seconds from midnight, and makes a few patterns of them. */
public final class TimesOfDay {
    // For each hour that has a time, the seconds of each of its minutes.
    private final long[] @Nullable [] hours = new long[24][];

    /** The one pattern of this time. */
    public static List<MaskPattern> of(int time) {
        return List.of(MaskPattern.daily(1L << (time % 60), 1L << (time / 60 % 60), 1 << (time / 3600)));
    }

    /** All the times that these patterns have on some day, ascending. */
    public static int[] in(List<MaskPattern> patterns) {
        IntStream.Builder times = IntStream.builder();
        for (MaskPattern pattern : patterns) {
            for (int hours = pattern.hourMask(); hours != 0; hours &= hours - 1) {
                for (long minutes = pattern.minuteMask(); minutes != 0; minutes &= minutes - 1) {
                    int minute = Integer.numberOfTrailingZeros(hours) * 60 + Long.numberOfTrailingZeros(minutes);
                    for (long seconds = pattern.secondMask(); seconds != 0; seconds &= seconds - 1) {
                        times.add(minute * 60 + Long.numberOfTrailingZeros(seconds));
                    }
                }
            }
        }
        int[] all = times.build().toArray();
        Arrays.sort(all);
        int count = 0;
        for (int time : all) {
            if (count == 0 || all[count - 1] != time) {
                all[count++] = time;
            }
        }
        return Arrays.copyOf(all, count);
    }

    public void add(int time) {
        add(time / 60, 1L << (time % 60));
    }

    /** Adds these seconds, as bits, of this minute of the day. */
    public void add(int minute, long seconds) {
        long[] minutes = hours[minute / 60];
        if (minutes == null) {
            minutes = new long[60];
            hours[minute / 60] = minutes;
        }
        minutes[minute % 60] |= seconds;
    }

    /** Patterns of every day that share no time. Minutes with the same seconds go together, and so do hours with those. */
    public List<MaskPattern> toPatterns() {
        List<MaskPattern> patterns = new ArrayList<>();
        for (int hour = 0; hour < hours.length; hour++) {
            long[] minutes = hours[hour];
            long done = 0;
            for (int minute = 0; minutes != null && minute < 60; minute++) {
                if (minutes[minute] != 0 && ((done >> minute) & 1) == 0) {
                    long alike = 0;
                    for (int other = minute; other < 60; other++) {
                        alike |= minutes[other] == minutes[minute] ? 1L << other : 0;
                    }
                    done |= alike;
                    addHour(patterns, minutes[minute], alike, hour);
                }
            }
        }
        return patterns;
    }

    private static void addHour(List<MaskPattern> patterns, long seconds, long minutes, int hour) {
        for (int i = 0; i < patterns.size(); i++) {
            MaskPattern earlier = patterns.get(i);
            if (earlier.secondMask() == seconds && earlier.minuteMask() == minutes) {
                patterns.set(i, MaskPattern.daily(seconds, minutes, earlier.hourMask() | 1 << hour));
                return;
            }
        }
        patterns.add(MaskPattern.daily(seconds, minutes, 1 << hour));
    }
}
