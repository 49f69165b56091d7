package dev.cronglot.internal.sentences;

import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.sentences.Values.Run;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The times of day: a list where they are few, a rhythm between clock times where they have one, and else by field. */
final class TimePhrase {
    private static final int MOST_WINDOWS = 3;

    private final Language language;
    private final Values seconds;
    private final Values minutes;
    private final Values hours;
    private final boolean everyDay;
    private final boolean onTheMinute;
    private final List<Run> hourRuns;

    TimePhrase(Language language, MaskPattern pattern, boolean everyDay) {
        this.language = language;
        this.seconds = Values.of(pattern.secondMask());
        this.minutes = Values.of(pattern.minuteMask());
        this.hours = Values.of(pattern.hourMask());
        this.everyDay = everyDay;
        this.onTheMinute = pattern.secondMask() == 1;
        this.hourRuns = hourRuns();
    }

    /** Whether it names each time, and so needs a word on the days even where they are all. */
    boolean isList() {
        int count = seconds.count * minutes.count * hours.count;
        if (count == hours.count && count < 24) {
            return count <= 3
                    || (hours.step != 1 && count <= 6 && !isFewLongRuns())
                    || (hours.step == 0 && !isFewLongRuns());
        }
        return count <= 4
                || (count <= 6 && seconds.count == 1 && !(minutes.step > 0 && hours.count == 1) && !minutes.isEven(60));
    }

    String text() {
        if (isList()) {
            List<String> times = clockTimes(true);
            return language.say("at", times.size() == 1 ? hours.first : 24, language.list(times));
        }
        String rhythm = hours.count < 24 ? rhythm() : null;
        if (rhythm != null) {
            return rhythm;
        }
        if (seconds.count > 1) {
            return bySecond();
        }
        return onTheMinute ? byMinute() : language.say("with.second", byMinute(), Integer.toString(seconds.first));
    }

    /** One step from a clock time to a clock time, in a few windows. */
    private @Nullable String rhythm() {
        boolean few = hourRuns.size() <= MOST_WINDOWS;
        if (seconds.count > 1) {
            if (seconds.isEven(60) && minutes.count == 60 && few) {
                return windows("every.second", seconds.step, hourRuns);
            }
            boolean steady = minutes.count == 1 ? seconds.step > 0 : seconds.isEven(60) && minutes.step == 1;
            return steady && hours.count <= MOST_WINDOWS ? windows("every.second", seconds.step, eachHour()) : null;
        }
        if (minutes.count == 1) {
            return hours.step > 1
                    ? windows("every.hour", hours.step, List.of(new Run(hours.first, hours.last)))
                    : windows("every.hour", 1, hourRuns);
        }
        if (minutes.isEven(60) && few) {
            return windows("every.minute", minutes.step, hourRuns);
        }
        return minutes.step > 0 && minutes.count > 2 && hours.count <= MOST_WINDOWS
                ? windows("every.minute", minutes.step, eachHour())
                : null;
    }

    private String windows(String key, int step, List<Run> runs) {
        List<String> windows = new ArrayList<>();
        for (Run run : runs) {
            windows.add(language.say(
                    "window",
                    run.first(),
                    clock(run.first(), minutes.first, seconds.first, !onTheMinute),
                    clock(run.last(), minutes.last, seconds.last, !onTheMinute)));
        }
        return language.say("rhythm", language.number(key, step), language.list(windows));
    }

    private String byMinute() {
        if (hours.count == 24 && minutes.count == 1 && minutes.first == 0 && onTheMinute) {
            return language.say("hourly");
        }
        String text = within(minutes, "minute");
        boolean restarts = restarts(minutes);
        if (restarts || isSteady(minutes)) {
            text = restarts ? language.say("restart.hour", text) : text;
            return hours.count == 24 ? text : inHours(text, true);
        }
        return inHours(text, false);
    }

    private String bySecond() {
        String text = within(seconds, "second");
        if (minutes.count * hours.count <= 4) {
            return language.say("during.times", minutes.count * hours.count, text, language.list(clockTimes(false)));
        }
        if (minutes.count < 60) {
            return inHours(
                    language.say("during.minutes", minutes.count, text, minutes.list(language, Integer::toString)),
                    false);
        }
        if (!isSteady(seconds)) {
            text = language.say(restarts(seconds) ? "restart.minute" : "of.minute", text);
        }
        return hours.count == 24 ? text : inHours(text, true);
    }

    /** Seconds within a minute, or minutes within an hour. */
    private String within(Values values, String unit) {
        boolean second = unit.equals("second");
        if (isSteady(values) || isSpan(values)) {
            String every = language.number(second ? "every.second" : "every.minute", values.step);
            return isSteady(values)
                    ? every
                    : language.say(
                            second ? "span.second" : "span.minute",
                            every,
                            Integer.toString(values.first),
                            Integer.toString(values.last));
        }
        return language.say(second ? "at.second" : "at.minute", values.count, values.list(language, Integer::toString));
    }

    private static boolean isSteady(Values values) {
        return values.first == 0 && values.isEven(60);
    }

    private static boolean restarts(Values values) {
        return isSpan(values) && values.step > 1 && !values.isEven(60);
    }

    private static boolean isSpan(Values values) {
        return values.step > 0 && values.count > (values.step == 1 ? 2 : 4);
    }

    private String inHours(String text, boolean continuous) {
        if (hours.count == 24) {
            return language.say("of.hour", text);
        }
        if (hours.step > 1 && hours.count > 6) {
            String window = language.say(
                    "window", hours.first, clock(hours.first, 0, 0, false), clock(hours.last, 59, 0, false));
            return language.say("hours.step", hours.step, text, window, Integer.toString(hours.step));
        }
        if (hourRuns.size() > MOST_WINDOWS) {
            return language.say(
                    continuous ? "during.hours" : "of.hours", text, hours.list(language, Integer::toString));
        }
        List<String> windows = new ArrayList<>();
        for (Run run : hourRuns) {
            windows.add(language.say(
                    "window", run.first(), clock(run.first(), 0, 0, false), clock(run.last(), 59, 0, false)));
        }
        return language.say(
                "rhythm",
                continuous ? text : language.say(hours.count == 1 ? "of.one.hour" : "of.hour", text),
                language.list(windows));
    }

    /** A window runs through midnight only if every day fires: otherwise its two ends belong to the same date. */
    private List<Run> hourRuns() {
        List<Run> runs = hours.runs();
        if (everyDay && runs.size() > 1 && hours.first == 0 && hours.last == 23) {
            Run evening = runs.removeLast();
            runs.add(new Run(evening.first(), runs.removeFirst().last()));
        }
        return runs;
    }

    private boolean isFewLongRuns() {
        return hourRuns.size() <= MOST_WINDOWS
                && hourRuns.stream().allMatch(run -> Math.floorMod(run.last() - run.first(), 24) >= 2);
    }

    private List<Run> eachHour() {
        List<Run> runs = new ArrayList<>();
        for (int i = 0; i < hours.count; i++) {
            runs.add(new Run(hours.get(i), hours.get(i)));
        }
        return runs;
    }

    private List<String> clockTimes(boolean eachSecond) {
        List<String> times = new ArrayList<>();
        for (int hour = 0; hour < hours.count; hour++) {
            for (int minute = 0; minute < minutes.count; minute++) {
                for (int second = 0; second < (eachSecond ? seconds.count : 1); second++) {
                    times.add(clock(
                            hours.get(hour), minutes.get(minute), seconds.get(second), eachSecond && !onTheMinute));
                }
            }
        }
        return times;
    }

    static String clock(int hour, int minute, int second, boolean withSecond) {
        char[] text = {
            digit(hour / 10),
            digit(hour),
            ':',
            digit(minute / 10),
            digit(minute),
            ':',
            digit(second / 10),
            digit(second)
        };
        return new String(text, 0, withSecond ? 8 : 5);
    }

    private static char digit(int value) {
        return (char) ('0' + value % 10);
    }
}
