package dev.cronglot.owndialects;

import static dev.cronglot.calendar.Field.DAY_OF_MONTH;
import static dev.cronglot.calendar.Field.DAY_OF_WEEK;
import static dev.cronglot.calendar.Field.HOUR;
import static dev.cronglot.calendar.Field.MINUTE;
import static dev.cronglot.calendar.Field.MONTH;
import static dev.cronglot.calendar.Field.SECOND;
import static dev.cronglot.calendar.Field.YEAR;

import dev.cronglot.calendar.Field;
import dev.cronglot.owndialects.RandomItems.Item;
import dev.cronglot.syntax.DayJoin;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.QuestionMark;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A random valid text of a random dialect, and its times as found by trying each date and each time of day. */
final class RandomExpression {
    /** The first times of day of a line are enough, as they are a product of its fields. */
    static final int TIMES_A_DAY = 40;

    private record Line(String text, Predicate<LocalDateTime> dates, List<LocalTime> times) {}

    final String text;
    final ZoneId zone;

    /** The dialect's grammar, with a macro of its own if the text has one. */
    final Grammar grammar;

    private final Random random;
    private final RandomDialect dialect;
    private final List<Line> lines = new ArrayList<>();

    RandomExpression(Random random, RandomDialect dialect, Grammar base) {
        this.random = random;
        this.dialect = dialect;
        boolean macro = random.nextInt(10) == 0;
        Line first = fields(base);
        grammar = macro ? base.derive("random").macro("@own", first.text).build() : base;
        lines.add(macro ? new Line("@own", first.dates, first.times) : wrapped(first));
        for (int more = base.has(Feature.LINES) || base.has(Feature.PIPES) ? random.nextInt(3) : 0; more > 0; more--) {
            if (base.has(Feature.AT) && random.nextInt(4) == 0) {
                lines.add(oneTime());
            } else {
                lines.add(
                        base.has(Feature.STANDARD_MACROS) && random.nextInt(4) == 0
                                ? standardMacro()
                                : wrapped(fields(base)));
            }
        }
        boolean zoned =
                random.nextInt(3) == 0 && (base.has(Feature.LINES) || (base.has(Feature.ZONE_SUFFIX) && !macro));
        zone = zoned ? ZoneId.of("Asia/Tokyo") : ZoneOffset.UTC;
        String body = String.join(
                base.has(Feature.PIPES) ? " | " : random.nextBoolean() ? "\n" : "\n# a comment\n\n",
                lines.stream().map(Line::text).toList());
        text = !zoned ? body : base.has(Feature.LINES) ? "TZ=" + zone + "\n" + body : body + " " + zone;
    }

    /** Its first times on this date. */
    List<LocalDateTime> timesOn(LocalDate date) {
        TreeSet<LocalTime> times = new TreeSet<>();
        lines.stream().filter(line -> line.dates.test(date.atStartOfDay())).forEach(line -> times.addAll(line.times));
        return times.stream().limit(TIMES_A_DAY).map(date::atTime).toList();
    }

    private Line wrapped(Line line) {
        return grammar.has(Feature.CRON_WRAPPER) && random.nextBoolean()
                ? new Line("cron(" + line.text + ")", line.dates, line.times)
                : line;
    }

    private Line oneTime() {
        LocalDateTime time = LocalDateTime.of(
                2027, lowest(MONTH), lowest(DAY_OF_MONTH), lowest(HOUR), lowest(MINUTE), lowest(SECOND));
        return new Line(
                "at(" + DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time) + ")",
                time.toLocalDate().atStartOfDay()::equals,
                List.of(time.toLocalTime()));
    }

    private int lowest(Field field) {
        return dialect.bounds(field).lowest();
    }

    private Line standardMacro() {
        List<LocalTime> midnight = List.of(LocalTime.MIDNIGHT);
        return switch (random.nextInt(4)) {
            case 0 -> new Line("@yearly", time -> time.getDayOfYear() == 1, midnight);
            case 1 -> new Line("@monthly", time -> time.getDayOfMonth() == 1, midnight);
            case 2 -> new Line("@weekly", time -> time.getDayOfWeek() == DayOfWeek.SUNDAY, midnight);
            default -> new Line("@daily", time -> true, midnight);
        };
    }

    private Line fields(Grammar base) {
        List<Field> layout = new ArrayList<>(dialect.fields);
        layout.removeAll(
                dialect.optional.subList(random.nextInt(dialect.optional.size() + 1), dialect.optional.size()));
        Field open = random.nextBoolean() ? DAY_OF_MONTH : DAY_OF_WEEK;
        boolean marked = dialect.questionMark == QuestionMark.REQUIRED
                || (dialect.questionMark == QuestionMark.ALLOWED && random.nextInt(3) == 0);
        boolean ampersand = base.has(Feature.BOTH_DAYS_MARK) && !marked && random.nextBoolean();
        Map<Field, List<Item>> items = new EnumMap<>(Field.class);
        items.put(SECOND, List.of(new Item("0", time -> time.getSecond() == 0)));
        items.put(YEAR, List.of(new Item("*", time -> true)));
        StringJoiner text = new StringJoiner(" ");
        for (Field field : layout) {
            List<Item> list =
                    marked && field == open ? List.of(new Item("?", time -> true, 1, true)) : list(base, field);
            if (field == open && !marked && dialect.dayJoin == DayJoin.EXCLUSIVE) {
                list = List.of(new Item("*", time -> true, 1, true));
            }
            items.put(field, list);
            String comma = base.has(Feature.BLANK_AFTER_COMMA) && random.nextBoolean() ? ", " : ",";
            text.add(String.join(comma, list.stream().map(Item::text).toList())
                    + (ampersand && field == open ? "&" : ""));
        }
        Predicate<LocalDateTime> byDate = any(items, DAY_OF_MONTH);
        Predicate<LocalDateTime> byWeekday = any(items, DAY_OF_WEEK);
        boolean both = ampersand
                || Stream.of(DAY_OF_MONTH, DAY_OF_WEEK).map(items::get).anyMatch(list -> isStar(base, list));
        Predicate<LocalDateTime> days = both ? byDate.and(byWeekday) : byDate.or(byWeekday);
        boolean noDate = LocalDate.of(2024, 1, 1)
                .datesUntil(LocalDate.of(2025, 1, 1))
                .map(LocalDate::atStartOfDay)
                .noneMatch(byDate.and(any(items, MONTH)));
        if (noDate && base.has(Feature.REAL_DATES_ONLY)) {
            return fields(base);
        }
        return new Line(text.toString(), any(items, YEAR).and(any(items, MONTH)).and(days), times(items));
    }

    private List<Item> list(Grammar base, Field field) {
        RandomItems items = new RandomItems(random, dialect, base, field);
        if (random.nextInt(field == MONTH || field == YEAR ? 2 : 5) == 0) {
            return List.of(items.star());
        }
        List<Item> list = Stream.generate(items::next)
                .limit(Math.max(1, random.nextInt(4)))
                .toList();
        return list.stream().filter(Item::standsAlone).findFirst().map(List::of).orElse(list);
    }

    private boolean isStar(Grammar base, List<Item> list) {
        Item first = list.get(0);
        return switch (dialect.dayJoin) {
            case BOTH -> true;
            case LEADING_STAR -> first.starStep() > 0;
            case ANY_STAR -> list.stream().anyMatch(item -> item.starStep() == 1);
            case ANY_BARE_STAR -> list.stream().anyMatch(item -> item.text().matches("[*?]"));
            case BARE_STAR, EXCLUSIVE ->
                list.size() == 1 && first.text().matches(base.has(Feature.STEP_OF_ONE_IS_STAR) ? "[*?](/1)?" : "[*?]");
        };
    }

    private static Predicate<LocalDateTime> any(Map<Field, List<Item>> items, Field field) {
        return items.getOrDefault(field, List.of()).stream()
                .map(Item::matches)
                .reduce(Predicate::or)
                .orElseThrow();
    }

    private static List<LocalTime> times(Map<Field, List<Item>> items) {
        return Stream.of(LocalDate.EPOCH.atStartOfDay())
                .flatMap(time -> IntStream.range(0, 24).mapToObj(time::withHour))
                .filter(any(items, HOUR))
                .flatMap(time -> IntStream.range(0, 60).mapToObj(time::withMinute))
                .filter(any(items, MINUTE))
                .flatMap(time -> IntStream.range(0, 60).mapToObj(time::withSecond))
                .filter(any(items, SECOND))
                .limit(TIMES_A_DAY)
                .map(LocalDateTime::toLocalTime)
                .toList();
    }

    @Override
    public String toString() {
        return "'" + text + "' in " + dialect;
    }
}
