package dev.cronglot.runner;

import dev.cronglot.crontab.Crontab;
import dev.cronglot.crontab.Job;
import dev.cronglot.crontab.Problem;
import dev.cronglot.lint.Finding;
import dev.cronglot.lint.Linter;
import dev.cronglot.lint.Severity;
import dev.cronglot.lint.Trap;
import dev.cronglot.runner.load.CrontabFolder;
import dev.cronglot.runner.load.FileErrors;
import dev.cronglot.text.Prose;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the crontabs, and logs all that is wrong with them. */
final class Loader {
    // These are about what Linux cron would do with the file.
    private static final List<String> ELSEWHERE = Stream.of(
                    Trap.OPEN_STEP, Trap.NOT_PORTABLE, Trap.LINE_TOO_LONG, Trap.ZONE_BUG, Trap.SEARCH_HORIZON)
            .map(Trap::code)
            .toList();

    private final Options options;
    private final Log log;

    Loader(Options options, Log log) {
        this.options = options;
        this.log = log;
    }

    /** A value that changes whenever the files do. */
    Object version() {
        List<Object> version = new ArrayList<>();
        try {
            for (Path file : files(false)) {
                BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
                version.add(
                        attributes.isRegularFile()
                                ? Arrays.asList(
                                        file, attributes.fileKey(), attributes.lastModifiedTime(), attributes.size())
                                : file);
            }
        } catch (IOException e) {
            version.add(e.toString());
        }
        return version;
    }

    Optional<List<Task>> reload() {
        for (Path path : options.paths()) {
            if (Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path)) {
                log.error("bad-crontab", path + " is a pipe or a device, which can be read only once");
                return Optional.empty();
            }
        }
        return load();
    }

    /** The tasks, unless a file has an error. */
    Optional<List<Task>> load() {
        Identities tasks = new Identities(options.zone());
        Set<String> names = new HashSet<>();
        boolean valid = true;
        try {
            for (Path file : files(true)) {
                valid &= read(file, tasks, names);
            }
        } catch (IOException e) {
            log.error("bad-crontab", "cannot list " + e.getMessage() + ": " + FileErrors.cause(e));
            return Optional.empty();
        }
        return valid ? Optional.of(tasks.tasks()) : Optional.empty();
    }

    private boolean read(Path file, Identities tasks, Set<String> names) {
        Crontab crontab;
        try {
            crontab = Crontab.read(file, options.kind() == null ? Crontab.Kind.of(file) : options.kind());
        } catch (IOException e) {
            log.error("bad-crontab", "cannot read " + file + ": " + FileErrors.cause(e));
            return false;
        }
        report(file, crontab);
        boolean valid = crontab.errors().isEmpty();
        boolean mailed = false;
        String self = System.getProperty("user.name");
        for (Job job : crontab.jobs()) {
            String source = file + ":" + job.line();
            if (!job.user().orElse(self).equals(self)) {
                log.error(
                        "bad-crontab",
                        source + ": the job is for the user "
                                + Prose.quote(job.user().orElseThrow()) + ", but this runs as " + Prose.quote(self)
                                + " and does not change users");
                valid = false;
            }
            if (job.name().isPresent() && !names.add(job.name().get())) {
                log.error(
                        "bad-crontab",
                        source + ": another file has a job named "
                                + Prose.quote(job.name().get()));
                valid = false;
            }
            if (!mailed && !job.setting("MAILTO").orElse("").isEmpty()) {
                log.warning("crontab", source + ": MAILTO is set, but no mail is sent: the output goes to this log");
                mailed = true;
            }
            tasks.add(job, source);
        }
        return valid;
    }

    /** A job that will never fire again, such as last year's, is no reason to hold up the others. */
    private void report(Path file, Crontab crontab) {
        Set<Problem> errors = new HashSet<>(crontab.errors());
        for (Problem problem :
                crontab.check(Linter.using(Clock.system(options.zone())).ignoring(ELSEWHERE))) {
            Finding finding = problem.finding();
            String message = file + ":" + problem.line() + ":" + problem.column() + ": " + finding.message() + " ["
                    + finding.code() + "]";
            if (errors.contains(problem)) {
                log.error("bad-crontab", message);
            } else if (finding.severity() != Severity.NOTE) {
                log.warning("crontab", message);
            }
        }
    }

    private List<Path> files(boolean tell) throws IOException {
        List<Path> files = new ArrayList<>();
        for (Path path : options.paths()) {
            if (!Files.isDirectory(path)) {
                files.add(path);
                continue;
            }
            try (Stream<Path> entries = Files.list(path)) {
                for (Path file : entries.filter(Files::isRegularFile).sorted().toList()) {
                    if (CrontabFolder.admits(file)) {
                        files.add(file);
                    } else if (tell && !Files.isHidden(file)) {
                        log.warning("crontab", "skipped " + file + ": " + CrontabFolder.reason());
                    }
                }
            }
        }
        // A file that is named twice, or also through its folder, must not run twice.
        Set<Path> seen = new HashSet<>();
        files.removeIf(file -> !seen.add(file.toAbsolutePath().normalize()));
        return files;
    }
}
