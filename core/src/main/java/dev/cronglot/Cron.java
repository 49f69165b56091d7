package dev.cronglot;

import dev.cronglot.calendar.CronPattern;
import dev.cronglot.calendar.DstRule;
import dev.cronglot.calendar.Field;
import dev.cronglot.internal.dialects.Platform;
import dev.cronglot.internal.parser.Compiler;
import dev.cronglot.internal.parser.Printer;
import dev.cronglot.internal.parser.Refusal;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.schedule.PatternSchedule;
import dev.cronglot.internal.search.DateTimeSearch;
import dev.cronglot.internal.search.Direction;
import dev.cronglot.internal.search.Patterns;
import dev.cronglot.internal.search.WallSearch;
import dev.cronglot.syntax.Notation;
import dev.cronglot.syntax.SyntaxTree;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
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
    private final Notation notation;
    private final MaskPattern[] patterns;
    private final @Nullable ZoneId zone;
    private final @Nullable String jobName;
    private final @Nullable List<Notation> readIn;
    private final DstRule dstRule;
    private final boolean ruleChosen;
    private final boolean fixedTime;
    private final boolean needsJobName;

    // Made when it is first needed. A race only makes it twice.
    private @Nullable String printed;

    Cron(String text, Notation notation, @Nullable String jobName, Compiler compiled) {
        this.text = text;
        this.notation = notation;
        this.patterns = compiled.patterns();
        this.zone = compiled.zone();
        this.jobName = jobName;
        this.readIn = null;
        this.dstRule = compiled.dstRule();
        this.ruleChosen = false;
        this.fixedTime = compiled.fixedTime();
        this.needsJobName = compiled.hashed() && jobName == null;
    }

    Cron(Cron cron, @Nullable List<Notation> readIn, DstRule dstRule, boolean ruleChosen) {
        this.text = cron.text;
        this.notation = cron.notation;
        this.patterns = cron.patterns;
        this.zone = cron.zone;
        this.jobName = cron.jobName;
        this.readIn = readIn;
        this.dstRule = dstRule;
        this.ruleChosen = ruleChosen;
        this.fixedTime = cron.fixedTime;
        this.needsJobName = cron.needsJobName;
    }

    /**
     * Reads text of up to 4,096 characters. It never reads the clock, the locale or the default zone.
     *
     * @throws CronParseException if the text is not a schedule in this dialect
     */
    public static Cron parse(String text, Notation notation) {
        try {
            Compiler compiled = Compiler.compile(text, notation.grammar(), null);
            return new Cron(text, notation, null, compiled);
        } catch (Refusal refusal) {
            throw Refusals.of(text, notation, refusal);
        }
    }

    /**
     * Reads text whose dialect is not known. Five fields or a macro are {@link Dialect#UNIX}. Other text is tried in the
     * dialects from there to {@link Dialect#JENKINS}, so that a later one never makes it ambiguous. It is used if all that
     * accept it agree. It has their rule for clock changes if they share one, and otherwise {@link DstRule#UNIX}.
     *
     * @throws CronParseException if no dialect accepts the text, or if it {@linkplain CronParseException#isAmbiguous is
     *     ambiguous}
     */
    public static Cron parse(String text) {
        return Guess.parse(text);
    }

    /** The text as each of those dialects that accepts it reads it, in groups that agree on the wall-clock times. */
    public static List<List<Cron>> readings(String text) {
        return Guess.group(Guess.readings(text)).stream().map(List::copyOf).toList();
    }

    /** The text as it was given. */
    public String text() {
        return text;
    }

    /** The dialect in which it was read, built in or not: where none was named, the first that accepts it. */
    public Notation notation() {
        return notation;
    }

    /**
     * The built-in dialect in which it was read.
     *
     * @throws IllegalStateException if it was read in a dialect of your own: see {@link #notation}
     */
    public Dialect dialect() {
        if (notation instanceof Dialect builtIn) {
            return builtIn;
        }
        return Stream.of(Dialect.values())
                .filter(dialect -> dialect.grammar().equals(notation.grammar()))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(notation.grammar() + " is not built in; call notation()"));
    }

    /** The dialects that it may be meant for: the one that was named or, if none was, all that accept it and agree. */
    public List<Notation> readIn() {
        return readIn == null ? List.of(notation) : readIn;
    }

    /** The zone in which all those dialects' platforms run unless told otherwise; empty if it is the machine's. */
    public Optional<ZoneId> defaultZone() {
        Optional<ZoneId> first = notation.grammar().defaultZone();
        for (Notation other : readIn()) {
            if (!other.grammar().defaultZone().equals(first)) {
                return Optional.empty();
            }
        }
        return first;
    }

    /** Its fields and terms as they were written. */
    public SyntaxTree syntaxTree() {
        return SyntaxTree.parse(text, notation);
    }

    /**
     * This expression with another value in one field: see {@link SyntaxTree#withField}. Its job name and its rule for
     * clock changes stay.
     *
     * @throws CronParseException if the result is not a schedule, or if no dialect was named and those that it was
     *     {@linkplain #readIn read in} no longer agree
     */
    public Cron withField(Field field, String value) {
        Cron edited = parse(syntaxTree().withField(field, value).text(), notation);
        if (readIn().size() > 1) {
            Cron agreed = Guess.among(edited.text, readIn());
            Cron named = jobName == null ? agreed : agreed.forJob(jobName);
            return ruleChosen ? named.with(dstRule) : named;
        }
        Cron named = jobName == null ? edited : edited.forJob(jobName);
        return new Cron(named, null, keptRule(named), ruleChosen);
    }

    /** The zone that the text names. It rules over any zone that is passed in. */
    public Optional<ZoneId> zone() {
        return Optional.ofNullable(zone);
    }

    /** The rule that it follows when the clocks change, which at first is its platform's. */
    public DstRule dstRule() {
        return dstRule;
    }

    /** What {@link #dstRule} comes to for this job, since some rules treat a job that runs round the clock otherwise. */
    public DstRule dstRuleInForce() {
        return dstRule.forJob(
                dstRule == DstRule.AIRFLOW ? Patterns.hourMask(List.of(patterns)) != MaskPattern.ALL_HOURS : fixedTime);
    }

    /** This expression under another rule for clock changes. */
    public Cron with(DstRule rule) {
        return ruleChosen && rule == dstRule ? this : new Cron(this, readIn, Objects.requireNonNull(rule), true);
    }

    /**
     * This expression as cronglot runs it: under the rule that was chosen {@linkplain #with(DstRule) with it}, and
     * otherwise under {@link DstRule#UNIX}, so that a daily job is neither lost nor doubled.
     */
    public Cron forRunning() {
        return ruleChosen ? this : with(DstRule.UNIX);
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
        Compiler compiled = Compiler.compile(text, notation.grammar(), Objects.requireNonNull(name));
        Cron named = new Cron(text, notation, name, compiled);
        return new Cron(named, readIn, keptRule(named), ruleChosen);
    }

    /** The rule of an edited copy. One that was neither chosen nor guessed may depend on the times. */
    private DstRule keptRule(Cron edited) {
        return ruleChosen || readIn != null ? dstRule : edited.dstRule;
    }

    /** The name given to {@link #forJob}. */
    public Optional<String> jobName() {
        return Optional.ofNullable(jobName);
    }

    /**
     * Its fields as values.
     *
     * @throws IllegalStateException for text that has other than one set of fields, as Jenkins and cron4j allow: see {@link #patterns}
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
        return new PatternSchedule(
                this, resolved(), this.zone == null ? Objects.requireNonNull(zone) : this.zone, dstRuleInForce());
    }

    /** Its firings in this zone, or in the one that the text names, under this rule for clock changes. */
    public Schedule in(ZoneId zone, DstRule rule) {
        return with(rule).in(zone);
    }

    /** The first firing strictly after this time, in that time's zone; empty if none comes by the year 9999. */
    public Optional<ZonedDateTime> next(ZonedDateTime after) {
        return DateTimeSearch.seek(resolved(), zone, dstRuleInForce(), after, Direction.FORWARD);
    }

    /** The last firing strictly before this time, in that time's zone; empty if none came since the year 1. */
    public Optional<ZonedDateTime> previous(ZonedDateTime before) {
        return DateTimeSearch.seek(resolved(), zone, dstRuleInForce(), before, Direction.BACKWARD);
    }

    MaskPattern[] resolved() {
        if (needsJobName) {
            throw new IllegalStateException("the times of H depend on the job's name; give it with forJob(name)");
        }
        return patterns;
    }

    /**
     * Whether the two {@linkplain #toString print} the same, and have the same dialect, job name and rule for clock
     * changes. Whether two spellings mean the same is for {@code Comparison} to say.
     */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cron that
                && notation.grammar().equals(that.notation.grammar())
                && dstRule == that.dstRule
                && Objects.equals(jobName, that.jobName)
                && (text.equals(that.text) || toString().equals(that.toString()));
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /**
     * Text that parses back, in its {@link #notation}, to the same times, and that the real platform accepts. It keeps the
     * author's spelling where it can. A job name and a chosen DST rule are not part of it.
     */
    @Override
    public String toString() {
        String known = printed;
        if (known == null) {
            known = Printer.print(text, notation.grammar(), Platform.of(notation)::spell);
            printed = known;
        }
        return known;
    }
}
