package dev.cronglot.internal.sentences;

import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.pattern.TimesOfDay;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Says patterns and steps in one language. */
public final class PatternWords {
    /** Times of day in words, and whether those name each time. */
    private record Times(String text, boolean isList, boolean roundTheClock) {}

    /** A clause. It is round the clock if it has a step that runs all day, and names no hours. */
    public record Clause(String text, boolean roundTheClock) {}

    /** Up to this many times read better one by one than as a rhythm. */
    private static final int FEW = 4;

    private static final int MOST_LISTED = 12;

    private final Language language;

    public PatternWords(Language language) {
        this.language = language;
    }

    /** A pattern that is not empty. */
    public String clause(MaskPattern pattern) {
        DatePhrase dates = new DatePhrase(language, pattern);
        return join(times(pattern, dates.isEveryDay()), dates);
    }

    /**
     * The clauses that together say these patterns. Those that have the same dates share one, if their times are few or
     * have a rhythm.
     *
     * @param roundTheClock whether even a few times are to be said as a step, if they are one
     */
    public List<Clause> clauses(List<MaskPattern> patterns, boolean roundTheClock) {
        Map<List<Object>, List<MaskPattern>> byDates = new LinkedHashMap<>();
        for (MaskPattern pattern : patterns) {
            if (!pattern.isEmpty()) {
                byDates.computeIfAbsent(
                                List.of(pattern.days(), pattern.monthMask(), pattern.years()),
                                unseen -> new ArrayList<>())
                        .add(pattern);
            }
        }
        List<Clause> clauses = new ArrayList<>();
        for (List<MaskPattern> alike : byDates.values()) {
            Times together = together(alike, roundTheClock, MOST_LISTED);
            if (together == null) {
                alike.forEach(pattern ->
                        clauses.add(new Clause(clause(pattern), pattern.hourMask() == MaskPattern.ALL_HOURS)));
            } else {
                clauses.add(new Clause(
                        join(together, new DatePhrase(language, alike.getFirst())), together.roundTheClock()));
            }
        }
        return clauses;
    }

    /** As {@code every 2 weeks on Monday at 09:00}. The times are patterns of every day. */
    public String steps(int count, ChronoUnit unit, int weekdays, List<MaskPattern> times) {
        String every = language.number(
                switch (unit) {
                    case DAYS -> "every.day";
                    case WEEKS -> "every.week";
                    case MONTHS -> "every.month";
                    default -> "every.year";
                },
                count);
        String days = weekdays == 0
                ? every
                : language.say(
                        "steps.on",
                        every,
                        language.list(Values.of(weekdays)
                                .each(day -> language.say("step.weekday", day + 1, language.weekday(day)))));
        Times together = together(times, false, Integer.MAX_VALUE);
        Times said = together == null ? times(times.getFirst(), false) : together;
        return language.say(said.isList() ? "steps.at" : "steps.apart", days, said.text());
    }

    /** As {@code every 90 minutes}, in the largest unit that fits. */
    public String every(long seconds) {
        int unit = seconds % 3600 == 0 ? 3600 : seconds % 60 == 0 ? 60 : 1;
        return language.number(
                unit == 1 ? "every.second" : unit == 60 ? "every.minute" : "every.hour", (int) (seconds / unit));
    }

    /** The days, months and years of a pattern that is not empty. */
    public String dates(MaskPattern pattern) {
        DatePhrase dates = new DatePhrase(language, pattern);
        return withYears(Objects.requireNonNull(dates.text(true)), dates);
    }

    private Times times(MaskPattern pattern, boolean everyDay) {
        TimePhrase times = new TimePhrase(language, pattern, everyDay);
        return new Times(times.text(), times.isList(), pattern.hourMask() == MaskPattern.ALL_HOURS);
    }

    /** Null where each pattern is better said by itself. */
    private @Nullable Times together(List<MaskPattern> patterns, boolean roundTheClock, int mostListed) {
        MaskPattern first = patterns.getFirst();
        if (patterns.size() == 1 && (!roundTheClock || first.hourMask() == MaskPattern.ALL_HOURS)) {
            return null;
        }
        int[] times = TimesOfDay.in(patterns);
        Rhythm rhythm = Rhythm.of(times);
        boolean withSeconds = IntStream.of(times).anyMatch(time -> time % 60 != 0);
        if (rhythm != null && rhythm.windows().isEmpty() && (roundTheClock || times.length > FEW)) {
            return new Times(every(rhythm.step()), false, true);
        } else if (patterns.size() == 1) {
            return null;
        } else if (rhythm != null && times.length > FEW) {
            List<String> windows = rhythm.windows().stream()
                    .map(run -> language.say(
                            "window",
                            run.first() / 3600,
                            clock(run.first(), withSeconds),
                            clock(run.last(), withSeconds)))
                    .toList();
            return new Times(language.say("rhythm", every(rhythm.step()), language.list(windows)), false, false);
        } else if (times.length > mostListed) {
            return null;
        }
        List<String> clocks =
                IntStream.of(times).mapToObj(time -> clock(time, withSeconds)).toList();
        return new Times(
                language.say("at", times.length == 1 ? times[0] / 3600 : 24, language.list(clocks)), true, false);
    }

    private static String clock(int time, boolean withSeconds) {
        return TimePhrase.clock(time / 3600, time / 60 % 60, time % 60, withSeconds);
    }

    private String join(Times times, DatePhrase dates) {
        String date = dates.text(times.isList());
        String key = times.isList() ? dates.sentence() : "sentence.apart";
        return withYears(date == null ? times.text() : language.say(key, times.text(), date), dates);
    }

    private String withYears(String text, DatePhrase dates) {
        String years = dates.years();
        return years == null ? text : language.say("with.years", text, years);
    }
}
