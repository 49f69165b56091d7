package dev.cronglot.cli.terminal;

import dev.cronglot.answers.Agenda;
import dev.cronglot.answers.Answer;
import dev.cronglot.answers.Converted;
import dev.cronglot.answers.DialectTable;
import dev.cronglot.answers.Difference;
import dev.cronglot.answers.Failure;
import dev.cronglot.answers.Migrated;
import dev.cronglot.answers.MonthGrid;
import dev.cronglot.answers.Overview;
import dev.cronglot.answers.Refused;
import dev.cronglot.answers.Report;
import dev.cronglot.answers.Sentence;
import dev.cronglot.answers.TextOverview;
import dev.cronglot.answers.Times;
import dev.cronglot.text.Prose;

/** Writes any answer of a command as text. */
public final class AnswerText {
    private AnswerText() {}

    /** The result goes to {@code out}, and all else to {@code err}. */
    public static void print(Answer answer, Terminal out, Terminal err) {
        if (answer instanceof Times times) {
            TimesText.print(times, out, err);
        } else if (answer instanceof Sentence sentence) {
            out.line(sentence.text());
        } else if (answer instanceof Report report) {
            ReportText.print(report, out, err);
        } else if (answer instanceof Converted converted) {
            ConvertedText.print(converted, out, err);
        } else if (answer instanceof Migrated migrated) {
            MigratedText.print(migrated, out, err);
        } else if (answer instanceof Refused refused) {
            RefusedText.print(refused, err);
        } else if (answer instanceof Failure failure) {
            err.remark(err.alarm("error: ") + Prose.visible(failure.problem()));
        } else if (answer instanceof Overview overview) {
            OverviewText.print(overview, out);
        } else if (answer instanceof TextOverview overview) {
            OverviewText.print(overview, out);
        } else if (answer instanceof Overview.Ambiguous ambiguous) {
            OverviewText.print(ambiguous, out, err);
        } else if (answer instanceof Difference difference) {
            DifferenceText.print(difference, out, err);
        } else if (answer instanceof MonthGrid grid) {
            CalendarText.print(grid, out, err);
        } else if (answer instanceof Agenda agenda) {
            AgendaText.print(agenda, out, err);
        } else if (answer instanceof DialectTable) {
            DialectsText.print(out);
        } else {
            throw new IllegalArgumentException(answer.getClass().getSimpleName() + " is only written as JSON");
        }
    }
}
