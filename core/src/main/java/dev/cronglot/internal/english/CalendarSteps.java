package dev.cronglot.internal.english;

import static dev.cronglot.internal.english.Vocabulary.ABSENT;

import dev.cronglot.syntax.ErrorCode;
import java.time.temporal.ChronoUnit;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How often a sentence says that it comes round, in days, weeks, months or years.
 *
 * @param runs how many runs it says there are in each, as {@code twice a day} does; or 0
 */
record CalendarSteps(int count, ChronoUnit unit, int runs) {
    private static final int LARGEST = 99_999;

    /** Takes a phrase such as {@code daily}, {@code every other week} or {@code twice a month}, if one stands here. */
    static @Nullable CalendarSteps read(Cursor in) {
        int mark = in.mark();
        int runs = runs(in);
        CalendarSteps steps = adverb(in);
        if (steps == null && runs > 0 && in.accept("a", "an", "per")) {
            steps = noun(in, 1);
        } else if (steps == null && in.accept("every", "each", "of every")) {
            int start = in.mark();
            if (in.sees("other", "alternate") && Vocabulary.isWeekday(in.peek(1))) {
                in.take();
                return new CalendarSteps(2, ChronoUnit.WEEKS, 0);
            }
            steps = noun(in, count(in));
            if (steps != null && (steps.count < 1 || steps.count > LARGEST)) {
                throw in.refuse(
                        start,
                        ErrorCode.OUT_OF_RANGE,
                        "the step " + in.quote(start) + " is out of range",
                        "from 1 to 99,999");
            }
        }
        if (steps == null && runs > 1 && in.accept("hour", "hourly", "minute")) {
            throw in.refuse(
                    mark,
                    ErrorCode.TWO_MEANINGS,
                    in.quote(mark) + " does not say when",
                    "'every 30 minutes', or 'at minutes 10 and 40'");
        } else if (steps == null) {
            in.backTo(mark);
            return null;
        }
        return new CalendarSteps(steps.count, steps.unit, runs);
    }

    /** The schedules that people mean by two runs in each of these. */
    String waysToSayTwice() {
        return switch (unit) {
            case DAYS -> "'at 9am and 5pm', or 'every 12 hours'";
            case WEEKS -> "'every Monday and Thursday', or 'every 84 hours " + Misunderstandings.START + "'";
            case MONTHS -> "'on the 1st and 15th of every month', or 'every 2 weeks " + Misunderstandings.START + "'";
            default -> "'on January 1st and July 1st', or 'every 6 months " + Misunderstandings.START + "'";
        };
    }

    private static int runs(Cursor in) {
        int mark = in.mark();
        int runs = in.accept("once") ? 1 : in.accept("twice") ? 2 : in.accept("thrice") ? 3 : 0;
        if (runs == 0
                && (runs = Vocabulary.number(in)) != ABSENT
                && !(in.sees("times", "x") && in.accept("times", "x"))) {
            in.backTo(mark);
            return 0;
        }
        return Math.max(0, runs);
    }

    /** Takes what may stand between {@code every} and a unit, and gives 1 if nothing does. */
    static int count(Cursor in) {
        if (in.accept("other", "alternate")) {
            return 2;
        }
        in.accept("single");
        int count = Vocabulary.number(in);
        // "Every second" has a unit of its own, unless another follows.
        boolean isUnit = in.sees("second")
                && !Set.of("minute", "hour", "day", "week", "month", "year")
                        .contains(in.peek(1).text());
        count = count != ABSENT || isUnit ? count : Vocabulary.ordinal(in);
        return count == ABSENT ? 1 : count;
    }

    private static @Nullable CalendarSteps adverb(Cursor in) {
        return in.accept("daily", "everyday")
                ? new CalendarSteps(1, ChronoUnit.DAYS, 0)
                : in.accept("weekly")
                        ? new CalendarSteps(1, ChronoUnit.WEEKS, 0)
                        : in.accept("fortnightly")
                                ? new CalendarSteps(2, ChronoUnit.WEEKS, 0)
                                : in.accept("monthly")
                                        ? new CalendarSteps(1, ChronoUnit.MONTHS, 0)
                                        : in.accept("quarterly")
                                                ? new CalendarSteps(3, ChronoUnit.MONTHS, 0)
                                                : in.accept("yearly", "annually")
                                                        ? new CalendarSteps(1, ChronoUnit.YEARS, 0)
                                                        : null;
    }

    private static @Nullable CalendarSteps noun(Cursor in, int count) {
        int capped = Math.min(count, LARGEST + 1);
        if (in.accept("days", "day", "d")) {
            in.accept("of the week", "of the year");
            return new CalendarSteps(capped, ChronoUnit.DAYS, 0);
        }
        boolean ofAnHour = in.sees("quarter")
                && Set.of("hour", "of", "-").contains(in.peek(1).text());
        return in.accept("weeks", "week", "wks", "wk", "w")
                ? new CalendarSteps(capped, ChronoUnit.WEEKS, 0)
                : in.accept("fortnight")
                        ? new CalendarSteps(2 * capped, ChronoUnit.WEEKS, 0)
                        : in.accept("months", "month")
                                ? new CalendarSteps(capped, ChronoUnit.MONTHS, 0)
                                : !ofAnHour && in.accept("quarters", "quarter")
                                        ? new CalendarSteps(3 * capped, ChronoUnit.MONTHS, 0)
                                        : in.accept("years", "year", "yrs", "yr")
                                                ? new CalendarSteps(capped, ChronoUnit.YEARS, 0)
                                                : null;
    }
}
