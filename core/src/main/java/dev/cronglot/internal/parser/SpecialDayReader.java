package dev.cronglot.internal.parser;

import static dev.cronglot.internal.parser.TermReader.isDigit;

import dev.cronglot.calendar.Field;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.FieldSyntax;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.Grammar;
import java.util.stream.Stream;

/** Reads one term whose days depend on the month: those with {@code L}, {@code W}, {@code #} or a minus. */
final class SpecialDayReader {
    private static final String LAST = "last";
    private static final int WEEKS = 5;

    private final TermReader reader;
    private final FieldSyntax syntax;
    private final Grammar grammar;
    private final int start;
    private final int fieldStart;

    SpecialDayReader(TermReader reader, FieldSyntax syntax, int start, int fieldStart) {
        this.reader = reader;
        this.syntax = syntax;
        this.grammar = reader.grammar;
        this.start = start;
        this.fieldStart = fieldStart;
    }

    /** Whether the term at the reader's position starts with its sign, and not with a number or a name. */
    static boolean startsWithSign(TermReader reader, FieldSyntax syntax) {
        char next = reader.at(reader.position + 1);
        return switch (reader.peek()) {
            case 'L', 'l' -> !Character.isLetter(next) || (next | 32) == 'w' || lengthOfLast(reader) > 0;
            case 'W', 'w' -> isDigit(next) && reader.grammar.has(Feature.W_BEFORE_DAY);
            case '-' -> syntax.field() == Field.DAY_OF_MONTH && reader.grammar.has(Feature.NEGATIVE_DAYS);
            default -> false;
        };
    }

    /** The length of the {@code L} or {@code last} at the reader's position; 0 if there is neither. */
    static int lengthOfLast(TermReader reader) {
        int at = reader.position;
        boolean word = reader.grammar.has(Feature.LAST_AS_WORD) && reader.text.regionMatches(true, at, LAST, 0, 4);
        int length = word ? LAST.length() : (reader.peek() | 32) == 'l' ? 1 : 0;
        return length > 0 && !Character.isLetter(reader.at(at + length)) ? length : 0;
    }

    /** A term that {@link #startsWithSign}. */
    void read() {
        char sign = reader.peek();
        if (sign == '-') {
            fromTheEnd();
        } else if ((sign | 32) == 'w') {
            pass(Feature.W_BEFORE_DAY, Field.DAY_OF_MONTH);
            nearestWeekday(reader.plainNumber(syntax, start));
        } else if (syntax.field() != Field.DAY_OF_WEEK) {
            lastDay();
        } else if (isDigit(reader.at(start + 1))) {
            pass(Feature.L_BEFORE_WEEKDAY, Field.DAY_OF_WEEK);
            int weekday = reader.plainNumber(syntax, start);
            weekday(Form.LAST_OF_WEEKDAY, weekday, weekday);
        } else {
            pass(Feature.BARE_LAST_WEEKDAY, Field.DAY_OF_WEEK);
            weekday(Form.VALUE, syntax.max(), syntax.max());
        }
    }

    /** The rest of {@code nW}, {@code nL} and {@code n#k}. */
    void readAfter(int value) {
        char sign = (char) (reader.peek() | 32);
        if (sign == 'w') {
            pass(Feature.NEAREST_WEEKDAY, Field.DAY_OF_MONTH);
            nearestWeekday(value);
        } else if (sign == 'l') {
            pass(Feature.LAST_OF_WEEKDAY, Field.DAY_OF_WEEK);
            weekday(Form.LAST_OF_WEEKDAY, value, value);
        } else {
            pass(Feature.NTH_OF_WEEKDAY, Field.DAY_OF_WEEK);
            int fromEnd = grammar.has(Feature.NEGATIVE_NTH) ? countFromEnd(WEEKS) : 0;
            if (fromEnd == 0) {
                weekday(Form.NTH_OF_WEEKDAY, value, reader.number(syntax, 1, WEEKS, start));
            } else {
                weekday(
                        fromEnd == 1 ? Form.LAST_OF_WEEKDAY : Form.NTH_LAST_OF_WEEKDAY,
                        value,
                        fromEnd == 1 ? value : fromEnd);
            }
        }
    }

    /** Reads {@code -n} as n and {@code L} as 1. It is 0 if neither stands here. */
    private int countFromEnd(int most) {
        int last = lengthOfLast(reader);
        if (last > 0 || reader.peek() != '-') {
            reader.position += last;
            return last > 0 ? 1 : 0;
        }
        reader.position++;
        return reader.number(syntax, 1, most, start);
    }

    /** {@code -3}, and ranges such as {@code -7--2} and {@code -10-L/2}. */
    private void fromTheEnd() {
        int first = countFromEnd(syntax.max());
        if (reader.peek() != '-') {
            day(Form.LAST_DAY, first - 1, first - 1, 0);
            return;
        }
        reader.position++;
        int last = countFromEnd(syntax.max());
        if (last == 0) {
            throw reader.refuse(syntax, start).rangeFromBothEnds();
        } else if (last > first) {
            throw reader.refuse(syntax, start).reversedWithoutFix();
        }
        day(Form.LAST_DAYS, first - 1, last - 1, reader.step(syntax, Form.RANGE, last, first, start));
    }

    private void lastDay() {
        int length = Math.max(1, lengthOfLast(reader));
        pass(Feature.LAST_DAY, Field.DAY_OF_MONTH);
        reader.position = start + length;
        int offset = 0;
        if (reader.peek() == '-' && grammar.has(Feature.LAST_OFFSET)) {
            reader.position++;
            offset = reader.number(syntax, grammar.has(Feature.LAST_OFFSET_WEEKDAY) ? 0 : 1, 30, start);
        }
        boolean weekday = (reader.peek() | 32) == 'w'
                && (offset == 0 || grammar.has(Feature.LAST_OFFSET_WEEKDAY))
                && !grammar.has(Feature.NEAREST_WEEKDAY_IN_EVERY_MONTH);
        if (weekday) {
            pass(Feature.NEAREST_WEEKDAY, Field.DAY_OF_MONTH);
        }
        day(weekday ? Form.LAST_DAY_WEEKDAY : Form.LAST_DAY, offset, offset, 0);
    }

    private void nearestWeekday(int day) {
        day(Form.NEAREST_WEEKDAY, day, day, 0);
    }

    private void day(Form form, int from, int to, int step) {
        if (isListed() && !syntax.mayList(form)) {
            throw reader.refuse(syntax, start).specialInList();
        }
        reader.listener.term(syntax, form, from, to, step, start, reader.position);
    }

    private void weekday(Form form, int from, int to) {
        if (isListed() && !grammar.has(Feature.SPECIAL_WEEKDAY_LISTS)) {
            throw reader.refuse(syntax, start).specialInList();
        } else if (isListed() && grammar.has(Feature.SPECIAL_WEEKDAYS_APART) && listsAPlainWeekday()) {
            throw reader.refuse(syntax, start).specialBesidePlain();
        }
        reader.listener.term(syntax, form, from, to, 0, start, reader.position);
    }

    private boolean isListed() {
        return start > fieldStart || reader.peek() == ',';
    }

    private boolean listsAPlainWeekday() {
        String field =
                reader.text.substring(fieldStart, Words.fieldEnd(reader.text, fieldStart, reader.limit, grammar));
        return Stream.of(field.split(",[ \t]*")).anyMatch(item -> !item.matches("(?i)\\*|.*#.*|l\\d+&?|.*l&?"));
    }

    /** Passes over the {@code L}, {@code W} or {@code #} at the position, if it may stand there. */
    private void pass(Feature feature, Field home) {
        if (syntax.field() != home || !grammar.has(feature)) {
            throw reader.refuse(syntax, start).unexpected();
        }
        if (home == Field.DAY_OF_MONTH && reader.peek() > 'Z' && grammar.has(Feature.CAPITAL_DAY_LETTERS)) {
            throw reader.refuse(syntax, reader.position).lowerCase();
        }
        reader.position++;
    }
}
