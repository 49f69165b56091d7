package dev.cronglot.cli.terminal;

import dev.cronglot.Cron;
import dev.cronglot.answers.Converted;
import dev.cronglot.convert.Conversion;
import dev.cronglot.convert.Cover;
import dev.cronglot.convert.Note;
import dev.cronglot.convert.NoteCode;
import java.util.List;

/** The results of a conversion. Its notes go to standard error, as does a cover, which a script must not take for a result. */
final class ConvertedText {
    private ConvertedText() {}

    static void print(Converted converted, Terminal out, Terminal err) {
        Conversion conversion = converted.conversion();
        conversion.text().lines().forEach(out::line);
        print(conversion.noteDetails(converted.now()), err);
        conversion.cover().ifPresent(cover -> {
            print(cover, conversion, err);
            print(cover.noteDetails(converted.now()), err);
        });
        TimesText.disagreements(converted.disagreements(), err, "");
    }

    private static void print(Cover cover, Conversion conversion, Terminal err) {
        for (Cron expression : cover.expressions()) {
            err.remark("cover: " + expression.text());
        }
        conversion.setting().ifPresent(setting -> err.remark("setting: " + setting));
        cover.guard().ifPresent(guard -> {
            err.remark("guard: " + guard);
            err.remark("the guard makes the cover exact: write the job's command as GUARD; COMMAND");
        });
    }

    private static void print(List<Note> notes, Terminal err) {
        for (Note note : notes) {
            boolean loss = note.code() == NoteCode.NOT_EXACT;
            err.remark((loss ? err.alarm("no exact conversion: ") : err.severity(note.severity()) + ": ")
                    + note.message());
        }
    }
}
