package dev.cronglot;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/** Random expressions, each with its meaning worked out the slow way and with none of the library's code. */
public final class Samples {
    /** Fixed, so that a failure repeats; {@code -Dseed=n} tries others. */
    public static final long SEED = Long.getLong("seed", 20_270_102L);

    private static final Set<Dialect> SPECIAL = Set.of(Dialect.QUARTZ, Dialect.ALIBABA, Dialect.SPRING, Dialect.AWS);
    private static final Set<Dialect> YEARS = Set.of(Dialect.QUARTZ, Dialect.ALIBABA, Dialect.AWS);

    public record Sample(
            Dialect dialect, String text, Predicate<LocalDate> dates, IntPredicate times, boolean fixedTime) {
        public Cron cron() {
            return Cron.parse(text, dialect);
        }

        public boolean matches(LocalDateTime time) {
            return times.test(time.toLocalTime().toSecondOfDay()) && dates.test(time.toLocalDate());
        }

        @Override
        public String toString() {
            return dialect + " '" + text + "' (seed " + SEED + ")";
        }
    }

    private record Part(String text, IntPredicate values) {}

    private record Days(String text, Predicate<LocalDate> dates) {}

    private final Random random = new Random(SEED);

    public Random random() {
        return random;
    }

    public Dialect dialect() {
        return Dialect.values()[random.nextInt(Dialect.values().length)];
    }

    public Sample next() {
        return next(dialect());
    }

    public Sample next(Dialect dialect) {
        return next(dialect, false);
    }

    /** With {@code daily}, it fires on every date and at second 0. */
    public Sample next(Dialect dialect, boolean daily) {
        boolean hasSeconds = dialect == Dialect.AZURE || (SPECIAL.contains(dialect) && dialect != Dialect.AWS);
        Part seconds =
                hasSeconds && !daily && random.nextInt(4) == 0 ? part(dialect, 0, 59, 3) : new Part("0", s -> s == 0);
        Part minutes = part(dialect, 0, 59, 5);
        Part hours = part(dialect, 0, 23, 4);
        Part months = part(dialect, 1, 12, daily ? 1 : 2);
        boolean restricted = !daily && YEARS.contains(dialect) && random.nextInt(5) == 0;
        int first = 2020 + random.nextInt(12);
        int last = first + random.nextInt(12);
        int step = 1 + random.nextInt(3);
        String year = restricted ? " " + first + "-" + last + "/" + step : dialect == Dialect.AWS ? " *" : "";
        Days byDate = byDate(dialect, daily);
        Days byWeekday = byWeekday(dialect, daily);
        if (YEARS.contains(dialect)) {
            Days unset = new Days("?", date -> true);
            boolean dateDecides = random.nextBoolean();
            byDate = dateDecides ? byDate : unset;
            byWeekday = dateDecides ? unset : byWeekday;
        }
        boolean either = !isStar(dialect, byDate.text) && !isStar(dialect, byWeekday.text);
        Predicate<LocalDate> days = either ? byDate.dates.or(byWeekday.dates) : byDate.dates.and(byWeekday.dates);
        String text = String.join(" ", minutes.text, hours.text, byDate.text, months.text, byWeekday.text) + year;
        return new Sample(
                dialect,
                hasSeconds ? seconds.text + " " + text : text,
                days.and(date -> months.values.test(date.getMonthValue()))
                        .and(date -> !restricted || stepped(first, last, step).test(date.getYear())),
                time -> seconds.values.test(time % 60)
                        && minutes.values.test(time / 60 % 60)
                        && hours.values.test(time / 3600),
                !startsWithStar(dialect, minutes.text) && !startsWithStar(dialect, hours.text));
    }

    private static boolean startsWithStar(Dialect dialect, String field) {
        return field.startsWith("*") || (field.startsWith("0/") && SPECIAL.contains(dialect));
    }

    private static boolean isStar(Dialect dialect, String field) {
        return switch (dialect) {
            case UNIX -> field.startsWith("*");
            case KUBERNETES -> field.matches("(.*,)?\\*(/1)?(,.*)?");
            case GITHUB -> field.equals("*");
            default -> true;
        };
    }

    private Days byDate(Dialect dialect, boolean daily) {
        int day = 1 + random.nextInt(31);
        int offset = 1 + random.nextInt(27);
        int choice = !daily && SPECIAL.contains(dialect) ? random.nextInt(12) : 4;
        Part part = part(dialect, 1, 31, daily ? 1 : 2);
        return switch (choice == 3 && dialect == Dialect.ALIBABA ? 4 : choice) {
            case 0 -> new Days("L", date -> date.getDayOfMonth() == date.lengthOfMonth());
            case 1 -> new Days("LW", date -> isNearestWeekday(date, date.lengthOfMonth()));
            case 2 ->
                new Days(
                        day + "W",
                        date -> isNearestWeekday(date, day)
                                && !(dialect == Dialect.SPRING && date.getDayOfMonth() == day - 2));
            case 3 -> new Days("L-" + offset, date -> date.getDayOfMonth() == date.lengthOfMonth() - offset);
            default -> new Days(part.text, date -> part.values.test(date.getDayOfMonth()));
        };
    }

    private static boolean isNearestWeekday(LocalDate date, int day) {
        for (int away : List.of(0, -1, 1, -2, 2)) {
            if (day <= date.lengthOfMonth()
                    && day + away >= 1
                    && day + away <= date.lengthOfMonth()
                    && date.withDayOfMonth(day + away).getDayOfWeek().getValue() <= 5) {
                return date.getDayOfMonth() == day + away;
            }
        }
        return false;
    }

    private Days byWeekday(Dialect dialect, boolean daily) {
        boolean sundayIs1 = dialect == Dialect.QUARTZ || dialect == Dialect.AWS;
        DayOfWeek weekday = DayOfWeek.of(1 + random.nextInt(7));
        String name = weekday.name().substring(0, 3);
        int nth = 1 + random.nextInt(5);
        int choice = daily ? 7 : random.nextInt(8);
        if (choice == 0 && SPECIAL.contains(dialect)) {
            return new Days(
                    name + "L",
                    date -> date.getDayOfWeek() == weekday && date.plusWeeks(1).getDayOfMonth() < 8);
        } else if (choice == 1 && SPECIAL.contains(dialect)) {
            return new Days(
                    name + "#" + nth, date -> date.getDayOfWeek() == weekday && (date.getDayOfMonth() + 6) / 7 == nth);
        } else if (choice == 2 && dialect != Dialect.JENKINS) {
            return new Days(name, date -> date.getDayOfWeek() == weekday);
        }
        int min = SPECIAL.contains(dialect) ? 1 : 0;
        Part part = part(
                dialect, min, min == 1 || dialect == Dialect.UNIX || dialect == Dialect.JENKINS ? 7 : 6, daily ? 1 : 2);
        if (dialect == Dialect.AWS && part.text.contains("/")) {
            return byWeekday(dialect, daily);
        }
        return new Days(part.text, date -> {
            int iso = date.getDayOfWeek().getValue();
            return sundayIs1 ? part.values.test(iso % 7 + 1) : part.values.test(iso) || part.values.test(iso % 7);
        });
    }

    /** A field that is a bare star one time in {@code starOdds}. */
    private Part part(Dialect dialect, int min, int max, int starOdds) {
        if (random.nextInt(starOdds) == 0) {
            return new Part("*", stepped(min, max, 1));
        }
        List<String> items = new ArrayList<>();
        IntPredicate values = value -> false;
        for (int count = random.nextInt(4) == 0 ? 2 + random.nextInt(2) : 1; count > 0; count--) {
            int from = min + (random.nextInt(3) == 0 ? random.nextInt(4) : random.nextInt(max - min + 1));
            int to = from + random.nextInt(max - from + 1);
            int step = 1 + random.nextInt(random.nextBoolean() ? 5 : max);
            Part item = switch (random.nextInt(dialect == Dialect.JENKINS ? 6 : 7)) {
                case 0, 1, 2 -> new Part("" + from, stepped(from, from, 1));
                case 3 -> new Part(from + "-" + to, stepped(from, to, 1));
                case 4 -> new Part(from + "-" + to + "/" + step, stepped(from, to, step));
                case 5 -> new Part("*/" + step, stepped(min, max, step));
                default -> new Part(from + "/" + step, stepped(from, max, step));
            };
            items.add(item.text);
            values = values.or(item.values);
        }
        return new Part(String.join(",", items), values);
    }

    private static IntPredicate stepped(int from, int to, int step) {
        return value -> value >= from && value <= to && (value - from) % step == 0;
    }
}
