package dev.cronglot.cli.terminal;

import dev.cronglot.answers.Migrated;
import dev.cronglot.lint.Severity;
import dev.cronglot.migrate.GeneratedFile;
import dev.cronglot.migrate.Notice;
import dev.cronglot.text.Prose;
import java.util.List;

/** A moved crontab: its manifests or how to install its files, and what to know about its lines. */
final class MigratedText {
    private static final int MOST_NAMED = 5;

    private MigratedText() {}

    static void print(Migrated migrated, Terminal out, Terminal err) {
        List<GeneratedFile> files = migrated.migration().files();
        Migrated.Saved saved = migrated.saved();
        if (files.isEmpty() && migrated.migration().isComplete()) {
            note(err, migrated.file() + " has no jobs, so nothing is written");
        } else if (saved == null) {
            files.forEach(file -> out.print(file.text()));
        } else if (!files.isEmpty()) {
            out.line("Wrote " + Prose.count(files.size(), "file") + " for " + Prose.count(migrated.jobs(), "job")
                    + " to " + Prose.visible(saved.folder()) + ". Take those jobs out of the crontab, and then run:");
            saved.install().forEach(command -> out.line("  " + Prose.visible(command)));
        }
        for (Notice notice : migrated.migration().notices()) {
            err.line(err.strong(Prose.visible(migrated.file()) + ":" + notice.line() + ": ")
                    + err.severity(notice.severity()) + ": " + Prose.visible(notice.message()) + " ["
                    + notice.code().code() + "]");
        }
        if (saved != null && !saved.others().isEmpty()) {
            List<String> others = saved.others();
            String named = others.size() <= MOST_NAMED
                    ? Prose.list(others)
                    : String.join(", ", others.subList(0, MOST_NAMED)) + " and " + (others.size() - MOST_NAMED)
                            + " more";
            note(
                    err,
                    saved.folder() + " also holds " + named
                            + "; remove what stands for an earlier form of a job, there and where it is installed, or both will run");
        }
    }

    private static void note(Terminal err, String message) {
        err.line(err.severity(Severity.NOTE) + ": " + Prose.visible(message));
    }
}
