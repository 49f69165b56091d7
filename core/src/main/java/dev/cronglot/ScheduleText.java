package dev.cronglot;

import dev.cronglot.internal.parser.Refusal;
import dev.cronglot.internal.schedule.Draft;
import dev.cronglot.internal.schedule.TextKinds;
import dev.cronglot.internal.schedule.TextReader;
import dev.cronglot.internal.schedule.TextWriter;
import dev.cronglot.syntax.ErrorCode;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * English or a schedule's text that has been read, but may still lack its zone. It is to a {@link Schedule} of any kind what
 * a {@link Cron} is to that of an expression, and is immutable and thread-safe. {@link Schedule#parse} does both steps.
 *
 * <pre>{@code
 * ScheduleText text = ScheduleText.parse("every weekday at 9:30am");
 * Schedule inTokyo = text.in(ZoneId.of("Asia/Tokyo"));
 * }</pre>
 */
public final class ScheduleText {
    /**
     * A cron expression within a text.
     *
     * @param start its index in the text; -1 if it is written there with escapes
     */
    public record Expression(Cron cron, int start) {}

    /** The most characters that a text may have. */
    public static final int LONGEST = TextReader.LONGEST;

    private static final ZoneId ONE_ZONE = ZoneOffset.ofHours(1);
    private static final ZoneId ANOTHER_ZONE = ZoneOffset.ofHours(2);

    private final String text;
    private final TextReader.Result read;
    private final @Nullable String jobName;
    private final boolean running;

    private ScheduleText(String text, TextReader.Result read, @Nullable String jobName, boolean running) {
        this.text = text;
        this.read = read;
        this.jobName = jobName;
        this.running = running;
    }

    /**
     * Reads up to 65,536 characters, with brackets up to 8 deep. It never reads the clock, the locale or the default zone.
     *
     * @throws CronParseException if the text is not a schedule
     */
    public static ScheduleText parse(String text) {
        return read(text, null);
    }

    /** As {@link #parse(String)}, with this dialect for an expression that names none, as in {@code 0 0 9 ? * 2 until 2028-01-01}. */
    public static ScheduleText parse(String text, Dialect dialect) {
        return read(text, Objects.requireNonNull(dialect));
    }

    private static ScheduleText read(String text, @Nullable Dialect dialect) {
        try {
            ScheduleText parsed = new ScheduleText(text, TextReader.read(text, dialect), null, false);
            parsed.standIn(ONE_ZONE, true);
            return parsed;
        } catch (Refusal refusal) {
            throw refused(text, refusal);
        }
    }

    /**
     * Whether a text is more likely meant as this than as a cron expression, for a program that takes both. The text need
     * not be valid: this tells which of the two errors to show.
     */
    public static boolean resembles(String text) {
        return TextKinds.isScheduleText(text);
    }

    /** The text as it was given. */
    public String text() {
        return text;
    }

    /** The zone that the text names for the whole schedule. It rules over any zone that is passed in. */
    public Optional<ZoneId> zone() {
        if (!read.namesZone() && read.expressions().isEmpty() && text.indexOf('(') < 0) {
            return Optional.empty();
        }
        ZoneId zone = standIn(ONE_ZONE, true).zone();
        return zone.equals(standIn(ANOTHER_ZONE, true).zone()) ? Optional.of(zone) : Optional.empty();
    }

    /** The cron expressions in it, from left to right. */
    public List<Expression> expressions() {
        return read.expressions();
    }

    /** Whether it has a platform's interval with no start, such as {@code @every 90m}, and so no times yet. */
    public boolean needsStart() {
        return !running && read.needsStart();
    }

    /** Whether it has an {@code H} and no job name, and so no times yet. */
    public boolean needsJobName() {
        return jobName == null
                && read.expressions().stream().anyMatch(part -> part.cron().needsJobName());
    }

    /** This text with a job name for the expressions that need one: see {@link Cron#forJob}. */
    public ScheduleText forJob(String name) {
        return new ScheduleText(text, read, Objects.requireNonNull(name), running);
    }

    /**
     * This text as a crontab runs it. Its expressions follow the unix rule for clock changes unless they name another, and
     * a platform's interval with no start counts from 1970-01-01T00:00Z, so that restarts and nodes agree.
     */
    public ScheduleText forRunning() {
        return new ScheduleText(text, read, jobName, true);
    }

    /**
     * Its firings in this zone, or in the one that the text names.
     *
     * @throws CronParseException if it {@linkplain #needsStart needs a start} or {@linkplain #needsJobName a job name}
     */
    public Schedule in(ZoneId zone) {
        return build(new Draft.Setting(Objects.requireNonNull(zone), true, jobName, running));
    }

    /** As {@link #in}, for a zone that nobody named, such as the machine's: an expression for AWS, say, stays in UTC. */
    public Schedule assuming(ZoneId zone) {
        return build(new Draft.Setting(Objects.requireNonNull(zone), false, jobName, running));
    }

    Schedule inOwnZone() {
        Schedule schedule = assuming(ONE_ZONE);
        if (!read.namesZone() && !schedule.equals(assuming(ANOTHER_ZONE))) {
            throw refused(
                    text,
                    new Refusal(
                            ErrorCode.NEEDS_ZONE,
                            null,
                            text.length(),
                            text.length(),
                            "the schedule names no zone",
                            "'in Europe/Paris' or another at its end; or pass one to Schedule.parse",
                            null));
        }
        return schedule;
    }

    /** Its form, whatever it still needs. */
    private Schedule standIn(ZoneId zone, boolean named) {
        return build(new Draft.Setting(zone, named, "", true));
    }

    private Schedule build(Draft.Setting setting) {
        try {
            return TextWriter.storable(read.draft().build(setting));
        } catch (Refusal refusal) {
            throw refused(text, refusal);
        } catch (IllegalArgumentException tooLong) {
            throw refused(
                    text,
                    new Refusal(
                            ErrorCode.TOO_LONG,
                            null,
                            0,
                            text.length(),
                            String.valueOf(tooLong.getMessage()),
                            null,
                            null));
        }
    }

    private static CronParseException refused(String text, Refusal refusal) {
        return new CronParseException(text, refusal, null, List.of(), null);
    }

    /** Whether the two were written and set up alike. Whether two texts mean the same is for their schedules to say. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ScheduleText that
                && text.equals(that.text)
                && expressions().equals(that.expressions())
                && Objects.equals(jobName, that.jobName)
                && running == that.running;
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    /** The {@link #text}. */
    @Override
    public String toString() {
        return text;
    }
}
