package dev.cronglot.internal.parser;

import static dev.cronglot.text.Prose.quote;

import dev.cronglot.calendar.Field;
import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.syntax.Grammar;

/** The wording and the fixes of the errors that lie in how a line's fields go together. */
final class LineRefusals {
    private LineRefusals() {}

    static Refusal questionMark(TermReader reader, int dayOfMonth, int dayOfWeek) {
        String text = reader.text;
        int dayEnd = Words.end(text, dayOfMonth, reader.limit);
        int weekdayEnd = Words.end(text, dayOfWeek, reader.limit);
        String day = text.substring(dayOfMonth, dayEnd);
        String weekday = text.substring(dayOfWeek, weekdayEnd);
        String problem = "exactly one day field must be ?, but the day of month is " + quote(day)
                + " and the day of week " + quote(weekday);
        String allowed = "a day of month or a day of week, with ? in the other field";
        return weekday.equals("*") || !(day.equals("*") || day.equals("?"))
                ? new Refusal(ErrorCode.QUESTION_MARK, Field.DAY_OF_WEEK, dayOfWeek, weekdayEnd, problem, allowed, null)
                        .replacing(text, weekday.equals("*") ? "?" : null)
                : new Refusal(ErrorCode.QUESTION_MARK, Field.DAY_OF_MONTH, dayOfMonth, dayEnd, problem, allowed, null)
                        .replacing(text, day.equals("*") ? "?" : "*");
    }

    static Refusal fieldCount(TermReader reader) {
        String text = reader.text;
        Grammar grammar = reader.grammar;
        int start = reader.origin;
        int end = reader.limit;
        int count = countBeforeZone(reader);
        if (count == 0) {
            return new Refusal(ErrorCode.EMPTY, null, start, end, "the expression is empty", grammar.layout(), null);
        }
        int fewest = grammar.fewestFields();
        int most = grammar.mostFields();
        String counts = fewest == most ? "" : fewest + (most - fewest == 1 ? " or " : " to ");
        String problem = grammar + " has " + counts + most + " fields, but this has " + count;
        String fields = text.substring(start, end);
        String fix = null;
        if (count > most && !(grammar.has(Field.SECOND) && grammar.has(Field.YEAR))) {
            problem += "; it has no "
                    + (grammar.has(Field.SECOND) ? "year" : grammar.has(Field.YEAR) ? "seconds" : "seconds or year")
                    + " field";
        } else if (count == fewest - 1
                && grammar.fields().get(most - 1) == Field.YEAR
                && !grammar.has(Field.SECOND)
                && fields.contains("?")) {
            fix = fields + " *";
        }
        return new Refusal(ErrorCode.FIELD_COUNT, null, start, end, problem, grammar.layout(), null)
                .replacing(text, fix);
    }

    /** How many fields there are, less a zone that follows them. */
    static int countBeforeZone(TermReader reader) {
        int index = reader.skip(reader.origin);
        int count = 0;
        for (;
                index < reader.limit
                        && !(count >= reader.grammar.fewestFields() && Words.isZone(reader.at(index), reader.grammar));
                count++) {
            index = reader.skip(Words.fieldEnd(reader.text, index, reader.limit, reader.grammar));
        }
        return count;
    }

    static Refusal bothDayFields(TermReader reader, int dayOfMonth, int dayOfWeek) {
        int end = Words.end(reader.text, Math.max(dayOfMonth, dayOfWeek), reader.limit);
        return new Refusal(
                ErrorCode.BOTH_DAY_FIELDS,
                Field.DAY_OF_WEEK,
                Math.min(dayOfMonth, dayOfWeek),
                end,
                reader.grammar + " does not take a day of month and a day of week together",
                "* in one of them, and a second job for the other",
                null);
    }

    static Refusal noSuchDate(Grammar grammar, int start, int end) {
        String problem = "no month that it names has such a day, which " + grammar.platform() + " refuses";
        return new Refusal(ErrorCode.BAD_DATE, Field.DAY_OF_MONTH, start, end, problem, null, null);
    }
}
