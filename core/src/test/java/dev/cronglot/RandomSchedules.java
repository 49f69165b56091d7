package dev.cronglot;

import static java.time.temporal.ChronoUnit.DAYS;

import dev.cronglot.text.Prose;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Nested schedules of every kind, each with its firings in a window. Those are listed by brute force with {@code java.time}
 * alone, apart from the firings of an expression, which other tests hold against their own reference.
 */
public final class RandomSchedules {
    /** A schedule, its firings, and its runs by the wall times that it names, which are what a move keeps. */
    public record Case(Schedule schedule, NavigableSet<Instant> firings, List<Due> due) {}

    /** A run's wall time, and the instant that bounds are held against. */
    public record Due(LocalDateTime time, Instant instant) {}

    /** With gaps and overlaps at midnight, of half an hour and of a whole day. */
    private static final List<String> CHANGES = List.of(
            "2027-03-28 Europe/Paris",
            "2027-10-31 Europe/Paris",
            "2027-11-07 America/New_York",
            "2027-03-14 America/Havana",
            "2027-11-07 America/Havana",
            "2027-03-27 America/Nuuk",
            "2018-02-17 America/Sao_Paulo",
            "2027-10-03 Australia/Lord_Howe",
            "2027-04-04 Australia/Lord_Howe",
            "2011-12-30 Pacific/Apia",
            "2028-02-29 UTC");

    private static final List<String> PATTERNS = List.of(
            "unix(30 2 * * *)",
            "quartz(0 30 0-3 * * ?)",
            "spring(0 */20 1,2,23 * * *)",
            "aws(15 0,2 ? * SAT,SUN *)",
            "airflow(15 2 * * *)",
            "every 90 minutes",
            "every 50 minutes from 11pm to 4am on weekends",
            "at 0, 2:15 and 23:30",
            "every 2 hours on Friday",
            "on the last day of every month at 2:30",
            "every Sunday at 2:30 with second-pass rule",
            "jenkins(\"H 2 * * *\\n5 H * * 0\") for job \"a \\\"b\\\"\"");

    /** Each move can reach this many days, so the window has margins for three. */
    private static final int REACH = 12;

    private final Random random;
    private final ZoneId zone;
    private final LocalDate middle;

    /** The firings are complete between these. */
    public final Instant from;

    public final Instant to;

    public RandomSchedules(Random random) {
        String[] change = CHANGES.get(random.nextInt(CHANGES.size())).split(" ", -1);
        this.random = random;
        this.middle = LocalDate.parse(change[0]);
        this.zone = ZoneId.of(change[1]);
        this.from = midnight(-8);
        this.to = midnight(8);
    }

    private Instant midnight(int days) {
        return middle.plusDays(days).atStartOfDay(zone).toInstant();
    }

    public Case next(int depth) {
        return switch (depth == 0 ? random.nextInt(3) : random.nextInt(8)) {
            case 0 -> pattern(false);
            case 1 -> elapsed();
            case 2 -> byCalendar();
            case 3 -> union(next(depth - 1), pattern(true));
            case 4 -> union(next(depth - 1), next(depth - 1));
            case 5 -> bounded(next(depth - 1));
            default -> excepted(next(depth - 1));
        };
    }

    public Instant instant() {
        return from.plusSeconds(random.nextInt(16 * 96) * 900L + (random.nextInt(4) == 0 ? random.nextInt(3) - 1 : 0));
    }

    private NavigableSet<Instant> inWindow(Stream<Instant> firings) {
        Instant first = midnight(-8 - 3 * REACH);
        Instant last = midnight(8 + 3 * REACH);
        return firings.takeWhile(last::isAfter).filter(first::isBefore).collect(Collectors.toCollection(TreeSet::new));
    }

    private NavigableSet<Instant> searched(Schedule schedule) {
        return inWindow(Stream.iterate(
                midnight(-9 - 3 * REACH), time -> schedule.next(time).orElseThrow()));
    }

    private static List<Due> asShown(Set<Instant> firings, ZoneId zone) {
        return firings.stream()
                .map(time -> new Due(LocalDateTime.ofInstant(time, zone), time))
                .toList();
    }

    private static List<Due> asNamed(Stream<LocalDateTime> times, ZoneId zone) {
        return times.map(time -> new Due(time, place(time, zone))).toList();
    }

    private Case pattern(boolean mayBeElsewhere) {
        ZoneId own = mayBeElsewhere && random.nextInt(6) == 0 ? ZoneId.of("Asia/Kolkata") : zone;
        String text = PATTERNS.get(random.nextInt(PATTERNS.size()));
        Schedule schedule = Schedule.parse(text, own);
        Stream<LocalDateTime> named = searched(Schedule.parse(text, ZoneOffset.UTC)).stream()
                .map(time -> LocalDateTime.ofInstant(time, ZoneOffset.UTC));
        return new Case(schedule, searched(schedule), asNamed(named, own));
    }

    private Case elapsed() {
        Duration gap = Duration.ofSeconds(new int[] {2700, 3600, 7 * 3600, 86_400, 100_000, 4321}[random.nextInt(6)]);
        Instant start = instant().minus(random.nextBoolean() ? 0 : 60, DAYS);
        NavigableSet<Instant> firings = inWindow(Stream.iterate(start, time -> time.plus(gap)));
        return new Case(Schedule.every(gap, start.atZone(zone)), firings, asShown(firings, zone));
    }

    private Case byCalendar() {
        LocalDate start = middle.minusDays(random.nextBoolean() ? random.nextInt(800) : random.nextInt(10) - 3);
        LocalTime startTime = LocalTime.of(random.nextInt(4), 15);
        List<LocalTime> times = Stream.of("00:00", "00:30", "02:00", "02:15", "03:00", "23:30")
                .filter(time -> random.nextInt(3) == 0)
                .map(LocalTime::parse)
                .toList();
        int count = 1 + random.nextInt(3);
        Set<DayOfWeek> weekdays = EnumSet.of(DayOfWeek.SUNDAY, DayOfWeek.of(1 + random.nextInt(7)));
        int unit = random.nextInt(4);
        Predicate<LocalDate> isStep = date -> switch (unit) {
            case 0, 1 -> DAYS.between(start, date) % count == 0;
            case 2 ->
                weekdays.contains(date.getDayOfWeek())
                        && DAYS.between(start.with(DayOfWeek.MONDAY), date) / 7 % count == 0;
            default ->
                IntStream.range(0, 30)
                        .anyMatch(step -> start.plusMonths((long) step * count).equals(date));
        };
        String text = "every " + count
                + (unit < 2
                        ? " days"
                        : unit == 3
                                ? " months"
                                : " weeks on "
                                        + Prose.list(weekdays.stream()
                                                .map(Prose::name)
                                                .toList()))
                + (times.isEmpty()
                        ? ""
                        : " at "
                                + Prose.list(
                                        times.stream().map(LocalTime::toString).toList()))
                + " starting " + start.atTime(startTime);
        List<Due> due = asNamed(
                start.datesUntil(middle.plusDays(60))
                        .filter(isStep)
                        .flatMap(date -> (times.isEmpty() ? List.of(startTime) : times)
                                .stream().map(date::atTime))
                        .filter(time -> !time.isBefore(start.atTime(startTime))),
                zone);
        return new Case(Schedule.parse(text, zone), inWindow(due.stream().map(Due::instant)), due);
    }

    /** At a gap's end, or in the first pass. */
    private static Instant place(LocalDateTime time, ZoneId zone) {
        ZoneOffsetTransition change = zone.getRules().getTransition(time);
        return change != null && change.isGap()
                ? change.getInstant()
                : time.atZone(zone).toInstant();
    }

    private static Case union(Case first, Case second) {
        NavigableSet<Instant> firings = new TreeSet<>(first.firings);
        firings.addAll(second.firings);
        ZoneId zone = first.schedule.zone();
        List<Due> others = second.schedule.zone().equals(zone) ? second.due : asShown(second.firings, zone);
        return new Case(
                first.schedule.or(second.schedule),
                firings,
                Stream.concat(first.due.stream(), others.stream()).toList());
    }

    /** A lower bound lies before the middle and an upper one after it, so that bounds on bounds leave some time. */
    private Case bounded(Case inner) {
        Instant bound = instant();
        return bound.isBefore(midnight(0).plusSeconds(7200))
                ? new Case(
                        inner.schedule.from(bound),
                        new TreeSet<>(inner.firings.tailSet(bound, true)),
                        inner.due.stream()
                                .filter(due -> !due.instant.isBefore(bound))
                                .toList())
                : new Case(
                        inner.schedule.until(bound),
                        new TreeSet<>(inner.firings.headSet(bound, true)),
                        inner.due.stream()
                                .filter(due -> !due.instant.isAfter(bound))
                                .toList());
    }

    /** A run that a gap puts past midnight is one of the next day's. */
    private static List<Due> byTheDayOfFiring(Case inner, ZoneId zone) {
        Predicate<LocalDateTime> isPutPastMidnight =
                time -> LocalDate.ofInstant(place(time, zone), zone).isAfter(time.toLocalDate());
        return Stream.concat(
                        inner.due.stream().filter(due -> !isPutPastMidnight.test(due.time)),
                        asShown(inner.firings, zone).stream()
                                .filter(due -> isPutPastMidnight.test(
                                        due.time.toLocalDate().atStartOfDay().minusSeconds(1))))
                .toList();
    }

    private Case excepted(Case inner) {
        LocalDate first = middle.plusDays(random.nextInt(10) - 6);
        LocalDate last = first.plusDays(random.nextInt(4));
        Set<DayOfWeek> weekdays = random.nextBoolean()
                ? Set.of(DayOfWeek.SATURDAY, DayOfWeek.SUNDAY)
                : Set.of(DayOfWeek.of(1 + random.nextInt(7)));
        DaysOff days = weekdays.size() == 2
                ? DaysOff.weekends()
                : DaysOff.every(weekdays.iterator().next());
        Predicate<LocalDate> isOff =
                date -> weekdays.contains(date.getDayOfWeek()) || !(date.isBefore(first) || date.isAfter(last));
        int move = random.nextInt(3) - 1;
        ZoneId own = inner.schedule.zone();
        NavigableSet<Instant> firings = new TreeSet<>(inner.firings);
        firings.removeIf(firing -> isOff.test(LocalDate.ofInstant(firing, own)));
        List<Due> kept = new ArrayList<>();
        inner.due.stream().filter(due -> !isOff.test(due.time.toLocalDate())).forEach(kept::add);
        for (Due due : byTheDayOfFiring(inner, own)) {
            if (isOff.test(due.time.toLocalDate()) && move != 0) {
                LocalDateTime time = Stream.iterate(due.time, later -> later.plusDays(move))
                        .filter(moved -> !isOff.test(moved.toLocalDate()))
                        .findFirst()
                        .orElseThrow();
                kept.add(new Due(time, place(time, own)));
                firings.add(place(time, own));
            }
        }
        DaysOff all = days.and(DaysOff.between(first, last));
        Schedule schedule = inner.schedule;
        return new Case(
                move == 0
                        ? schedule.except(all)
                        : move < 0 ? schedule.movedEarlierFrom(all) : schedule.movedLaterFrom(all),
                firings,
                kept);
    }
}
