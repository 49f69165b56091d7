package dev.cronglot.internal.schedule;

import dev.cronglot.Holidays;
import dev.cronglot.SearchLimitException;
import dev.cronglot.calendar.Years;
import dev.cronglot.internal.pattern.DayRule;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.search.Direction;
import dev.cronglot.internal.search.Patterns;
import dev.cronglot.internal.search.WallSearch;
import java.time.LocalDate;
import java.time.Year;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The days that a schedule excepts, as epoch days. It is immutable, but for a cache. */
public final class DaySet {
    /** The dates from {@code first} to {@code last}, both included. */
    public record Dates(LocalDate first, LocalDate last) {}

    /** Which of the 64 days from {@code index * 64} on are in the set. */
    private record Block(long index, long days) {}

    public static final MaskPattern WEEKENDS = MaskPattern.onDays(DayRule.of(DayRule.ALL_DAYS, 0b110_0000));

    /** The days after which a search that meets only excepted ones gives up: a hundred years. */
    static final int SEARCH_LIMIT = 36_525;

    private static final int DAY = AbstractSchedule.DAY;
    private static final int BLOCK_BITS = 6;

    /** In order, with a day or more between any two. */
    public final List<Dates> dates;

    /** Days that come again, as patterns at midnight. */
    public final List<MaskPattern> patterns;

    public final List<Holidays> holidays;

    private final long[] firstDays;

    // Eleven years' worth. A race only works a block out again, since its fields are final.
    private final @Nullable Block[] cache = new Block[64];

    public DaySet(List<Dates> dates, List<MaskPattern> patterns, List<Holidays> holidays) {
        this.dates = joined(dates);
        this.patterns = patterns.size() < 2 ? List.copyOf(patterns) : List.copyOf(new LinkedHashSet<>(patterns));
        this.holidays = List.copyOf(holidays.stream()
                .collect(Collectors.toMap(
                        DaySet::identity, source -> source, (first, second) -> first, LinkedHashMap::new))
                .values());
        this.firstDays = this.dates.stream()
                .mapToLong(range -> range.first().toEpochDay())
                .toArray();
    }

    private static String identity(Holidays source) {
        return source.getClass().getName() + " " + source.region().toUpperCase(Locale.ROOT);
    }

    private Set<String> identities() {
        return holidays.stream().map(DaySet::identity).collect(Collectors.toSet());
    }

    private static List<Dates> joined(List<Dates> dates) {
        List<Dates> joined = new ArrayList<>();
        for (Dates range :
                dates.stream().sorted(Comparator.comparing(Dates::first)).toList()) {
            Dates before = joined.isEmpty() ? null : joined.getLast();
            if (before == null || range.first().isAfter(before.last().plusDays(1))) {
                joined.add(range);
            } else if (range.last().isAfter(before.last())) {
                joined.set(joined.size() - 1, new Dates(before.first(), range.last()));
            }
        }
        return List.copyOf(joined);
    }

    public DaySet and(DaySet other) {
        return new DaySet(both(dates, other.dates), both(patterns, other.patterns), both(holidays, other.holidays));
    }

    private static <T> List<T> both(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    boolean isEmpty() {
        return dates.isEmpty() && patterns.isEmpty() && holidays.isEmpty();
    }

    public boolean contains(long day) {
        return ((block(day >> BLOCK_BITS) >>> day) & 1) != 0;
    }

    /** Whether it is one of the {@link #dates}. */
    boolean isListed(long day) {
        return listedAround(day) != null;
    }

    private @Nullable Dates listedAround(long day) {
        int found = Arrays.binarySearch(firstDays, day);
        int index = found < 0 ? -found - 2 : found;
        return index >= 0 && day <= dates.get(index).last().toEpochDay() ? dates.get(index) : null;
    }

    /** The nearest day that is not in the set, this one included, or {@link AbstractSchedule#NONE}. */
    long nearestOpen(long from, Direction direction) {
        return nearestOpen(from, lastDay(direction), direction);
    }

    /** The same, but none beyond {@code stop}. */
    long nearestOpen(long from, long stop, Direction direction) {
        long end = direction.nearer(stop, lastDay(direction));
        long day = direction.farther(from, lastDay(direction.reversed()));
        for (int searched = 0; !direction.isBeyond(day, end); day += direction.signed(1)) {
            if (!contains(day)) {
                return day;
            }
            Dates listed = listedAround(day);
            if (listed != null) {
                day = (direction == Direction.FORWARD ? listed.last() : listed.first()).toEpochDay();
            } else if (++searched > SEARCH_LIMIT) {
                throw limitReached(from);
            }
        }
        return AbstractSchedule.NONE;
    }

    /** The last day of the years 1 to 9999 in this direction. */
    static long lastDay(Direction direction) {
        return Math.floorDiv(direction == Direction.FORWARD ? WallSearch.LAST : WallSearch.FIRST, DAY);
    }

    static SearchLimitException limitReached(long searchedFrom) {
        return new SearchLimitException("the search reached its limit: for 100 years from "
                + LocalDate.ofEpochDay(searchedFrom) + ", every run falls on an excepted day");
    }

    private long block(long index) {
        int slot = (int) index & (cache.length - 1);
        Block block = cache[slot];
        if (block == null || block.index() != index) {
            block = new Block(index, daysFrom(index << BLOCK_BITS));
            cache[slot] = block;
        }
        return block.days();
    }

    private long daysFrom(long first) {
        long days = 0;
        for (MaskPattern pattern : patterns) {
            days |= Patterns.days(pattern, first, Long.SIZE);
        }
        for (int offset = 0; offset < Long.SIZE && !dates.isEmpty(); offset++) {
            days |= isListed(first + offset) ? 1L << offset : 0;
        }
        int lastYear =
                Math.min(Years.MAX, LocalDate.ofEpochDay(first + Long.SIZE - 1).getYear());
        for (Holidays source : holidays) {
            for (int year = Math.max(Years.MIN, LocalDate.ofEpochDay(first).getYear()); year <= lastYear; year++) {
                for (LocalDate date : source.datesIn(Year.of(year))) {
                    long offset = date.toEpochDay() - first;
                    days |= offset >= 0 && offset < Long.SIZE && date.getYear() == year ? 1L << offset : 0;
                }
            }
        }
        return days;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DaySet that
                && dates.equals(that.dates)
                && identities().equals(that.identities())
                && Patterns.same(patterns, that.patterns);
    }

    @Override
    public int hashCode() {
        return Objects.hash(dates, identities());
    }

    @Override
    public String toString() {
        return TextWriter.write(this);
    }
}
