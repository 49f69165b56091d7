package dev.cronglot.cli.files;

import dev.cronglot.answers.Agenda;
import dev.cronglot.answers.Report;
import dev.cronglot.lint.Linter;
import java.time.ZoneId;

/** A file that holds schedules. */
interface Source {
    void check(Linter linter, Report report);

    void list(ZoneId defaultZone, Agenda agenda);
}
