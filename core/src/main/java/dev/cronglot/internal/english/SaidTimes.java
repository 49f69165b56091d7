package dev.cronglot.internal.english;

import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.pattern.TimesOfDay;
import java.util.ArrayList;
import java.util.List;

/** What a sentence has said about the time of day, and the times that follow from it. A mask of 0 was not said. */
final class SaidTimes {
    /** From one second of the day to another, which lies in the next day if the window passes midnight. */
    record Window(int first, int last, boolean endHasSeconds) {}

    static final int HOUR = 3600;
    static final int DAY = 24 * HOUR;

    /** The times after {@code at}. */
    final List<ClockTime> listed = new ArrayList<>();

    final List<Window> windows = new ArrayList<>();

    /** The whole minutes after {@code during the minutes}. */
    final List<Integer> minutesOfDay = new ArrayList<>();

    /** The seconds after {@code every}. */
    long step;

    long seconds;
    long minutes;
    long hours;

    /** As in {@code of every other hour}. */
    int hourStep = 1;

    boolean isSaid() {
        return !listed.isEmpty() || repeats() || !windows.isEmpty() || hours != 0 || !minutesOfDay.isEmpty();
    }

    /** Whether it has a step, or seconds or minutes that come again in every hour. */
    boolean repeats() {
        return step != 0 || seconds != 0 || minutes != 0;
    }

    boolean isLimited() {
        return !windows.isEmpty() || hours != 0 || !minutesOfDay.isEmpty();
    }

    boolean isOnlyAStep() {
        return step != 0 && seconds == 0 && minutes == 0 && !isLimited();
    }

    /** Whether its steps would fall on other times from one day to the next. */
    boolean drifts() {
        return step != 0 && windows.isEmpty() && DAY % step != 0;
    }

    /** Patterns of every day; none if no time is left. */
    List<MaskPattern> toPatterns() {
        if (listed.size() == 1) {
            return TimesOfDay.of(listed.getFirst().secondOfDay());
        }
        TimesOfDay times = new TimesOfDay();
        listed.forEach(time -> times.add(time.secondOfDay()));
        if (listed.isEmpty()) {
            for (Window window : windows.isEmpty() ? List.of(new Window(0, DAY - 1, true)) : windows) {
                add(window, times);
            }
        }
        return times.toPatterns();
    }

    /**
     * Steps count from the window's start. A field that is finer than the step takes its place in each, as the minute does
     * in {@code every 2 hours at minute 30}. Every other field only filters.
     */
    private void add(Window window, TimesOfDay times) {
        // With no step, every hour or minute is a candidate.
        long stride = step != 0 ? step : minutes != 0 ? HOUR : 60;
        boolean fillsMinutes = minutes != 0 && stride % HOUR == 0;
        boolean fillsSeconds = seconds != 0 && stride % 60 == 0;
        // Where it goes by fields, "to 17:59" takes in that whole minute.
        boolean byFields = seconds != 0 || (step < 60 && (minutes != 0 || hourStep > 1));
        int last = window.last() + (byFields && !window.endHasSeconds() ? 59 : 0);
        int origin = step != 0 ? window.first() : (int) (window.first() / stride * stride);
        for (long tick = origin; tick <= last; tick += stride) {
            int time = (int) tick;
            long ofMinute = fillsSeconds ? seconds : (1L << (time % 60)) & (seconds == 0 ? -1 : seconds);
            for (long left = fillsMinutes ? minutes : 1L << (time / 60 % 60); left != 0; left &= left - 1) {
                int minute = time / HOUR * 60 + Long.numberOfTrailingZeros(left);
                long inside =
                        ofMinute & secondsFrom(window.first() - minute * 60) & ~secondsFrom(last + 1 - minute * 60);
                if (inside != 0
                        && (minute / 60 - window.first() / HOUR) % hourStep == 0
                        && allows(minute % (24 * 60))) {
                    times.add(minute % (24 * 60), inside);
                }
            }
        }
    }

    private static long secondsFrom(int second) {
        return second <= 0 ? -1 : second >= 60 ? 0 : -1L << second;
    }

    private boolean allows(int minuteOfDay) {
        return (minutes == 0 || ((minutes >> (minuteOfDay % 60)) & 1) != 0)
                && (hours == 0 || ((hours >> (minuteOfDay / 60)) & 1) != 0)
                && (minutesOfDay.isEmpty() || minutesOfDay.contains(minuteOfDay));
    }
}
