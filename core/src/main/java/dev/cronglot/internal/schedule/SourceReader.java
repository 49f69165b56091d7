package dev.cronglot.internal.schedule;

import dev.cronglot.Cron;
import dev.cronglot.ScheduleText;
import dev.cronglot.calendar.DstRule;
import dev.cronglot.calendar.Years;
import dev.cronglot.internal.english.Cursor;
import dev.cronglot.internal.english.Phrase;
import dev.cronglot.internal.english.PhraseReader;
import dev.cronglot.internal.english.WrittenTime;
import dev.cronglot.internal.parser.Refusal;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.search.Patterns;
import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.text.Prose;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one source of a schedule: an expression, a platform's interval, English, or a schedule in brackets. */
final class SourceReader {
    /** A source, which may be an interval that has yet to get its start from the clause {@code from}. */
    record Source(Function<@Nullable WrittenTime, Draft> draft, boolean needsStart, Phrase.Shape shape) {
        Draft withStart(@Nullable WrittenTime from) {
            return draft.apply(from);
        }
    }

    /** The name of the rule that holds for fixed times under {@link DstRule#UNIX}, for English that has none. */
    static final String FIXED_TIME = "fixed-time";

    private final TextReader reader;
    private final Cursor in;
    private final int mark;

    SourceReader(TextReader reader) {
        this.reader = reader;
        this.in = reader.in;
        this.mark = in.mark();
    }

    Source read() {
        if (in.accept("(")) {
            return startingLater(reader.nested());
        }
        Embedded embedded = Embedded.read(in, reader.dialect);
        if (embedded == null) {
            return english(PhraseReader.read(in));
        }
        long seconds = embedded.intervalSeconds();
        return seconds == 0 ? expression(embedded) : interval(seconds);
    }

    /** The English after {@code and}, which must be whole by itself. */
    Source readNeighbour() {
        Source source = english(PhraseReader.read(in));
        if (!source.shape().isWhole()) {
            throw in.refuse(
                    mark,
                    ErrorCode.TWO_MEANINGS,
                    "it is not plain what " + in.quote(mark) + " shares with the schedule before it",
                    "two whole schedules with 'or' between them; or one list, as in 'every Monday and Friday at 9am'");
        }
        return source;
    }

    private Source expression(Embedded embedded) {
        Cron written = embedded.cron();
        reader.expressions.add(new ScheduleText.Expression(written, embedded.isVerbatim() ? embedded.start() : -1));
        Cron named = in.accept("for job") ? written.forJob(Quoting.read(in)) : written;
        int ruleMark = in.mark();
        String rule = ruleName();
        if (FIXED_TIME.equals(rule)) {
            throw in.refuse(
                    ruleMark,
                    ErrorCode.CONFLICTING_PHRASES,
                    "whether an expression is fixed-time depends on its stars",
                    "'with unix rule'");
        }
        Cron cron = rule == null ? named : named.with(rule(rule));
        Refusal noName = in.refuse(
                mark,
                ErrorCode.NEEDS_JOB_NAME,
                "the times of H depend on the job's name",
                "'for job \"folder/name\"' after the expression");
        return startingLater(setting -> {
            String jobName = setting.jobName();
            if (cron.needsJobName() && jobName == null) {
                throw noName;
            }
            Cron resolved = jobName != null && cron.needsJobName() ? cron.forJob(jobName) : cron;
            ZoneId zone =
                    setting.zoneNamed() ? setting.zone() : cron.defaultZone().orElse(setting.zone());
            return AbstractSchedule.of((setting.running() ? resolved.forRunning() : resolved).in(zone));
        });
    }

    private Source interval(long seconds) {
        Supplier<Refusal> noStart = needsStart();
        WrittenTime own = starting();
        return new Source(
                from -> {
                    WrittenTime start = own != null ? own : from;
                    reader.needsStart |= start == null;
                    return setting -> {
                        if (start == null && !setting.running()) {
                            throw noStart.get();
                        }
                        return new ElapsedInterval(
                                start == null ? 0 : first(start, setting.zone()), seconds, setting.zone());
                    };
                },
                own == null,
                Phrase.Shape.OTHER);
    }

    private Source english(Phrase phrase) {
        Supplier<Refusal> noStart = needsStart();
        int ruleMark = in.mark();
        String rule = ruleName();
        List<MaskPattern> patterns = phrase.patterns();
        boolean isInterval = phrase.seconds() != 0 || phrase.steps() != null;
        if (patterns != null && !(isInterval && phrase.start() != null)) {
            DstRule inForce = inForce(rule, phrase, patterns);
            Draft draft = from(setting -> PatternSchedule.of(patterns, setting.zone(), inForce), phrase.start());
            return new Source(from -> draft, false, phrase.shape());
        } else if (rule != null) {
            throw in.refuse(
                    ruleMark,
                    ErrorCode.CONFLICTING_PHRASES,
                    "an interval has no choice of rule for clock changes",
                    null);
        }
        return new Source(
                from -> {
                    WrittenTime start = phrase.start() != null ? phrase.start() : from;
                    return setting -> {
                        if (start == null) {
                            throw noStart.get();
                        }
                        return interval(phrase, start, setting.zone());
                    };
                },
                phrase.start() == null,
                Phrase.Shape.OTHER);
    }

    private AbstractSchedule interval(Phrase phrase, WrittenTime start, ZoneId zone) {
        long first = first(start, zone);
        Phrase.Steps steps = phrase.steps();
        return steps == null
                ? new ElapsedInterval(first, phrase.seconds(), zone)
                : new CalendarInterval(
                                start.wall(zone), steps.count(), steps.unit(), steps.weekdays(), steps.times(), zone)
                        .notBefore(first);
    }

    /** An offset can carry a date out of the years. */
    private long first(WrittenTime start, ZoneId zone) {
        int year = start.wall(zone).getYear();
        if (year < Years.MIN || year > Years.MAX) {
            throw new Refusal(
                    ErrorCode.BAD_DATE,
                    null,
                    0,
                    in.text.length(),
                    "in " + zone + ", the start lies outside the years 1 to 9999",
                    null,
                    null);
        }
        return start.first(zone);
    }

    private static DstRule inForce(@Nullable String name, Phrase phrase, List<MaskPattern> patterns) {
        if (FIXED_TIME.equals(name)) {
            return DstRule.UNIX;
        }
        DstRule rule = name == null ? DstRule.UNIX : rule(name);
        return rule.forJob(
                rule == DstRule.AIRFLOW
                        ? Patterns.hourMask(patterns) != MaskPattern.ALL_HOURS
                        : !phrase.roundTheClock());
    }

    /** For the source that has just been read. */
    private Supplier<Refusal> needsStart() {
        int start = in.startOf(mark);
        int end = in.end();
        return () -> {
            String written = in.text.substring(start, end);
            boolean hasADay = written.matches("(?i).*(every (1 )?(week|month|year)|(week|month|year|annual)ly).*");
            return new Refusal(
                    ErrorCode.NEEDS_START,
                    null,
                    start,
                    end,
                    Prose.quote(written) + " is an interval, and has no start to count from",
                    "a start after it, as in " + Prose.quote(written + " starting 2027-01-04T08:00")
                            + (written.matches("\\d\\d?:\\d\\d:\\d\\d")
                                    ? "; this is a time span of Azure's, and a time of day is 'at " + written + "'"
                                    : "")
                            + (written.matches("(?i).*(quarterly|quarter|3 months)")
                                    ? "; or its months, as in 'on the 1st of January, April, July and October'"
                                    : "")
                            + (hasADay
                                    ? "; or its day, as in 'every Monday', 'on the 1st of every month' or 'every January 1st'"
                                    : ""),
                    null);
        };
    }

    /** On any source but an interval, {@code starting} is a bound of its own. */
    private Source startingLater(Draft draft) {
        Draft bounded = from(draft, starting());
        return new Source(from -> bounded, false, Phrase.Shape.OTHER);
    }

    private Draft from(Draft draft, @Nullable WrittenTime start) {
        Refusal reversed = start == null
                ? null
                : in.refuse(mark, ErrorCode.REVERSED_RANGE, in.quote(mark) + " would end before it starts", null);
        return start == null
                ? draft
                : setting -> {
                    AbstractSchedule schedule = draft.build(setting);
                    try {
                        return Bounded.of(schedule, start.first(schedule.zone), AbstractSchedule.LATEST);
                    } catch (IllegalArgumentException noTimeLeft) {
                        throw Objects.requireNonNull(reversed);
                    }
                };
    }

    private @Nullable WrittenTime starting() {
        if (!in.accept("starting", ", starting")) {
            return null;
        }
        in.accept("on", "from", "at");
        WrittenTime start = WrittenTime.read(in);
        if (start == null) {
            throw WrittenTime.missing(in);
        }
        return start;
    }

    /** The name in {@code with first-pass rule}, if that stands here. */
    private @Nullable String ruleName() {
        if (!in.accept("with", ", with")) {
            return null;
        }
        in.accept("the");
        for (String name : Stream.concat(Stream.of(DstRule.values()).map(SourceReader::nameOf), Stream.of(FIXED_TIME))
                .toList()) {
            if (in.accept(name.replace('-', ' ') + " rule")) {
                return name;
            }
        }
        throw in.notUnderstood();
    }

    private static DstRule rule(String name) {
        return DstRule.valueOf(name.toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    static String nameOf(DstRule rule) {
        return rule.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
