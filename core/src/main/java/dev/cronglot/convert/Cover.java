package dev.cronglot.convert;

import dev.cronglot.Cron;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The way on from a conversion that cannot be exact: expressions that fire whenever the source does, <em>and at other
 * times too</em>. They have been parsed back, and share no time with each other. The job must skip the other times.
 *
 * <pre>{@code
 * Cover cover = Conversion.of(Cron.parse("0 0 0 L * ?", Dialect.QUARTZ), Dialect.UNIX).cover().orElseThrow();
 * cover.expressions();  // [0 0 28-31 * *]
 * String line = cover.expressions().getFirst() + " " + cover.guard().orElseThrow() + "; /usr/local/bin/close-month";
 * }</pre>
 */
public final class Cover {
    private final List<Cron> expressions;
    private final @Nullable String guard;
    private final Function<ZonedDateTime, List<Note>> notes;

    Cover(List<Cron> expressions, @Nullable String guard, Function<ZonedDateTime, List<Note>> notes) {
        this.expressions = List.copyOf(expressions);
        this.guard = guard;
        this.notes = notes;
    }

    /** One expression, or several that are all needed. */
    public List<Cron> expressions() {
        return expressions;
    }

    /**
     * For a target whose jobs are shell commands, the POSIX shell text that makes the cover exact. It goes in front of
     * the command, with a semicolon between them, and exits with status 0 unless the source is due. For a crontab, its
     * percent signs are escaped.
     *
     * <p>Where the source fires at one second past the minute and the target has no seconds, the expressions fire at the
     * start of those minutes, and the guard waits.
     */
    public Optional<String> guard() {
        return Optional.ofNullable(guard);
    }

    /**
     * That it fires too often, and all else to know before relying on it.
     *
     * @param now the present, in the zone in which the source runs
     */
    public List<Note> noteDetails(ZonedDateTime now) {
        return notes.apply(now);
    }
}
