package dev.cronglot;

import dev.cronglot.calendar.CronPattern;
import dev.cronglot.calendar.DstRule;
import dev.cronglot.internal.parser.Compiler;
import dev.cronglot.internal.parser.Diagnosis;
import dev.cronglot.internal.parser.Printer;
import dev.cronglot.internal.parser.Refusal;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.search.DateTimeSearch;
import dev.cronglot.internal.search.Direction;
import dev.cronglot.internal.search.Patterns;
import dev.cronglot.internal.search.WallSearch;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A cron expression, read as its platform reads it. It is immutable and thread-safe.
 *
 * <pre>{@code
 * Cron cron = Cron.parse("0 15 10 ? * 6L", Dialect.QUARTZ);
 * Optional<ZonedDateTime> next = cron.next(ZonedDateTime.now());
 * Schedule schedule = cron.in(ZoneId.of("Europe/Paris"));
 * }</pre>
 *
 * <p>The fields are second, minute, hour, day of month, month, day of week and year; a {@link Dialect} may lack the
 * first and the last. A field is a list of {@code *}, {@code a} and {@code a-b}, with steps as in {@code a-b/n}. Some
 * dialects add {@code ?} (no specific day), {@code L} (last), {@code W} (nearest weekday), {@code #} (n-th weekday) and
 * {@code H} (a value drawn from the job's name).
 */
public final class Cron {
    private final String text;
    private final Dialect dialect;
    private final MaskPattern[] patterns;
    private final @Nullable ZoneId zone;
    private final @Nullable String jobName;
    private final DstRule dstRule;
    private final boolean fixedTime;
    private final boolean needsJobName;

    Cron(String text, Dialect dialect, @Nullable String jobName, Compiler compiled) {
        this.text = text;
        this.dialect = dialect;
        this.patterns = compiled.patterns();
        this.zone = compiled.zone();
        this.jobName = jobName;
        this.dstRule = dialect.dstRule();
        this.fixedTime = compiled.fixedTime();
        this.needsJobName = compiled.hashed() && jobName == null;
    }

    private Cron(Cron cron, DstRule dstRule) {
        this.text = cron.text;
        this.dialect = cron.dialect;
        this.patterns = cron.patterns;
        this.zone = cron.zone;
        this.jobName = cron.jobName;
        this.dstRule = dstRule;
        this.fixedTime = cron.fixedTime;
        this.needsJobName = cron.needsJobName;
    }

    /**
     * Reads text of up to 4,096 characters. It never reads the clock, the locale or the default zone.
     *
     * @throws CronParseException if the text is not a schedule in this dialect
     */
    public static Cron parse(String text, Dialect dialect) {
        try {
            return new Cron(text, dialect, null, Compiler.compile(text, dialect.grammar(), null));
        } catch (Refusal refusal) {
            throw refused(text, dialect, refusal);
        }
    }

    /**
     * Reads text whose dialect is not known. Five fields or a macro are {@link Dialect#UNIX}. Other text is tried in every
     * dialect and is used, with {@link DstRule#UNIX}, if all that accept it agree.
     *
     * @throws CronParseException if no dialect accepts the text, or if it {@linkplain CronParseException#isAmbiguous is
     *     ambiguous}
     */
    public static Cron parse(String text) {
        return Guess.parse(text);
    }

    /** The text as each dialect that accepts it reads it, in groups that agree on the wall-clock times. */
    public static List<List<Cron>> readings(String text) {
        return Guess.group(Guess.readings(text)).stream().map(List::copyOf).toList();
    }

    private static CronParseException refused(String text, Dialect dialect, Refusal refusal) {
        List<Dialect> validIn = Guess.readings(text).stream().map(Cron::dialect).toList();
        return new CronParseException(text, Diagnosis.of(text, dialect.grammar(), refusal), dialect, validIn);
    }

    /** The text as it was given. */
    public String text() {
        return text;
    }

    /** The dialect in which it was read: where none was named, the first that accepts it. */
    public Dialect dialect() {
        return dialect;
    }

    /** The zone that the text names. It rules over any zone that is passed in. */
    public Optional<ZoneId> zone() {
        return Optional.ofNullable(zone);
    }

    /** The rule that it follows when the clocks change, which at first is its platform's. */
    public DstRule dstRule() {
        return dstRule;
    }

    /** This expression under another rule for clock changes. */
    public Cron with(DstRule rule) {
        return Objects.requireNonNull(rule) == dstRule ? this : new Cron(this, rule);
    }

    /** Whether neither its minute nor its hour starts with a star, which matters to {@link DstRule#UNIX}. */
    public boolean isFixedTime() {
        return fixedTime;
    }

    /** Whether it has an {@code H} and no job name, so that whatever needs its times throws {@link IllegalStateException}. */
    public boolean needsJobName() {
        return needsJobName;
    }

    /** This expression with the values that Jenkins gives {@code H} in a job of this full name, as {@code folder/job}. */
    public Cron forJob(String name) {
        return new Cron(text, dialect, name, Compiler.compile(text, dialect.grammar(), Objects.requireNonNull(name)))
                .with(dstRule);
    }

    /** The name given to {@link #forJob}. */
    public Optional<String> jobName() {
        return Optional.ofNullable(jobName);
    }

    /**
     * Its fields as values.
     *
     * @throws IllegalStateException for Jenkins text that has other than one line of fields: see {@link #patterns}
     */
    public CronPattern pattern() {
        if (patterns.length != 1) {
            throw new IllegalStateException(
                    "this expression has " + patterns.length + " lines of fields; call patterns()");
        }
        return resolved()[0];
    }

    /** One pattern for each line of fields. It fires when any of them does. */
    public List<CronPattern> patterns() {
        return List.of(resolved());
    }

    /** Whether it names any real date, as 30 February does not. */
    public boolean everFires() {
        return WallSearch.seek(resolved(), WallSearch.FIRST, Direction.FORWARD) != WallSearch.NONE;
    }

    /** Its firings in this zone, or in the one that the text names. */
    public Schedule in(ZoneId zone) {
        return new PatternSchedule(this, this.zone == null ? Objects.requireNonNull(zone) : this.zone);
    }

    /** Its firings in this zone, or in the one that the text names, under this rule for clock changes. */
    public Schedule in(ZoneId zone, DstRule rule) {
        return with(rule).in(zone);
    }

    /** The first firing strictly after this time, in that time's zone; empty if none comes by the year 9999. */
    public Optional<ZonedDateTime> next(ZonedDateTime after) {
        return DateTimeSearch.seek(resolved(), zone, effectiveRule(), after, Direction.FORWARD);
    }

    /** The last firing strictly before this time, in that time's zone; empty if none came since the year 1. */
    public Optional<ZonedDateTime> previous(ZonedDateTime before) {
        return DateTimeSearch.seek(resolved(), zone, effectiveRule(), before, Direction.BACKWARD);
    }

    MaskPattern[] resolved() {
        if (needsJobName) {
            throw new IllegalStateException("the times of H depend on the job's name; give it with forJob(name)");
        }
        return patterns;
    }

    DstRule effectiveRule() {
        return dstRule.forJob(fixedTime);
    }

    /**
     * Whether the two mean the same, however they are spelled: the same wall-clock times, the same zone in the text,
     * and the same behaviour when the clocks change. While they need a job name, their printed text decides.
     */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cron that
                && dstRule == that.dstRule
                && fixedTime == that.fixedTime
                && needsJobName == that.needsJobName
                && Objects.equals(zone, that.zone)
                && (needsJobName
                        ? toString().equals(that.toString())
                        : Patterns.same(List.of(patterns), List.of(that.patterns)));
    }

    @Override
    public int hashCode() {
        // Equal values may be split into different lines, so only their times can be hashed.
        long hash = WallSearch.seek(patterns, WallSearch.FIRST, Direction.FORWARD);
        for (long probe = 1_500_000_000; probe < 2_000_000_000; probe += 77_777_777) {
            hash = hash * 31 + WallSearch.seek(patterns, probe, Direction.BACKWARD);
        }
        return Long.hashCode(hash);
    }

    /**
     * Text that parses back, in {@link #dialect}, to the same times, and that the real platform accepts. It keeps the
     * author's spelling where it can. A job name and a chosen DST rule are not part of it.
     */
    @Override
    public String toString() {
        return Printer.print(text, dialect.grammar());
    }
}
