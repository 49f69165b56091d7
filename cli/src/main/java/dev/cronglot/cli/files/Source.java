package dev.cronglot.cli.files;

import dev.cronglot.cli.answer.Agenda;
import dev.cronglot.cli.answer.Report;
import dev.cronglot.lint.Linter;
import java.time.ZoneId;

/** A file that holds schedules. */
interface Source {
    void check(Linter linter, Report report);

    void list(ZoneId defaultZone, Agenda agenda);
}
