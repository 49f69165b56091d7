package dev.cronglot;

import static dev.cronglot.Dialect.AIRFLOW;
import static dev.cronglot.Dialect.ALIBABA;
import static dev.cronglot.Dialect.AWS;
import static dev.cronglot.Dialect.AZURE;
import static dev.cronglot.Dialect.CLOUDFLARE;
import static dev.cronglot.Dialect.CRON4J;
import static dev.cronglot.Dialect.GITLAB;
import static dev.cronglot.Dialect.GOOGLE;
import static dev.cronglot.Dialect.JENKINS;
import static dev.cronglot.Dialect.QUARTZ;
import static dev.cronglot.Dialect.SPRING;
import static dev.cronglot.Dialect.SUPERCRONIC;
import static dev.cronglot.Dialect.SYSTEMD;
import static dev.cronglot.Dialect.UNIX;
import static dev.cronglot.Dialect.VERCEL;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Random expressions, each with its meaning worked out the slow way and with none of the library's code. */
public final class Samples {
    /** Fixed, so that a failure repeats; {@code -Dseed=n} tries others. */
    public static final long SEED = Long.getLong("seed", 20_270_102L);

    // What each dialect has, from its platform's manual and not from its grammar.
    private static final Set<Dialect> LIKE_QUARTZ = Set.of(QUARTZ, ALIBABA, SPRING, AWS);
    private static final Set<Dialect> QUESTION_MARK = Set.of(QUARTZ, ALIBABA, AWS);
    private static final Set<Dialect> SECONDS =
            Set.of(QUARTZ, ALIBABA, SPRING, AZURE, SYSTEMD, SUPERCRONIC, AIRFLOW, GITLAB);
    private static final Set<Dialect> YEARS = Set.of(QUARTZ, ALIBABA, AWS, SYSTEMD, SUPERCRONIC, AIRFLOW);
    private static final Set<Dialect> NEAREST = Set.of(QUARTZ, ALIBABA, SPRING, AWS, SUPERCRONIC, AIRFLOW, CLOUDFLARE);
    private static final Set<Dialect> NTH =
            Set.of(QUARTZ, ALIBABA, SPRING, AWS, SUPERCRONIC, AIRFLOW, GITLAB, CLOUDFLARE);
    private static final Set<Dialect> OFFSET = Set.of(QUARTZ, SPRING, AWS, SYSTEMD, GITLAB, CLOUDFLARE);
    private static final Set<Dialect> SUNDAY_IS_1 = Set.of(QUARTZ, AWS, CLOUDFLARE);
    private static final Set<Dialect> UP_TO_7 = Set.of(UNIX, JENKINS, GOOGLE);
    private static final Set<Dialect> WRAPS = Set.of(AIRFLOW, GITLAB, CRON4J, CLOUDFLARE);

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
        boolean hasSeconds = SECONDS.contains(dialect);
        Part seconds =
                hasSeconds && !daily && random.nextInt(4) == 0 ? part(dialect, 0, 59, 3) : new Part("0", s -> s == 0);
        Part minutes = part(dialect, 0, 59, 5);
        Part hours = part(dialect, 0, 23, 4);
        Part months = part(dialect, 1, 12, daily ? 1 : 2);
        boolean restricted = !daily && YEARS.contains(dialect) && random.nextInt(5) == 0;
        int first = 2020 + random.nextInt(12);
        int last = first + random.nextInt(12);
        int step = 1 + random.nextInt(3);
        String year =
                restricted ? first + "-" + (dialect == AIRFLOW && first == last ? ++last : last) + "/" + step : "*";
        IntPredicate years = restricted ? stepped(first, last, step) : any -> true;
        Days byDate = byDate(dialect, daily);
        Days byWeekday = byWeekday(dialect, daily);
        if (QUESTION_MARK.contains(dialect) || dialect == VERCEL) {
            Days unset = new Days(dialect == VERCEL ? "*" : "?", date -> true);
            boolean dateDecides = random.nextBoolean();
            byDate = dateDecides ? byDate : unset;
            byWeekday = dateDecides ? unset : byWeekday;
        }
        boolean marked = dialect == GITLAB && !daily && random.nextInt(4) == 0;
        boolean either = !marked && !isStar(dialect, byDate.text) && !isStar(dialect, byWeekday.text);
        Predicate<LocalDate> days = either ? byDate.dates.or(byWeekday.dates) : byDate.dates.and(byWeekday.dates);
        if (dialect == GITLAB && !either && !byDate.text.matches("[-L].*") && !hasADate(byDate, months)) {
            return next(dialect, daily);
        }
        String weekdays = byWeekday.text + (marked ? "&" : "");
        return new Sample(
                dialect,
                text(
                        dialect,
                        seconds.text,
                        List.of(minutes.text, hours.text, byDate.text, months.text, weekdays),
                        year),
                days.and(date -> months.values.test(date.getMonthValue())).and(date -> years.test(date.getYear())),
                time -> seconds.values.test(time % 60)
                        && minutes.values.test(time / 60 % 60)
                        && hours.values.test(time / 3600),
                !startsWithStar(dialect, minutes.text) && !startsWithStar(dialect, hours.text));
    }

    private static boolean hasADate(Days days, Part months) {
        return LocalDate.of(2024, 1, 1)
                .datesUntil(LocalDate.of(2025, 1, 1))
                .anyMatch(date -> days.dates.test(date) && months.values.test(date.getMonthValue()));
    }

    /** The five fields run from the minute to the weekday. */
    private static String text(Dialect dialect, String second, List<String> five, String year) {
        String fields = String.join(" ", five);
        boolean plain = second.equals("0") && year.equals("*");
        return switch (dialect) {
            case AWS -> fields + " " + year;
            case QUARTZ, ALIBABA -> second + " " + fields + (year.equals("*") ? "" : " " + year);
            case SPRING, AZURE -> second + " " + fields;
            case GITLAB -> plain ? fields : second + " " + fields;
            case SUPERCRONIC -> plain ? fields : (second.equals("0") ? "" : second + " ") + fields + " " + year;
            case AIRFLOW -> plain ? fields : fields + " " + second + (year.equals("*") ? "" : " " + year);
            case SYSTEMD ->
                (five.get(4).equals("*") ? "" : five.get(4) + " ")
                        + Stream.of(year, five.get(3), five.get(2))
                                .map(field -> field.replace("-", ".."))
                                .collect(Collectors.joining("-"))
                                .replace("-~", "~")
                        + " "
                        + String.join(":", five.get(1), five.get(0), second).replace("-", "..");
            default -> fields;
        };
    }

    private static boolean startsWithStar(Dialect dialect, String field) {
        return field.startsWith("*")
                || (field.startsWith("0/") && (LIKE_QUARTZ.contains(dialect) || dialect == SYSTEMD));
    }

    private static boolean isStar(Dialect dialect, String field) {
        return switch (dialect) {
            case UNIX -> field.startsWith("*");
            case SUPERCRONIC, AIRFLOW, GITLAB -> field.equals("*");
            case KUBERNETES -> field.matches("(.*,)?\\*(/1)?(,.*)?");
            case GITHUB, GOOGLE, CLOUDFLARE, VERCEL -> field.equals("*");
            default -> true;
        };
    }

    private Days byDate(Dialect dialect, boolean daily) {
        int day = 1 + random.nextInt(31);
        int offset = 1 + random.nextInt(27);
        int choice = daily ? 4 : random.nextInt(12);
        if (choice == 0 && (NEAREST.contains(dialect) || OFFSET.contains(dialect) || dialect == CRON4J)) {
            return new Days(dialect == SYSTEMD ? "~1" : "L", date -> date.getDayOfMonth() == date.lengthOfMonth());
        } else if (choice == 1 && NEAREST.contains(dialect)) {
            return new Days(dialect == AIRFLOW ? "31W" : "LW", date -> isNearestWeekday(date, date.lengthOfMonth()));
        } else if (choice == 2 && NEAREST.contains(dialect)) {
            return new Days(
                    day + "W",
                    date -> isNearestWeekday(date, dialect == AIRFLOW ? Math.min(day, date.lengthOfMonth()) : day)
                            && !(dialect == SPRING && date.getDayOfMonth() == day - 2 && day == date.lengthOfMonth()));
        } else if (choice == 3 && OFFSET.contains(dialect)) {
            String text =
                    dialect == SYSTEMD ? "~" + (offset + 1) : dialect == GITLAB ? "-" + (offset + 1) : "L-" + offset;
            return new Days(text, date -> date.getDayOfMonth() == date.lengthOfMonth() - offset);
        } else if (choice == 4 && !daily && (dialect == SYSTEMD || dialect == GITLAB)) {
            String text = dialect == SYSTEMD ? "~1-" + (offset + 1) : "-" + (offset + 1) + "-L";
            return new Days(text, date -> date.getDayOfMonth() >= date.lengthOfMonth() - offset);
        }
        Part part = part(dialect, 1, 31, daily ? 1 : 2);
        return new Days(part.text, date -> part.values.test(date.getDayOfMonth()));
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
        boolean sundayIs1 = SUNDAY_IS_1.contains(dialect);
        DayOfWeek weekday = DayOfWeek.of(1 + random.nextInt(7));
        String name = weekday.name().substring(0, 3);
        int nth = 1 + random.nextInt(5);
        int choice = daily ? 7 : random.nextInt(8);
        if (choice == 0 && NTH.contains(dialect)) {
            return new Days(
                    dialect == AIRFLOW ? "L" + weekday.getValue() % 7 : name + (dialect == GITLAB ? "#L" : "L"),
                    date -> date.getDayOfWeek() == weekday && date.plusWeeks(1).getDayOfMonth() < 8);
        } else if (choice == 1 && NTH.contains(dialect)) {
            return new Days(
                    name + "#" + nth, date -> date.getDayOfWeek() == weekday && (date.getDayOfMonth() + 6) / 7 == nth);
        } else if (choice == 2 && dialect != JENKINS && dialect != VERCEL) {
            return new Days(name, date -> date.getDayOfWeek() == weekday);
        } else if (choice == 3 && dialect == GITLAB) {
            return new Days(
                    name + "#-" + nth,
                    date -> date.getDayOfWeek() == weekday
                            && (date.lengthOfMonth() - date.getDayOfMonth()) / 7 == nth - 1);
        } else if (dialect == SYSTEMD) {
            return choice < 5
                    ? new Days("Mon.." + name, date -> date.getDayOfWeek().compareTo(weekday) <= 0)
                    : new Days("*", date -> true);
        }
        int min = LIKE_QUARTZ.contains(dialect) || sundayIs1 ? 1 : 0;
        Part part = part(dialect, min, min == 1 || UP_TO_7.contains(dialect) ? 7 : 6, daily ? 1 : 2);
        if (dialect == AWS && part.text.contains("/")) {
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
            int step = 1 + random.nextInt(random.nextBoolean() ? 5 : dialect == CLOUDFLARE ? max - min : max);
            int form = random.nextInt(dialect == JENKINS || dialect == CRON4J ? 6 : 7);
            // To Airflow equal ends are the whole field, and systemd refuses them in seconds, as it does a step with no
            // second value.
            boolean single = (from == to && (dialect == AIRFLOW || dialect == SYSTEMD) && form < 5)
                    || (dialect == SYSTEMD && form > 4 && from + step > max);
            Part item = switch (single ? 0 : form) {
                case 0, 1 -> new Part("" + from, stepped(from, from, 1));
                case 2 ->
                    from < to && WRAPS.contains(dialect) && random.nextBoolean()
                            ? wrapping(to, from, min, max)
                            : new Part("" + from, stepped(from, from, 1));
                case 3 -> new Part(from + "-" + to, stepped(from, to, 1));
                case 4 -> new Part(from + "-" + to + "/" + step, stepped(from, to, step));
                case 5 -> new Part((dialect == SYSTEMD ? min + "/" : "*/") + step, stepped(min, max, step));
                default -> new Part(from + "/" + step, stepped(from, max, step));
            };
            items.add(item.text);
            values = values.or(item.values);
        }
        return new Part(String.join(",", items), values);
    }

    private Part wrapping(int from, int to, int min, int max) {
        int size = max - min + 1;
        int step = 1 + random.nextInt(3);
        IntPredicate unwrapped = stepped(from, to + size, step);
        return new Part(
                from + "-" + to + (step == 1 ? "" : "/" + step),
                value -> value >= min && value <= max && (unwrapped.test(value) || unwrapped.test(value + size)));
    }

    private static IntPredicate stepped(int from, int to, int step) {
        return value -> value >= from && value <= to && (value - from) % step == 0;
    }
}
