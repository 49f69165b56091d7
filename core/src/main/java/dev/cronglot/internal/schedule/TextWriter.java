package dev.cronglot.internal.schedule;

import static dev.cronglot.internal.schedule.AbstractSchedule.DAY;

import dev.cronglot.Cron;
import dev.cronglot.calendar.DstRule;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.search.Direction;
import dev.cronglot.internal.search.WallClock;
import dev.cronglot.internal.sentences.Language;
import dev.cronglot.internal.sentences.PatternWords;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Writes the one line from which {@link TextReader} builds an equal schedule. */
public final class TextWriter {
    private static final Language ENGLISH = Language.find(Locale.ENGLISH).orElseThrow();
    private static final PatternWords WORDS = new PatternWords(ENGLISH);

    /** No schedule with fewer parts than this can be over a limit, so most need not be written to tell. */
    private static final int FEW_PARTS = 8;

    private int depth;
    private int deepest;
    private int sources;

    private TextWriter() {}

    static String write(AbstractSchedule schedule) {
        return new TextWriter().withZone(schedule);
    }

    /**
     * The schedule, if {@link TextReader} would take its text, so that nobody finds out only after storing it.
     *
     * @throws IllegalArgumentException if not
     */
    public static AbstractSchedule storable(AbstractSchedule schedule) {
        TextWriter writer = new TextWriter();
        int length = parts(schedule) < FEW_PARTS ? 0 : writer.withZone(schedule).length();
        String excess = length > TextReader.LONGEST
                ? length + " characters, and the limit is " + TextReader.LONGEST
                : writer.sources > TextReader.MOST_SOURCES
                        ? writer.sources + " sources, and the limit is " + TextReader.MOST_SOURCES
                        : writer.deepest > TextReader.DEEPEST
                                ? "brackets " + writer.deepest + " deep, and the limit is " + TextReader.DEEPEST
                                : null;
        if (excess != null) {
            throw new IllegalArgumentException("the schedule's stored text would have " + excess);
        }
        return schedule;
    }

    /** A rough size, in which a pattern or a hundred dates count as one. */
    private static int parts(AbstractSchedule schedule) {
        return switch (schedule) {
            case Union union ->
                union.members.stream().mapToInt(TextWriter::parts).sum();
            case Excepted excepted -> {
                DaySet days = excepted.days;
                yield 1
                        + parts(excepted.inner)
                        + days.patterns.size()
                        + (days.dates.size() + days.holidays.size()) / 100;
            }
            case CalendarInterval interval -> interval.times().size() > 1 ? FEW_PARTS : 1;
            case Bounded bounded -> 1 + parts(bounded.inner);
            case PatternSchedule plain -> plain.patterns.length;
            case ElapsedInterval _, UsersSchedule _ -> 1;
        };
    }

    private String withZone(AbstractSchedule schedule) {
        return bounded(schedule) + " in " + schedule.zone.getId();
    }

    private String inBrackets(Supplier<String> text) {
        sources++;
        deepest = Math.max(deepest, ++depth);
        String inner = text.get();
        depth--;
        return "(" + inner + ")";
    }

    // The clauses apply in the order or, except, from. One that must apply sooner goes in brackets.
    private String bounded(AbstractSchedule schedule) {
        if (!(schedule instanceof Bounded bounded)) {
            return excepted(schedule, "");
        }
        String from = bounded.first == AbstractSchedule.EARLIEST ? "" : " from " + first(bounded.first, bounded.zone);
        String until = bounded.last == AbstractSchedule.LATEST ? "" : " until " + last(bounded.last, bounded.zone);
        return excepted(bounded.inner, from + until);
    }

    private String excepted(AbstractSchedule schedule, String bounds) {
        if (!(schedule instanceof Excepted excepted)) {
            return union(schedule) + bounds;
        }
        Direction move = excepted.move();
        return union(excepted.inner) + bounds + " except " + write(excepted.days)
                + (move == null ? "" : move == Direction.FORWARD ? " moved later" : " moved earlier");
    }

    private String union(AbstractSchedule schedule) {
        return schedule instanceof Union union
                ? union.members.stream()
                        .map(member ->
                                member.zone.equals(union.zone) ? source(member) : inBrackets(() -> withZone(member)))
                        .collect(Collectors.joining(" or "))
                : source(schedule);
    }

    private String source(AbstractSchedule schedule) {
        if (schedule instanceof Bounded || schedule instanceof Excepted) {
            return inBrackets(() -> bounded(schedule));
        }
        String text = schedule.written;
        if (text == null) {
            text = leaf(schedule);
            schedule.written = text;
        }
        // Patterns that were read from English may take a source each.
        sources += schedule instanceof PatternSchedule plain && plain.asCron().isEmpty()
                ? Math.max(1, plain.patterns.length)
                : 1;
        return text;
    }

    private static String leaf(AbstractSchedule schedule) {
        return switch (schedule) {
            case PatternSchedule plain -> {
                Cron cron = plain.builtInCron();
                yield cron == null ? english(plain) : expression(cron);
            }
            case ElapsedInterval interval ->
                WORDS.every(interval.seconds) + " starting " + first(interval.start, interval.zone);
            case CalendarInterval interval -> {
                DaySteps days = interval.days;
                yield WORDS.steps(days.count(), days.unit(), days.weekdays(), interval.times()) + " starting "
                        + wall(interval.start);
            }
            default -> "(" + schedule + ")";
        };
    }

    private static String expression(Cron cron) {
        Cron printed = Cron.parse(cron.toString(), cron.notation())
                .forJob(cron.jobName().orElse(""));
        // A safer spelling may lose a star, which matters to the unix rule.
        String text = printed.isFixedTime() == cron.isFixedTime() ? printed.text() : cron.text();
        boolean ownRule =
                cron.dstRule() == printed.dstRule() && cron.forRunning().dstRule() == DstRule.UNIX;
        return cron.dialect() + "(" + Quoting.quoteIfNeeded(text) + ")"
                + cron.jobName().map(name -> " for job " + Quoting.quote(name)).orElse("")
                + (ownRule ? "" : rule(SourceReader.nameOf(cron.dstRule())));
    }

    /** A rule is named only where the words imply another. */
    private static String english(PatternSchedule schedule) {
        DstRule rule = schedule.rule();
        List<PatternWords.Clause> clauses = WORDS.clauses(schedule.patterns(), rule == DstRule.BOTH_PASSES);
        StringJoiner text = new StringJoiner(" or ");
        for (PatternWords.Clause clause :
                clauses.isEmpty() ? List.of(new PatternWords.Clause("never", false)) : clauses) {
            DstRule implied = DstRule.UNIX.forJob(!clause.roundTheClock());
            text.add(clause.text()
                    + (implied == rule
                            ? ""
                            : rule(rule == DstRule.UNIX ? SourceReader.FIXED_TIME : SourceReader.nameOf(rule))));
        }
        return text.toString();
    }

    private static String rule(String name) {
        return " with " + name + " rule";
    }

    static String write(DaySet days) {
        return String.join(" and ", items(days, ENGLISH));
    }

    /** The days as items of a list, in any language. */
    public static List<String> items(DaySet days, Language language) {
        List<String> items = new ArrayList<>();
        List<MaskPattern> others = new ArrayList<>(days.patterns);
        if (others.remove(DaySet.WEEKENDS)) {
            items.add(language.say("weekends"));
        }
        days.holidays.forEach(holidays -> items.add(language.say("holidays", holidays.region())));
        for (DaySet.Dates range : days.dates) {
            String first = range.first().toString();
            items.add(
                    range.first().equals(range.last())
                            ? first
                            : language.say("period", first, range.last().toString()));
        }
        PatternWords words = new PatternWords(language);
        others.forEach(
                pattern -> items.add(others.size() == 1 ? words.dates(pattern) : "(" + words.dates(pattern) + ")"));
        return items;
    }

    /** An instant at which something starts: a date if it is that day's first. */
    public static String first(long instant, ZoneId zone) {
        long day = WallClock.day(zone, instant);
        return WallClock.startOfDay(zone, day) == instant
                ? LocalDate.ofEpochDay(day).toString()
                : exact(instant, zone);
    }

    /** An instant at which something ends: a date if it is that day's last. */
    public static String last(long instant, ZoneId zone) {
        long day = WallClock.day(zone, instant);
        return WallClock.startOfDay(zone, day + 1) == instant + 1
                ? LocalDate.ofEpochDay(day).toString()
                : exact(instant, zone);
    }

    /** Only the second pass of an overlap needs its offset. */
    private static String exact(long instant, ZoneId zone) {
        long wall = WallClock.reading(zone, instant);
        return LocalDateTime.ofEpochSecond(wall, 0, ZoneOffset.UTC)
                + (WallClock.instant(zone, wall) == instant
                        ? ""
                        : ZoneOffset.ofTotalSeconds((int) (wall - instant)).getId());
    }

    /** A wall time, as a date if it is midnight. */
    public static String wall(long wall) {
        LocalDateTime time = LocalDateTime.ofEpochSecond(wall, 0, ZoneOffset.UTC);
        return wall % DAY == 0 ? time.toLocalDate().toString() : time.toString();
    }
}
