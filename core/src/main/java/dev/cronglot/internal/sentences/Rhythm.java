package dev.cronglot.internal.sentences;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Times of day that follow one step through a few windows, as those of {@code every 90 minutes} do, which take several
 * patterns.
 *
 * @param windows in seconds of the day; none if the step runs from midnight round the clock
 */
record Rhythm(int step, List<Values.Run> windows) {
    private static final int DAY = 86_400;
    private static final int MOST_WINDOWS = 3;

    /** The rhythm of these ascending times, if they have one. */
    static @Nullable Rhythm of(int[] times) {
        int step = DAY;
        for (int i = 0; i < times.length; i++) {
            step = Math.min(step, gapAfter(times, i));
        }
        List<Integer> ends = new ArrayList<>();
        for (int i = 0; i < times.length; i++) {
            if (gapAfter(times, i) != step) {
                ends.add(i);
            }
        }
        if (ends.isEmpty()) {
            return new Rhythm(
                    step, times[0] == 0 ? List.of() : List.of(new Values.Run(times[0], times[times.length - 1])));
        } else if (ends.size() > MOST_WINDOWS || times.length < 3 * ends.size()) {
            return null;
        }
        List<Values.Run> windows = new ArrayList<>();
        for (int i = 0; i < ends.size(); i++) {
            int first = (ends.get((i + ends.size() - 1) % ends.size()) + 1) % times.length;
            windows.add(new Values.Run(times[first], times[ends.get(i)]));
        }
        return new Rhythm(step, windows);
    }

    /** After the last, it is the gap to the next day's first. */
    private static int gapAfter(int[] times, int index) {
        return index + 1 < times.length ? times[index + 1] - times[index] : times[0] + DAY - times[index];
    }
}
