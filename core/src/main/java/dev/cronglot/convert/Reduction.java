package dev.cronglot.convert;

import static dev.cronglot.internal.schedule.AbstractSchedule.DAY;

import dev.cronglot.calendar.Years;
import dev.cronglot.internal.pattern.DayRule;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.schedule.AbstractSchedule;
import dev.cronglot.internal.schedule.Bounded;
import dev.cronglot.internal.schedule.CalendarInterval;
import dev.cronglot.internal.schedule.DaySet;
import dev.cronglot.internal.schedule.ElapsedInterval;
import dev.cronglot.internal.schedule.Excepted;
import dev.cronglot.internal.schedule.PatternSchedule;
import dev.cronglot.internal.schedule.Union;
import dev.cronglot.internal.schedule.UsersSchedule;
import dev.cronglot.internal.search.Direction;
import dev.cronglot.internal.search.Patterns;
import dev.cronglot.internal.search.WallClock;
import dev.cronglot.internal.search.WallSearch;
import dev.cronglot.internal.search.ZoneSearch;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;

/** Finds the patterns that have exactly a schedule's firings from some instant on, or says why there are none. */
final class Reduction {
    /** More than any target would take, and few enough to work with quickly. */
    private static final int MOST_PATTERNS = 200;

    private final ZoneId zone;
    private final long from;

    Reduction(ZoneId zone, long from) {
        this.zone = zone;
        this.from = from;
    }

    /** At least one part, each with its rule for clock changes. */
    List<PatternSchedule> of(AbstractSchedule schedule) throws Loss {
        if (!schedule.zone().normalized().equals(zone.normalized())) {
            throw new Loss("its parts run in different zones, " + zone + " and " + schedule.zone()
                    + "; convert each by itself");
        }
        return switch (schedule) {
            case PatternSchedule plain -> List.of(plain);
            case Union union -> ofMembers(union);
            case Bounded bounded -> between(of(bounded.inner), bounded.first, bounded.last);
            case ElapsedInterval interval ->
                between(List.of(IntervalPatterns.of(interval, from)), interval.start, AbstractSchedule.LATEST);
            case CalendarInterval interval ->
                between(
                        List.of(IntervalPatterns.of(interval)),
                        WallClock.instant(zone, interval.start),
                        AbstractSchedule.LATEST);
            case Excepted excepted -> excepted(excepted);
            case UsersSchedule _ -> throw new Loss("it has a part of a kind that is not built in");
        };
    }

    private List<PatternSchedule> ofMembers(Union union) throws Loss {
        List<PatternSchedule> parts = new ArrayList<>();
        for (AbstractSchedule member : union.members) {
            parts.addAll(of(member));
        }
        return parts;
    }

    private List<PatternSchedule> between(List<PatternSchedule> parts, long first, long last) throws Loss {
        List<PatternSchedule> kept = new ArrayList<>();
        for (PatternSchedule part : parts) {
            // A start that holds back no firing to come needs no saying.
            boolean started =
                    first <= from || part.count(Instant.ofEpochSecond(from), Instant.ofEpochSecond(first)) == 0;
            boolean endless = last == AbstractSchedule.LATEST;
            if ((!started && !ZoneSearch.isCalm(zone, first)) || (!endless && !ZoneSearch.isCalm(zone, last))) {
                throw new Loss("it starts or ends during a clock change");
            }
            long firstWall = started ? startOfYear(from) : WallClock.reading(zone, first);
            kept.add(
                    started && endless
                            ? part
                            : with(
                                    part,
                                    Patterns.and(part.patterns(), range(firstWall, WallClock.reading(zone, last)))));
        }
        return kept;
    }

    private List<PatternSchedule> excepted(Excepted excepted) throws Loss {
        DaySet days = excepted.days;
        if (!days.holidays.isEmpty()) {
            throw new Loss("no cron expression can follow the holidays of "
                    + days.holidays.getFirst().region());
        }
        Direction move = excepted.move();
        List<MaskPattern> off = new ArrayList<>();
        days.patterns.forEach(pattern -> off.add(pattern.withTimes(-1, -1, -1)));
        for (DaySet.Dates dates : days.dates) {
            long last = dates.last().toEpochDay() * DAY + DAY - 1;
            if (move != null || last >= WallClock.reading(zone, from)) {
                off.addAll(range(dates.first().toEpochDay() * DAY, last));
            }
        }
        if (off.size() > MOST_PATTERNS) {
            throw tooMany();
        }
        // A run from before the first instant that matters can be moved to after it.
        Reduction inner =
                move == null ? this : new Reduction(zone, Math.max(AbstractSchedule.EARLIEST, from - 7 * DAY));
        List<PatternSchedule> kept = new ArrayList<>();
        for (PatternSchedule part : inner.of(excepted.inner)) {
            List<MaskPattern> left = part.patterns();
            for (int i = 0; move == null && i < off.size(); i++) {
                left = with(part, Patterns.minus(left, off.subList(i, i + 1))).patterns();
            }
            kept.add(with(part, move == null ? left : MovedDays.of(left, off, move)));
        }
        return kept;
    }

    private PatternSchedule with(PatternSchedule part, List<MaskPattern> patterns) throws Loss {
        if (patterns.size() > MOST_PATTERNS) {
            throw tooMany();
        }
        List<MaskPattern> merged = new ArrayList<>();
        patterns.forEach(pattern -> Merge.into(merged, pattern));
        return PatternSchedule.of(merged, zone, part.rule());
    }

    private static Loss tooMany() {
        return new Loss("it would take over " + MOST_PATTERNS + " expressions");
    }

    private long startOfYear(long instant) {
        return wall(WallClock.reading(zone, instant))
                        .toLocalDate()
                        .withDayOfYear(1)
                        .toEpochDay()
                * DAY;
    }

    /** All wall times from one to another, both included. */
    private static List<MaskPattern> range(long first, long last) {
        return Patterns.minus(before(last + 1), before(first));
    }

    /** Like the digits of a number: the earlier years, then the earlier months of its year, and so on down. */
    private static List<MaskPattern> before(long wall) {
        if (wall > WallSearch.LAST) {
            return List.of(MaskPattern.daily(-1, -1, -1));
        }
        LocalDateTime time = wall(wall);
        Years year = Years.range(time.getYear(), time.getYear(), 1);
        int month = 1 << time.getMonthValue();
        int date = 1 << time.getDayOfMonth();
        DayRule day = DayRule.of(date, DayRule.ALL_WEEKDAYS);
        int hour = 1 << time.getHour();
        long minute = 1L << time.getMinute();
        return List.of(
                MaskPattern.of(
                        -1,
                        -1,
                        -1,
                        DayRule.EVERY_DAY,
                        -1,
                        Years.range(Years.MIN, time.getYear(), 1).minus(year)),
                MaskPattern.of(-1, -1, -1, DayRule.EVERY_DAY, month - 1, year),
                MaskPattern.of(
                        -1, -1, -1, DayRule.of((date - 1) & DayRule.ALL_DAYS, DayRule.ALL_WEEKDAYS), month, year),
                MaskPattern.of(-1, -1, hour - 1, day, month, year),
                MaskPattern.of(-1, minute - 1, hour, day, month, year),
                MaskPattern.of((1L << time.getSecond()) - 1, minute, hour, day, month, year));
    }

    private static LocalDateTime wall(long wall) {
        return LocalDateTime.ofEpochSecond(Math.max(wall, WallSearch.FIRST), 0, ZoneOffset.UTC);
    }
}
