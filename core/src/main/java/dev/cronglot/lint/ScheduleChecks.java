package dev.cronglot.lint;

import dev.cronglot.ClockEffect;
import dev.cronglot.Schedule;
import dev.cronglot.SearchLimitException;
import dev.cronglot.internal.schedule.AbstractSchedule;
import dev.cronglot.internal.schedule.Bounded;
import dev.cronglot.internal.schedule.Excepted;
import dev.cronglot.internal.schedule.PatternSchedule;
import dev.cronglot.internal.schedule.Union;
import dev.cronglot.internal.search.ClockChanges;
import dev.cronglot.syntax.Code;
import dev.cronglot.text.Prose;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.YearMonth;
import java.time.zone.ZoneOffsetTransition;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The traps of a schedule's text as a whole. {@link Linter} adds those of each expression in it. */
final class ScheduleChecks {
    /** The traps of an expression that its clauses may lift, and that are looked for in the whole instead. */
    static final Set<Code> OF_THE_WHOLE =
            Set.of(Trap.NEVER_AGAIN, Trap.DST_SKIPPED, Trap.DST_MOVED, Trap.DST_REPEATED, Trap.DST_PAUSE);

    private static final Pattern BARE_HOURS = Pattern.compile(
            "(?i)\\b(?:from|between)\\s+0?(\\d{1,2})\\s*(?:to|and|until|till|-)\\s*(\\d)\\b(?![:.]|\\s*[ap]\\.?m)");
    private static final Pattern STARTING = Pattern.compile("(?i)\\b(?:starting|beginning)\\b");
    private static final Duration YEAR_AND_MONTH = Duration.ofDays(396);

    private final String text;
    private final Schedule schedule;
    private final Instant now;
    private final List<Finding> findings = new ArrayList<>();

    private ScheduleChecks(String text, Schedule schedule, Instant now) {
        this.text = text;
        this.schedule = schedule;
        this.now = now;
    }

    static List<Finding> check(String text, Schedule schedule, Instant now) {
        ScheduleChecks checks = new ScheduleChecks(text, schedule, now);
        try {
            checks.firesAgain();
            checks.clockChanges();
        } catch (SearchLimitException limit) {
            checks.report(Trap.NEVER_FIRES, Severity.ERROR, "no run was found, as " + limit.getMessage());
        }
        checks.english(AbstractSchedule.of(schedule));
        checks.nightWindows();
        return checks.findings;
    }

    private void firesAgain() {
        if (schedule.next(now).isEmpty()) {
            Instant last = schedule.previous(now.plusNanos(1)).orElse(null);
            report(
                    last == null ? Trap.NEVER_FIRES : Trap.NEVER_AGAIN,
                    Severity.ERROR,
                    last == null
                            ? "it never fires"
                            : "it never fires again: its last run was at "
                                    + Prose.time(LocalDateTime.ofInstant(last, schedule.zone())));
        }
    }

    private void clockChanges() {
        Set<ClockEffect> reported = EnumSet.noneOf(ClockEffect.class);
        for (ZoneOffsetTransition change = ClockChanges.next(schedule.zone(), now);
                change != null && change.getInstant().isBefore(now.plus(YEAR_AND_MONTH));
                change = ClockChanges.next(schedule.zone(), change.getInstant())) {
            schedule.firstRunAffectedBy(change)
                    .filter(run -> reported.add(run.effect()))
                    .flatMap(run -> ClockChecks.judge(
                            run, schedule.zone(), busyHours(run.time().toLocalDate())))
                    .ifPresent(verdict -> report(verdict.trap(), verdict.severity(), verdict.message()));
        }
    }

    /** In how many hours of this day it has a run, were the clocks not to change. */
    private int busyHours(LocalDate date) {
        Instant start = date.atStartOfDay(schedule.zone()).toInstant();
        long hours = IntStream.range(0, 25)
                .filter(hour ->
                        schedule.count(start.plus(Duration.ofHours(hour)), start.plus(Duration.ofHours(hour + 1))) > 0)
                .count();
        return hours >= 23 ? 24 : (int) hours;
    }

    /** An expression's own checks point at its terms. */
    private void english(AbstractSchedule part) {
        switch (part) {
            case Union union -> union.members.forEach(this::english);
            case Excepted excepted -> english(excepted.inner);
            case Bounded bounded -> {
                english(bounded.inner);
                if (bounded.inner instanceof PatternSchedule plain
                        && plain.asCron().isEmpty()
                        && bounded.first != AbstractSchedule.EARLIEST) {
                    start(plain, Instant.ofEpochSecond(bounded.first));
                }
            }
            case PatternSchedule plain when plain.asCron().isEmpty() -> missingDays(plain);
            default -> {}
        }
    }

    /** A start sets the times of an interval, so people expect that of any schedule. */
    private void start(PatternSchedule plain, Instant start) {
        LocalDateTime time = LocalDateTime.ofInstant(start, plain.zone());
        boolean hasATime =
                !time.toLocalDate().atStartOfDay(plain.zone()).toInstant().equals(start);
        if (hasATime && STARTING.matcher(text).find() && !runsAt(plain, time.toLocalTime())) {
            Instant first = plain.next(start.minusSeconds(1)).orElse(start);
            report(
                    Trap.START_IS_NO_RUN,
                    Severity.WARNING,
                    "this is no interval, so its start " + Prose.time(time)
                            + " is only a bound, and the first run is at "
                            + Prose.time(LocalDateTime.ofInstant(first, plain.zone()))
                            + "; give the time with 'at' or a window, or write 'from' for a bound");
        }
    }

    private static boolean runsAt(PatternSchedule plain, LocalTime time) {
        return plain.patterns().stream()
                .anyMatch(pattern -> pattern.hours().contains(time.getHour())
                        && pattern.minutes().contains(time.getMinute()));
    }

    private void missingDays(PatternSchedule plain) {
        YearMonth thisMonth = YearMonth.from(now.atZone(schedule.zone()));
        plain.patterns().stream()
                .filter(pattern -> pattern.months().size() > 1
                        && pattern.daysOfMonth().stream().allMatch(day -> day > 28))
                .flatMap(pattern -> Stream.iterate(thisMonth, month -> month.plusMonths(1))
                        .limit(24)
                        .filter(month -> pattern.months().contains(month.getMonth())
                                && pattern.years().contains(month.getYear())
                                && pattern.daysIn(month).isEmpty()))
                .findFirst()
                .ifPresent(month -> report(
                        Trap.MISSING_DAY,
                        Severity.WARNING,
                        "some months have no such day, as " + Prose.name(month.getMonth()) + " " + month.getYear()
                                + "; 'on the last day' comes in every month"));
    }

    private void nightWindows() {
        for (Matcher window = BARE_HOURS.matcher(text); window.find(); ) {
            int first = Integer.parseInt(window.group(1));
            int last = Integer.parseInt(window.group(2));
            if (first > last && last > 0 && first <= 12 && !text.startsWith(" days", window.end())) {
                String message = "an hour without pm is on the 24-hour clock, so " + Prose.quote(window.group())
                        + " runs through the night, until 0" + last + ":00";
                String fix = text.substring(0, window.end()) + "pm" + text.substring(window.end());
                findings.add(new Finding(
                        Trap.NIGHT_WINDOW, Severity.WARNING, message, window.start(), window.end(), Optional.of(fix)));
            }
        }
    }

    private void report(Trap trap, Severity severity, String message) {
        findings.add(new Finding(trap, severity, message, 0, text.length(), Optional.empty()));
    }
}
