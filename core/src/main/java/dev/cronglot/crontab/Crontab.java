package dev.cronglot.crontab;

import dev.cronglot.Cron;
import dev.cronglot.Dialect;
import dev.cronglot.ScheduleText;
import dev.cronglot.lint.Finding;
import dev.cronglot.lint.Linter;
import dev.cronglot.lint.Severity;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/**
 * A crontab file, read as Linux cron reads it. Reading never fails on the content: every bad line is a {@link Problem},
 * and the other lines are jobs all the same. It is immutable and thread-safe.
 *
 * <p>A file can be read in a dialect, as if {@code CRONGLOT_DIALECT} stood at its top. The dialect {@code supercronic}
 * also brings that program's rules for the file: {@code %} is plain text, and a variable's last value holds for all jobs.
 */
public final class Crontab {
    /** The largest file that is read, in bytes: 16 MiB. */
    public static final int LARGEST = 16 << 20;

    /** Whether a job names its user. */
    public enum Kind {
        /** A user's own table: the command follows the schedule. */
        USER,
        /** A system table: a user's name stands between them. */
        SYSTEM;

        /** {@link #SYSTEM} for {@code etc/crontab} and for a file in {@code cron.d}. */
        public static Kind of(Path file) {
            Path path = file.toAbsolutePath().normalize();
            Path folder = path.getParent();
            return path.endsWith(Path.of("etc", "crontab")) || (folder != null && folder.endsWith("cron.d"))
                    ? SYSTEM
                    : USER;
        }

        /** The same for a file in this dialect. supercronic has no system tables. */
        public static Kind of(Path file, Dialect dialect) {
            return FileTrait.SYSTEM_TABLES.holdsIn(dialect) ? of(file) : USER;
        }
    }

    private final List<String> lines;
    private final List<Job> jobs;
    private final List<Problem> problems;
    private final List<UnknownTimes> unknownTimes;

    private Crontab(CrontabReader reader) {
        this.lines = reader.lines;
        this.jobs = List.copyOf(reader.jobs);
        this.problems = List.copyOf(reader.problems);
        this.unknownTimes = List.copyOf(reader.unknownTimes);
    }

    /** Reads a file in UTF-8, of the kind that its path suggests. */
    public static Crontab read(Path file) throws IOException {
        return read(file, Kind.of(file));
    }

    /**
     * Reads a file in UTF-8.
     *
     * @throws IOException if it cannot be read, or is over {@link #LARGEST}
     */
    public static Crontab read(Path file, Kind kind) throws IOException {
        return read(file, kind, Dialect.UNIX);
    }

    /** As {@link #read(Path, Kind)}, in this dialect. */
    public static Crontab read(Path file, Kind kind, Dialect dialect) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, kind, dialect);
        }
    }

    /** As {@link #read(Path, Kind)}, from a stream that is left open. */
    public static Crontab read(InputStream in, Kind kind) throws IOException {
        return read(in, kind, Dialect.UNIX);
    }

    /** As {@link #read(InputStream, Kind)}, in this dialect. */
    public static Crontab read(InputStream in, Kind kind, Dialect dialect) throws IOException {
        byte[] bytes = in.readNBytes(LARGEST + 1);
        if (bytes.length > LARGEST) {
            throw new IOException("the file is larger than the limit of 16 MiB");
        }
        return parse(new String(bytes, StandardCharsets.UTF_8), kind, dialect);
    }

    /** Reads text that is already decoded. */
    public static Crontab parse(String text, Kind kind) {
        return parse(text, kind, Dialect.UNIX);
    }

    /** As {@link #parse(String, Kind)}, in this dialect. */
    public static Crontab parse(String text, Kind kind, Dialect dialect) {
        return new Crontab(new CrontabReader(text, kind, dialect));
    }

    /** The jobs of the valid lines, in order. */
    public List<Job> jobs() {
        return jobs;
    }

    /** The lines that cannot be read, or whose times cannot be known, in order. */
    public List<Problem> errors() {
        return problems.stream()
                .filter(problem -> problem.finding().severity() == Severity.ERROR)
                .toList();
    }

    /**
     * The errors, the traps of the file and those of each schedule, in order, less the ones that comments switch off. A
     * schedule that the file's own program takes is no error here even if its times cannot be known, as with cronie's
     * {@code 0~30}.
     */
    public List<Problem> check(Linter linter) {
        IntFunction<Linter> linterAt = linter.forLinesOf(lines);
        List<Problem> all = new ArrayList<>(problems);
        all.removeIf(problem -> problem.finding().severity() != Severity.ERROR
                && linterAt.apply(problem.line()).ignores(problem.finding().code()));
        all.removeAll(unknownTimes.stream().map(UnknownTimes::error).collect(Collectors.toSet()));
        unknownTimes.forEach(unknown ->
                all.addAll(unknown.check(linterAt.apply(unknown.error().line()))));
        for (Job job : jobs) {
            Cron cron = job.cron().orElse(null);
            Linter here = linterAt.apply(job.line());
            Linter zoned = job.zone().map(here::in).orElse(here);
            // Only cronglot will run a job that is in another dialect than its file, so its platform's quirks do not
            // matter.
            List<Finding> findings = cron == null
                    ? job.scheduleText().map(zoned::check).orElse(List.of())
                    : job.isForProgram() ? zoned.check(cron) : zoned.checkMeaning(cron);
            int offset = TextJobs.offsetIn(job.expression());
            int length = job.scheduleText()
                    .map(ScheduleText::text)
                    .orElse(job.expression())
                    .length();
            for (Finding finding : findings) {
                all.add(Problem.inPart(
                        job.line(), lines.get(job.line() - 1), job.column() - 1 + offset, length, finding));
            }
        }
        all.sort(null);
        return all;
    }
}
