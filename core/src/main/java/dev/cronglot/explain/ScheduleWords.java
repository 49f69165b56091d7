package dev.cronglot.explain;

import dev.cronglot.Cron;
import dev.cronglot.calendar.DstRule;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.schedule.AbstractSchedule;
import dev.cronglot.internal.schedule.Bounded;
import dev.cronglot.internal.schedule.CalendarInterval;
import dev.cronglot.internal.schedule.DaySteps;
import dev.cronglot.internal.schedule.ElapsedInterval;
import dev.cronglot.internal.schedule.Excepted;
import dev.cronglot.internal.schedule.PatternSchedule;
import dev.cronglot.internal.schedule.TextWriter;
import dev.cronglot.internal.schedule.Union;
import dev.cronglot.internal.schedule.UsersSchedule;
import dev.cronglot.internal.search.Direction;
import dev.cronglot.internal.sentences.Language;
import dev.cronglot.internal.sentences.PatternWords;
import java.time.ZoneId;
import java.util.List;

/** Says any built-in kind of schedule, without its zone. Dates are ISO 8601 in every language. */
final class ScheduleWords {
    private final Language language;
    private final PatternWords words;

    /** Whether a platform's interval is said without the start that running it would give it. */
    private final boolean leavesOutTheEpoch;

    ScheduleWords(Language language, boolean leavesOutTheEpoch) {
        this.language = language;
        this.words = new PatternWords(language);
        this.leavesOutTheEpoch = leavesOutTheEpoch;
    }

    /** The clauses apply in the order or, except, from. One that must apply sooner goes in brackets. */
    String say(AbstractSchedule schedule) {
        if (!(schedule instanceof Bounded bounded)) {
            return excepted(schedule);
        }
        String text = excepted(bounded.inner);
        if (bounded.first != AbstractSchedule.EARLIEST) {
            text = language.say("from", text, readable(TextWriter.first(bounded.first, bounded.zone())));
        }
        return bounded.last == AbstractSchedule.LATEST
                ? text
                : language.say("until", text, readable(TextWriter.last(bounded.last, bounded.zone())));
    }

    String inZone(String text, ZoneId zone) {
        return language.say("zone", text, zone.getId().matches("[-+].*") ? "GMT" + zone.getId() : zone.getId());
    }

    /** Each pattern by itself, as the lines of an expression are. */
    String expression(Cron cron) {
        String text = null;
        for (MaskPattern pattern : MaskPattern.all(cron.patterns())) {
            if (!pattern.isEmpty()) {
                text = text == null ? words.clause(pattern) : language.say("lines", text, words.clause(pattern));
            }
        }
        return text == null ? language.say(cron.patterns().isEmpty() ? "empty" : "never") : text;
    }

    private String excepted(AbstractSchedule schedule) {
        if (!(schedule instanceof Excepted excepted)) {
            return union(schedule);
        }
        Direction move = excepted.move();
        String key = move == null ? "except" : move == Direction.FORWARD ? "moved.later" : "moved.earlier";
        return language.say(key, union(excepted.inner), language.list(TextWriter.items(excepted.days, language)));
    }

    private String union(AbstractSchedule schedule) {
        if (!(schedule instanceof Union union)) {
            return source(schedule);
        }
        return lines(union.members.stream()
                .map(member -> member.zone().equals(union.zone())
                        ? source(member)
                        : "(" + inZone(say(member), member.zone()) + ")")
                .toList());
    }

    private String source(AbstractSchedule schedule) {
        return switch (schedule) {
            case PatternSchedule plain ->
                plain.asCron()
                        .map(this::expression)
                        .orElseGet(() ->
                                lines(words.clauses(plain.patterns(), plain.rule() == DstRule.BOTH_PASSES).stream()
                                        .map(PatternWords.Clause::text)
                                        .toList()));
            case ElapsedInterval interval when leavesOutTheEpoch && interval.start == 0 -> every(interval.seconds);
            case ElapsedInterval interval ->
                starting(words.every(interval.seconds), TextWriter.first(interval.start, interval.zone()));
            case CalendarInterval interval -> {
                DaySteps days = interval.days;
                yield starting(
                        words.steps(days.count(), days.unit(), days.weekdays(), interval.times()),
                        TextWriter.wall(interval.start));
            }
            case UsersSchedule _ ->
                throw new IllegalArgumentException(
                        "only the built-in kinds of schedule can be explained, unlike " + schedule);
            case Union _, Bounded _, Excepted _ -> "(" + say(schedule) + ")";
        };
    }

    /** With no start, nobody will take days for those of the calendar. */
    private String every(long seconds) {
        long days = seconds % AbstractSchedule.DAY == 0 ? seconds / AbstractSchedule.DAY : 0;
        return days > 1 ? language.number("every.day", (int) days) : words.every(seconds);
    }

    private String starting(String text, String start) {
        return language.say("starting", text, readable(start));
    }

    private String lines(List<String> parts) {
        return parts.stream()
                .reduce((first, second) -> language.say("lines", first, second))
                .orElseGet(() -> language.say("never"));
    }

    /** The T stays only before a time with an offset, which is no longer for reading. */
    private static String readable(String moment) {
        return moment.matches(".*T[\\d:]+") ? moment.replace('T', ' ') : moment;
    }
}
