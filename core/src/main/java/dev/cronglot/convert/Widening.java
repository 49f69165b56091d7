package dev.cronglot.convert;

import dev.cronglot.Cron;
import dev.cronglot.calendar.Field;
import dev.cronglot.calendar.Years;
import dev.cronglot.internal.parser.Masks;
import dev.cronglot.internal.pattern.DayRule;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.search.DayItem;
import dev.cronglot.internal.search.Patterns;
import dev.cronglot.syntax.FieldSyntax;
import dev.cronglot.syntax.Grammar;
import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Adds times to a schedule, as few as it can, until the target can say it. */
final class Widening {
    private static final int FIRST_OF_MONTH = 1 << 1;
    private static final int SUNDAY = 1 << DayOfWeek.SUNDAY.ordinal();

    private final Grammar target;
    private final Function<List<MaskPattern>, List<Cron>> writer;

    /** The writer gives the target's expressions for some patterns, or none if it has no way to say them. */
    Widening(Grammar target, Function<List<MaskPattern>, List<Cron>> writer) {
        this.target = target;
        this.writer = writer;
    }

    /** Expressions that hold all the wanted times and share none with each other; none if the target has no such. */
    List<Cron> cover(List<MaskPattern> wanted) {
        List<MaskPattern> parts = new ArrayList<>();
        wanted.forEach(pattern -> Merge.into(parts, pattern));
        while (parts.size() > Expressions.MOST) {
            joinClosest(parts);
        }
        while (!parts.isEmpty()) {
            List<MaskPattern> widened = new ArrayList<>();
            for (MaskPattern part : parts) {
                widen(part).or(() -> widen(withinRanges(part))).ifPresent(wider -> Merge.into(widened, wider));
            }
            List<Cron> written = write(widened, wanted);
            if (!written.isEmpty() || parts.size() == 1) {
                return written;
            }
            joinClosest(parts);
        }
        return List.of();
    }

    /** The pattern in other years if that is enough, or else the tightest single expression that holds it. */
    private Optional<MaskPattern> widen(MaskPattern pattern) {
        int months = monthsThatFire(pattern);
        for (Years years : List.of(pattern.years(), Years.ALL)) {
            MaskPattern sameDays = pattern.withDates(pattern.days(), pattern.monthMask(), years);
            if (!write(List.of(sameDays), List.of(pattern)).isEmpty()) {
                return Optional.of(sameDays);
            }
            List<MaskPattern> wider = new ArrayList<>();
            widerDays(pattern).forEach(days -> wider.add(pattern.withDates(days, months, years)));
            wider.sort(Comparator.comparingLong(Widening::size));
            for (MaskPattern candidate : wider) {
                if (write(List.of(candidate), List.of(pattern)).size() == 1) {
                    return Optional.of(candidate);
                }
            }
        }
        return Optional.empty();
    }

    /** A dialect may limit the values that can be written in a field, and then only a star holds the others. */
    private MaskPattern withinRanges(MaskPattern pattern) {
        return MaskPattern.of(
                writable(Field.SECOND, pattern.secondMask()),
                writable(Field.MINUTE, pattern.minuteMask()),
                (int) writable(Field.HOUR, pattern.hourMask()),
                pattern.days(),
                (int) writable(Field.MONTH, pattern.monthMask()),
                pattern.years());
    }

    private long writable(Field field, long values) {
        FieldSyntax syntax = target.field(field);
        return (values & ~Masks.range(syntax, syntax.lowest(), syntax.highest(), 1)) == 0
                ? values
                : Masks.range(syntax, syntax.min(), syntax.max(), 1);
    }

    /** The rules that two day fields might say and that hold the pattern's days, from the plainest. */
    private static List<DayRule> widerDays(MaskPattern pattern) {
        int dates = dates(pattern);
        int weekdays = 0;
        int wholeWeekdays = 0;
        for (DayOfWeek weekday : pattern.daysOfWeek()) {
            int bit = 1 << weekday.ordinal();
            weekdays |= bit;
            wholeWeekdays |= DayRule.of(DayRule.ALL_DAYS, bit).containedIn(pattern.days()) ? bit : 0;
        }
        DayRule weekly = DayRule.of(DayRule.ALL_DAYS, wholeWeekdays);
        List<DayRule> rules = new ArrayList<>(List.of(
                DayRule.of(dates, DayRule.ALL_WEEKDAYS),
                DayRule.of(DayRule.ALL_DAYS, weekdays),
                DayRule.of(dates, weekdays),
                DayRule.of(dates(without(pattern, weekly)), DayRule.ALL_WEEKDAYS)
                        .or(weekly),
                // Linux cron requires both fields only if one starts with a star, which brings in its first value.
                DayRule.of(dates | FIRST_OF_MONTH, weekdays),
                DayRule.of(dates, weekdays | SUNDAY)));
        for (DayItem item : DayItem.ALL) {
            if (!item.isPlain() && without(pattern, item.rule()).isEmpty()) {
                rules.add(item.rule());
            }
        }
        return rules;
    }

    private static MaskPattern without(MaskPattern pattern, DayRule days) {
        return pattern.withDates(pattern.days().minus(days), pattern.monthMask(), pattern.years());
    }

    private static int dates(MaskPattern pattern) {
        return pattern.daysOfMonth().stream().mapToInt(day -> 1 << day).sum();
    }

    private static int monthsThatFire(MaskPattern pattern) {
        return pattern.months().stream()
                .mapToInt(month -> 1 << month.getValue())
                .filter(month -> !pattern.withDates(pattern.days(), month, pattern.years())
                        .isEmpty())
                .sum();
    }

    /** Replaces the two patterns whose hull adds the fewest times by that hull. */
    private static void joinClosest(List<MaskPattern> parts) {
        long[] sizes = parts.stream().mapToLong(Widening::size).toArray();
        long least = Long.MAX_VALUE;
        int kept = 0;
        int dropped = 1;
        for (int second = 1; second < parts.size(); second++) {
            for (int first = 0; first < second; first++) {
                long added = size(Merge.hull(parts.get(first), parts.get(second))) - sizes[first] - sizes[second];
                if (added < least) {
                    least = added;
                    kept = first;
                    dropped = second;
                }
            }
        }
        parts.set(kept, Merge.hull(parts.get(kept), parts.remove(dropped)));
    }

    /** How often it fires in the 28 years that give each month every first weekday, were it to fire in all of them. */
    private static long size(MaskPattern pattern) {
        long days = 0;
        for (int shape = 0; shape < DayRule.SHAPES; shape++) {
            int length = DayRule.length(shape);
            int yearsInFour = length == 28 ? 3 : length == 29 ? 1 : 4;
            days += (long) yearsInFour
                    * Integer.bitCount(pattern.monthMask() & DayRule.monthsOfLength(length))
                    * Integer.bitCount(pattern.days().mask(shape));
        }
        return days * pattern.timesPerDay();
    }

    /** The expressions, if as parsed back they hold the wanted times and would never start a job twice at once. */
    private List<Cron> write(List<MaskPattern> patterns, List<MaskPattern> wanted) {
        List<Cron> written = writer.apply(patterns);
        boolean holds = Patterns.minus(wanted, Expressions.patterns(written)).isEmpty();
        return holds && Expressions.sharedTimes(written).isEmpty() ? written : List.of();
    }
}
