package dev.cronglot.search;

import dev.cronglot.calendar.CronPattern;
import dev.cronglot.calendar.DayRule;
import dev.cronglot.calendar.Years;

/** The search without a zone. A wall time is the epoch second that the same reading would have in UTC. */
public final class WallSearch {
    /** The answer when there is no time. */
    public static final long NONE = Long.MIN_VALUE;

    /** 0001-01-01T00:00:00. */
    public static final long FIRST = -62_135_596_800L;

    /** 9999-12-31T23:59:59. */
    public static final long LAST = 253_402_300_799L;

    static final int DAY = 86_400;
    static final long ORIGIN = (long) Months.EPOCH_DAY * DAY;

    // Marks a distance as void: it exceeds any distance inside two months.
    private static final int VOID = 23;

    private WallSearch() {}

    /** The nearest time of any of the patterns, {@code from} included, or {@link #NONE}. */
    public static long seek(CronPattern[] patterns, long from, Direction direction) {
        long nearest = NONE;
        for (CronPattern pattern : patterns) {
            long found = seek(pattern, from, direction);
            if (nearest == NONE || (found != NONE && direction.signed(found - nearest) < 0)) {
                nearest = found;
            }
        }
        return nearest;
    }

    /**
     * The nearest time of the pattern, {@code from} included, or {@link #NONE}.
     *
     * <p>The answer is in this minute, in a later minute of this hour, in a later hour of this day or on a later day.
     * All four distances are computed and the least is taken, as start times make any branch here unpredictable.
     */
    public static long seek(CronPattern pattern, long from, Direction direction) {
        if (from < FIRST || from > LAST) {
            long edge = from < FIRST ? FIRST : LAST;
            return direction.signed(edge - from) > 0 ? seek(pattern, edge, direction) : NONE;
        }
        int day = (int) ((from + ORIGIN) / DAY);
        int time = (int) (from + ORIGIN - (long) day * DAY);
        int hour = time / 3600;
        int minute = time / 60 - hour * 60;
        int second = time - time / 60 * 60;

        long seconds = pattern.secondMask();
        long minutes = pattern.minuteMask();
        long hours = pattern.hourMask();
        int firstSecond = direction.first(seconds, 59);
        int firstOfHour = direction.first(minutes, 59) * 60 + firstSecond;
        int firstOfDay = direction.first(hours, 23) * 3600 + firstOfHour;

        int toSecond = direction.distance(seconds, second);
        int toMinute = direction.distancePast(minutes, minute);
        int toHour = direction.distancePast(hours, hour);
        int inMinute = toSecond + (((toSecond >> 6) | lacks(minutes, minute)) << VOID);
        int laterMinute = toMinute * 60 + firstSecond - direction.progress(second, 59) + ((toMinute >> 6) << VOID);
        int inHour = Math.min(inMinute, laterMinute) + (lacks(hours, hour) << VOID);
        int laterHour =
                toHour * 3600 + firstOfHour - direction.progress(time - hour * 3600, 3599) + ((toHour >> 6) << VOID);

        int month = Months.pairAround(day, direction);
        int entry = Months.entry(month, 0);
        long days = days(pattern, month, entry)
                | days(pattern, month + 1, Months.entry(month, 1)) << DayRule.length(Months.shape(entry));
        int position = day - Months.firstDay(month) + 1;
        int inDay = Math.min(inHour, laterHour) + (lacks(days, position) << VOID);
        int laterDay = direction.distancePast(days, position) * DAY + firstOfDay - direction.progress(time, DAY - 1);

        int distance = Math.min(inDay, laterDay);
        if (distance > (Direction.NO_BIT - 1) * DAY || pattern.isEmpty()) {
            return beyond(pattern, month + direction.progress(1, 1), firstOfDay, direction);
        }
        long found = from + direction.signed(distance);
        return found < FIRST || found > LAST ? NONE : found;
    }

    /** The first time in the months past this one. It has no horizon but the end of the years. */
    private static long beyond(CronPattern pattern, int month, int firstOfDay, Direction direction) {
        if (pattern.isEmpty()) {
            return NONE;
        }
        Years years = pattern.years();
        long threeYears = (pattern.monthMask() >> 1) * (1L | 1L << 12 | 1L << 24);
        while (true) {
            month += (int) direction.signed(direction.distancePast(threeYears, month % 12 + 12));
            int year = Months.year(month);
            if (!years.isAll() || year < Years.MIN || year > Years.MAX) {
                int allowed = direction == Direction.FORWARD ? years.ceiling(year) : years.floor(year);
                if (allowed == 0) {
                    return NONE;
                }
                if (allowed != year) {
                    month = Months.january(allowed) + direction.progress(-1, 11);
                    continue;
                }
            }
            long days = pattern.days().mask(Months.shape(Months.entry(month, 0))) >>> 1;
            if (days != 0) {
                long day = (long) Months.firstDay(month) + direction.progress(direction.first(days, 63), 63);
                return day * DAY + direction.progress(firstOfDay, DAY - 1) - ORIGIN;
            }
        }
    }

    /** The days that fire in a month, with bit 1 for the first. */
    static long days(CronPattern pattern, int month, int entry) {
        if (!pattern.years().isAll() && !pattern.years().contains(Months.year(month))) {
            return 0;
        }
        int included = -((pattern.monthMask() >> Months.monthOfYear(entry)) & 1);
        return Integer.toUnsignedLong(pattern.days().mask(Months.shape(entry)) & included);
    }

    private static int lacks(long mask, int position) {
        return (int) (~mask >>> position) & 1;
    }
}
