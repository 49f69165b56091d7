package dev.cronglot.cli.files;

import dev.cronglot.Schedule;
import dev.cronglot.SearchLimitException;
import dev.cronglot.answers.Agenda;
import dev.cronglot.answers.Report;
import dev.cronglot.crontab.Crontab;
import dev.cronglot.crontab.Job;
import dev.cronglot.crontab.Problem;
import dev.cronglot.lint.Linter;
import dev.cronglot.syntax.Code;
import dev.cronglot.syntax.ErrorCode;
import java.time.ZoneId;
import java.util.Set;

/** A crontab's schedules. */
record CrontabSource(String file, Crontab crontab) implements Source {
    private static final Set<Code> NOT_JOBS = Set.of(ErrorCode.BAD_SETTING, ErrorCode.BAD_ENCODING);

    @Override
    public void check(Linter linter, Report report) {
        report.count(crontab.jobs().size()
                + (int) crontab.errors().stream()
                        .filter(error -> !NOT_JOBS.contains(error.finding().kind()))
                        .map(Problem::line)
                        .distinct()
                        .count());
        crontab.check(linter).forEach(problem -> report.add(file, problem));
    }

    @Override
    public void list(ZoneId defaultZone, Agenda agenda) {
        crontab.errors().forEach(error -> agenda.errors().add(file, error));
        for (Job job : crontab.jobs()) {
            job.schedule(defaultZone).ifPresent(schedule -> list(job, schedule, agenda));
        }
    }

    private void list(Job job, Schedule schedule, Agenda agenda) {
        try {
            if (job.scheduleText().isPresent()) {
                schedule.next(agenda.after());
            }
            agenda.add(new Agenda.Item(file, job.line(), job.name().orElse(job.command()), job.expression(), schedule));
        } catch (SearchLimitException limit) {
            agenda.errors().skip(new Report.Skip(file, job.line(), String.valueOf(limit.getMessage())));
        }
    }
}
