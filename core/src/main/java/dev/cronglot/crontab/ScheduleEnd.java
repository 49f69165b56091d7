package dev.cronglot.crontab;

import dev.cronglot.internal.dialects.Platform;
import dev.cronglot.internal.parser.Compiler;
import dev.cronglot.internal.parser.UntimedForm;
import dev.cronglot.internal.parser.Words;
import dev.cronglot.internal.parser.Wrapper;
import dev.cronglot.internal.schedule.Quoting;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Grammar;

/**
 * Finds where a job's schedule ends. Its command follows with no mark between, so an optional part is known by its
 * shape. One that has the shape and is not valid is taken too, and becomes an error instead of a command.
 */
final class ScheduleEnd {
    private final LineReporter line;
    private final String text;
    private final Grammar grammar;

    ScheduleEnd(LineReporter line, Grammar grammar) {
        this.line = line;
        this.text = line.text();
        this.grammar = grammar;
    }

    /** The end of the schedule that starts at this index. */
    int from(int start) {
        if (text.startsWith(TextJobs.OPENING, start)) {
            return Math.min(text.length(), Quoting.closingBracket(text, start + TextJobs.OPENING.length()) + 1);
        } else if (text.startsWith("@every", start)) {
            return line.wordEnd(line.skip(line.wordEnd(start)));
        } else if (Wrapper.at(text, start) != null) {
            return text.indexOf(')', start) < 0 ? text.length() : text.indexOf(')', start) + 1;
        } else if (grammar.has(Feature.CALENDAR_EVENT) && !line.wordAt(start).equals("@reboot")) {
            return withZone(calendarEventEnd(start));
        } else if (text.startsWith("@", start) || isTimeSpan(start)) {
            return line.wordEnd(start);
        }
        int end = fieldsEnd(start);
        while (grammar.has(Feature.PIPES) && text.startsWith("|", line.skip(end))) {
            end = fieldsEnd(line.skip(end) + 1);
        }
        return grammar.has(Feature.ZONE_SUFFIX) ? withZone(end) : end;
    }

    /** The end of the most fields that are valid and leave a command, as supercronic finds it; or else {@link #from}. */
    int ofMostValidFields(int start) {
        for (int count = grammar.mostFields(); count >= grammar.fewestFields(); count--) {
            int end = endOf(count, start);
            if (line.skip(end) < text.length() && isValid(start, end)) {
                return end;
            }
        }
        return from(start);
    }

    private boolean isTimeSpan(int start) {
        String word = line.wordAt(start);
        return word.indexOf(':') > 0
                && Platform.of(grammar).untimedForm().equals(UntimedForm.resembling(word))
                && Platform.of(grammar).untimedForm().isPresent();
    }

    private int fieldsEnd(int start) {
        int end = endOf(grammar.fewestFields(), start);
        for (int count = grammar.fewestFields(); count < grammar.mostFields(); count++) {
            int longer = endOf(1, end);
            // Where the optional field comes first, the last word is a weekday, of which there are many spellings.
            if (!WordShapes.isField(wordAfter(end)) && (grammar.optionalFieldsComeLast() || !isValid(start, longer))) {
                break;
            }
            end = longer;
        }
        return end;
    }

    /** The end of this many fields, or of as many as there are. */
    private int endOf(int count, int start) {
        int pipe = grammar.has(Feature.PIPES) ? text.indexOf('|', start) : -1;
        int limit = pipe < 0 ? text.length() : pipe;
        int end = start;
        for (int field = 0; field < count && line.skip(end) < limit; field++) {
            end = Words.fieldEnd(text, line.skip(end), limit, grammar);
        }
        return end;
    }

    private int calendarEventEnd(int start) {
        int end = line.wordEnd(start);
        while (WordShapes.isPartOfEvent(wordAfter(end))) {
            end = line.wordEnd(line.skip(end));
        }
        return end;
    }

    private int withZone(int end) {
        return WordShapes.mayBeZone(wordAfter(end)) ? line.wordEnd(line.skip(end)) : end;
    }

    private String wordAfter(int end) {
        return line.wordAt(line.skip(end));
    }

    private boolean isValid(int start, int end) {
        return Compiler.attempt(text.substring(start, end), grammar) != null;
    }
}
