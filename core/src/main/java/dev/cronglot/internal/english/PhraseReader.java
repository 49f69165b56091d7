package dev.cronglot.internal.english;

import dev.cronglot.calendar.Years;
import dev.cronglot.internal.parser.Refusal;
import dev.cronglot.internal.pattern.DayRule;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.pattern.TimesOfDay;
import dev.cronglot.internal.search.Patterns;
import dev.cronglot.syntax.ErrorCode;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Reads one English schedule: its times, days, months, years and start, in any order, each once. */
public final class PhraseReader {
    private static final int MOST_PATTERNS = 1000;

    private final Cursor in;
    private final int start;
    private final TimesReader timesReader;
    private final SaidTimes times;
    private @Nullable DaysReader days;
    private @Nullable CalendarSteps steps;
    private @Nullable Years years;
    private @Nullable WrittenTime starting;
    private @Nullable DayPart dayPart;
    private int months;
    private boolean monthsNeedADay;
    private boolean monthsAreBare;
    private boolean daysCameFirst;
    private List<MaskPattern> leftOut = List.of();

    private PhraseReader(Cursor in) {
        this.in = in;
        this.start = in.mark();
        this.timesReader = new TimesReader(in);
        this.times = timesReader.times;
    }

    /** Takes the schedule that stands here, and throws a {@link Refusal} if there is none or it is wrong. */
    public static Phrase read(Cursor in) {
        if (in.accept("never fires , as no such date exists", "never fires , as it is empty", "never")) {
            return new Phrase(List.of(), false, 0, null, null, Phrase.Shape.OTHER);
        }
        PhraseReader reader = new PhraseReader(in);
        if (!reader.readAll(reader::part)) {
            throw in.notUnderstood();
        }
        try {
            return reader.phrase();
        } catch (Refusal refusal) {
            // What is missing may only lie behind a word that was not understood.
            throw in.isAtEndOfPhrase() ? refusal : in.notUnderstood();
        }
    }

    /** Takes days that come again, as they stand after {@code except}, and gives them as patterns at midnight; or none. */
    public static List<MaskPattern> readDays(Cursor in) {
        PhraseReader reader = new PhraseReader(in);
        boolean found = reader.readAll(reader::partOfDays);
        return found ? reader.existingDates() : List.of();
    }

    private boolean readAll(BooleanSupplier part) {
        int end = start;
        while (in.attempt(part) || (end > start && in.accept(",") && in.attempt(part))) {
            end = in.mark();
        }
        in.backTo(end);
        return end > start;
    }

    private boolean part() {
        in.expect(times.isSaid() ? "" : "a time such as 'at 9:30am' or 'every 15 minutes'");
        in.expect(days != null ? "" : "days such as 'every Monday' or 'on the 1st'");
        daysCameFirst |= !times.isSaid() && (days != null || steps != null);
        // In "weekdays at 9, weekends at 11", the comma starts another schedule.
        if (in.follows(",") && shape() == Phrase.Shape.DAYS_THEN_TIMES && days != null && startsWithDays()) {
            return false;
        }
        return datePart(true)
                || in.attempt(this::dayPart)
                || calendarSteps()
                || starting()
                || in.attempt(this::daysLeftOut)
                || timesReader.read()
                || bareNumber();
    }

    /** As in {@code every day except Sunday at 9}. With no time after it, {@code except} is the clause of that name. */
    private boolean daysLeftOut() {
        if (in.mark() == start || times.isSaid() || !leftOut.isEmpty() || !in.sees("except", "but")) {
            return false;
        }
        in.take();
        List<MaskPattern> found = readDays(in);
        int end = in.mark();
        in.accept(",");
        boolean timeFollows = !found.isEmpty() && (in.sees("at") || ClockTime.isPlainlyAt(in));
        leftOut = timeFollows ? found : leftOut;
        return !in.backTo(end) && timeFollows;
    }

    private boolean startsWithDays() {
        int mark = in.mark();
        boolean found = new DaysReader(in, true).read();
        in.backTo(mark);
        return found;
    }

    private boolean bareNumber() {
        return in.peek().kind() == Token.Kind.NUMBER && in.expect("'at' before an hour, or am or pm after it");
    }

    private boolean datePart(boolean takesIsoDates) {
        int mark = in.mark();
        Years newYears = MonthsAndYears.years(in);
        if (newYears != null) {
            requireUnsaid(mark, years != null, "years");
            years = newYears;
            return true;
        }
        DaysReader newDays = new DaysReader(in, takesIsoDates);
        if (newDays.read()) {
            requireUnsaid(mark, days != null, "days");
            days = newDays;
            return true;
        }
        boolean every = in.sees("every", "each");
        int newMonths = MonthsAndYears.months(in);
        requireUnsaid(mark, newMonths != 0 && months != 0, "months");
        months |= newMonths;
        monthsNeedADay |= every && newMonths != 0;
        return newMonths != 0;
    }

    private boolean partOfDays() {
        // In "except August, Sundays", the month is an item of the list, and does not narrow the next.
        return !(monthsAreBare && in.follows(",")) && (datePart(false) || in.accept("every day") || bareMonths());
    }

    /** As in {@code except August}. */
    private boolean bareMonths() {
        boolean found = in.mark() == start && (months = MonthsAndYears.list(in)) != 0;
        monthsAreBare |= found;
        return found;
    }

    private boolean dayPart() {
        if (dayPart == null && in.accept("nightly")) {
            dayPart = DayPart.NIGHT;
        } else if (dayPart == null && (in.accept("every", "each", "in the") || days != null)) {
            for (DayPart part : DayPart.values()) {
                String word = part.name().toLowerCase(Locale.ROOT);
                dayPart = dayPart == null && in.accept(word, word + "s") ? part : dayPart;
            }
        } else {
            return false;
        }
        return dayPart != null;
    }

    private boolean calendarSteps() {
        int mark = in.mark();
        CalendarSteps found = CalendarSteps.read(in);
        if (found == null) {
            return false;
        }
        requireUnsaid(mark, steps != null, "step");
        steps = found;
        return true;
    }

    private boolean starting() {
        int mark = in.mark();
        if (!in.accept("starting", "beginning")) {
            return false;
        }
        in.accept("on", "from", "at");
        // Where no time has been said, one that follows the date is that of the runs.
        WrittenTime moment = times.isSaid() ? WrittenTime.read(in) : WrittenTime.readDay(in);
        if (moment == null) {
            throw WrittenTime.missing(in);
        }
        requireUnsaid(mark, starting != null, "start");
        // A schedule that repeats within the day has no use for a time of day, but as its start's.
        int end = in.mark();
        ClockTime time = moment.time() == null && times.repeats() && in.accept("at") ? ClockTime.read(in) : null;
        in.backTo(time == null ? end : in.mark());
        starting = time == null ? moment : moment.at(time.secondOfDay());
        return true;
    }

    private Phrase phrase() {
        if (days != null && days.time != null) {
            requireUnsaid(start, times.isSaid(), "time");
            times.listed.add(new ClockTime(days.time.toSecondOfDay(), true, ClockTime.Half.PLAIN));
        }
        boolean limitsDates = days != null || months != 0 || years != null;
        if (times.isOnlyAStep() && !limitsDates && steps == null && dayPart == null) {
            return new Phrase(
                    times.drifts() ? null : timesOfDay(), true, times.step, null, starting, Phrase.Shape.OTHER);
        }
        if (dayPart != null) {
            times.listed.replaceAll(dayPart::complete);
        }
        List<MaskPattern> timesOfDay = timesOfDay();
        checkDayPart(timesOfDay);
        checkRuns();
        CalendarSteps said = steps;
        boolean isInterval = said != null
                && leftOut.isEmpty()
                && months == 0
                && years == null
                && (days == null || (said.unit() == ChronoUnit.WEEKS && days.daysOfMonth == 0));
        List<MaskPattern> patterns =
                namesItsDays(isInterval) ? product(timesOfDay.isEmpty() ? TimesOfDay.of(0) : timesOfDay) : null;
        return new Phrase(
                patterns,
                times.repeats() && !times.isLimited(),
                0,
                said != null && isInterval
                        ? new Phrase.Steps(said.count(), said.unit(), days == null ? 0 : days.weekdays, timesOfDay)
                        : null,
                starting,
                shape());
    }

    private Phrase.Shape shape() {
        if (months != 0 || years != null || starting != null || (days == null && times.repeats())) {
            return Phrase.Shape.OTHER;
        } else if (!times.isSaid()) {
            return days == null ? Phrase.Shape.OTHER : Phrase.Shape.ONLY_DAYS;
        } else if (days == null && steps == null) {
            return Phrase.Shape.ONLY_TIMES;
        }
        return daysCameFirst ? Phrase.Shape.DAYS_THEN_TIMES : Phrase.Shape.TIMES_THEN_DAYS;
    }

    private List<MaskPattern> timesOfDay() {
        if (times.drifts()) {
            throw conflict(
                    "its step does not divide a day, so it cannot keep to certain days or minutes",
                    "a window to count in, as 'from 9am to 5pm'; or only the step and a start, and then 'except weekends'");
        } else if (times.isLimited() && !times.repeats()) {
            throw conflict("it has a window, but no step within it", "a step such as 'every 15 minutes' or 'hourly'");
        }
        List<MaskPattern> patterns = times.isSaid() ? times.toPatterns() : List.of();
        if (times.isSaid() && patterns.isEmpty()) {
            throw conflict("no time of day fits all that it says", null);
        }
        return patterns;
    }

    private void checkDayPart(List<MaskPattern> timesOfDay) {
        if (dayPart != null) {
            if (timesOfDay.isEmpty() || !dayPart.holds(Patterns.hourMask(timesOfDay), days != null)) {
                throw in.refuse(
                        start,
                        ErrorCode.TWO_MEANINGS,
                        in.quote(start)
                                + (timesOfDay.isEmpty()
                                        ? " does not say at what time"
                                        : " has a time outside that day's "
                                                + dayPart.name().toLowerCase(Locale.ROOT)),
                        "the day and the time, as in 'every day at " + (dayPart == DayPart.MORNING ? "7am" : "6pm")
                                + "' or 'every Saturday at 02:00'");
            }
        }
    }

    /** {@code Twice a week} will do only beside the two days. */
    private void checkRuns() {
        if (steps != null && steps.runs() > 1 && steps.runs() != runsNamed(steps.unit())) {
            throw in.refuse(
                    start,
                    ErrorCode.TWO_MEANINGS,
                    in.quote(start) + " does not say when each run is",
                    steps.waysToSayTwice());
        }
    }

    private int runsNamed(ChronoUnit unit) {
        if (unit == ChronoUnit.DAYS || days == null) {
            return unit == ChronoUnit.DAYS ? times.listed.size() : 0;
        }
        return switch (unit) {
            case WEEKS -> Integer.bitCount(days.weekdays);
            case MONTHS -> days.daysOfMonth;
            // An n-th weekday falls on seven dates, and is one run.
            default ->
                existingDates().stream()
                        .mapToInt(dates -> dates.months().size()
                                * (dates.daysOfMonth().size() > 2
                                        ? 1
                                        : dates.daysOfMonth().size()))
                        .sum();
        };
    }

    /** Whether its days are known without a start. It throws if not even a start would tell them. */
    private boolean namesItsDays(boolean isInterval) {
        boolean daily = steps != null && steps.unit() == ChronoUnit.DAYS;
        if (days == null
                && !daily
                && (monthsNeedADay
                        || (months != 0 && steps != null && steps.count() == 1)
                        || (steps == null && !times.isSaid()))) {
            throw in.refuse(
                    start,
                    ErrorCode.TWO_MEANINGS,
                    in.quote(start) + " does not say on which days",
                    "'every day' or a day such as 'on the 1st' beside it");
        } else if (steps == null) {
            return true;
        }
        boolean named = steps.count() == 1
                && switch (steps.unit()) {
                    case DAYS -> true;
                    case WEEKS -> days != null && days.daysOfMonth == 0;
                    case MONTHS -> days != null && days.weekdays == 0;
                    default -> days != null && (months != 0 || (!days.monthly && days.weekdays == 0));
                };
        if (!named && !isInterval) {
            throw conflict(
                    "its step and its days do not go together",
                    "'weekly on Monday', 'monthly on the 15th', 'on the 15th of January, April, July and October', or a step that counts from its start, as 'every 3 months starting 2027-01-15'");
        }
        return named;
    }

    private List<MaskPattern> existingDates() {
        List<MaskPattern> dates = new ArrayList<>();
        for (MaskPattern named : days == null ? List.of(MaskPattern.onDays(DayRule.EVERY_DAY)) : days.dates) {
            MaskPattern limited = named.withDates(
                    named.days(),
                    named.monthMask() & (months == 0 ? -1 : months),
                    years == null ? named.years() : named.years().and(years));
            if (!limited.isEmpty()) {
                dates.addAll(Patterns.minus(List.of(limited), leftOut));
            }
        }
        if (dates.isEmpty()) {
            throw in.refuse(start, ErrorCode.BAD_DATE, "no date fits all of " + in.quote(start), null);
        }
        return dates;
    }

    private List<MaskPattern> product(List<MaskPattern> timesOfDay) {
        List<MaskPattern> dates = existingDates();
        if ((long) dates.size() * timesOfDay.size() > MOST_PATTERNS) {
            throw in.refuse(
                    start,
                    ErrorCode.TOO_LONG,
                    "it has too many unlike times and dates",
                    "what " + MOST_PATTERNS + " cron expressions can hold");
        }
        List<MaskPattern> patterns = new ArrayList<>();
        for (MaskPattern date : dates) {
            timesOfDay.forEach(time -> patterns.add(time.withDates(date.days(), date.monthMask(), date.years())));
        }
        return patterns;
    }

    private Refusal conflict(String problem, @Nullable String allowed) {
        return in.refuse(
                start, ErrorCode.CONFLICTING_PHRASES, in.quote(start) + " is no schedule: " + problem, allowed);
    }

    private void requireUnsaid(int mark, boolean said, String what) {
        if (said) {
            throw in.refuse(
                    mark,
                    ErrorCode.CONFLICTING_PHRASES,
                    in.quote(mark) + " gives the " + what + " a second time",
                    "one list with 'and'; or two schedules with 'or' between them");
        }
    }
}
