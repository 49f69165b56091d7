package dev.cronglot.internal.search;

import static dev.cronglot.internal.search.Months.DAY;
import static dev.cronglot.internal.search.Months.HOUR;
import static dev.cronglot.internal.search.Months.MINUTE;

import dev.cronglot.calendar.DstRule;
import dev.cronglot.internal.pattern.MaskPattern;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The search from one {@code ZonedDateTime} to another. It converts by the table of months, as the JDK's arithmetic would take longer than the search. */
public final class DateTimeSearch {
    // These years lie in the table of months.
    private static final int FIRST_TABLED_YEAR = 1900;
    private static final int LAST_TABLED_YEAR = 2200;

    private DateTimeSearch() {}

    /** The nearest firing strictly past this time, in its zone. The patterns are read there too, unless they have their own. */
    public static Optional<ZonedDateTime> seek(
            MaskPattern[] patterns, @Nullable ZoneId own, DstRule rule, ZonedDateTime start, Direction direction) {
        long from = ZoneSearch.clamp(second(start) + direction.either(1, start.getNano() == 0 ? -1 : 0));
        ZoneId zone = start.getZone();
        Span span = Span.at(own == null ? zone : own, from);
        long found = ZoneSearch.seek(patterns, rule, span, from, direction);
        if (found == WallSearch.NONE) {
            return Optional.empty();
        }
        return Optional.of(zoned(
                found, zone, own == null && found >= span.start && found < span.end ? span : Span.at(zone, found)));
    }

    private static long second(ZonedDateTime time) {
        if (time.getYear() < FIRST_TABLED_YEAR || time.getYear() > LAST_TABLED_YEAR) {
            return time.toEpochSecond();
        }
        int month = Months.january(time.getYear()) + time.getMonthValue() - 1;
        long day = Months.firstDayInCycle(Months.tabled(month)) + time.getDayOfMonth() - 1L;
        return Months.ORIGIN
                + day * DAY
                + time.toLocalTime().toSecondOfDay()
                - time.getOffset().getTotalSeconds();
    }

    private static ZonedDateTime zoned(long second, ZoneId zone, Span span) {
        long moment = second + span.offset - Months.ORIGIN;
        if (moment < Months.MARGIN || moment >= (long) Months.CYCLE_DAYS * DAY) {
            return ZonedDateTime.ofLocal(
                    LocalDateTime.ofEpochSecond(second, 0, span.zoneOffset), zone, span.zoneOffset);
        }
        int day = (int) (moment / DAY);
        int time = (int) moment - day * DAY;
        int month = Months.pairAround(day, Direction.FORWARD);
        // The sign bit adds one, without a branch, if the day lies in the second month of the pair.
        month += (Months.firstDayInCycle(Months.tabled(month + 1)) - day - 1) >>> Months.SIGN_BIT;
        int entry = Months.tabled(month);
        LocalDate date =
                LocalDate.of(Months.year(month), Months.monthOfYear(entry), day - Months.firstDayInCycle(entry) + 1);
        return ZonedDateTime.ofLocal(
                LocalDateTime.of(date, LocalTime.of(time / HOUR, time / MINUTE % 60, time % MINUTE)),
                zone,
                span.zoneOffset);
    }
}
