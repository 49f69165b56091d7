package dev.cronglot.internal.parser;

import dev.cronglot.calendar.Field;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.FieldSyntax;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.QuestionMark;
import dev.cronglot.syntax.ReversedRange;

/**
 * Reads the terms of a line, in one pass over the characters. {@link SpecialDayReader} reads those that depend on the
 * month, and {@link TermRefusals} words the errors.
 */
final class TermReader {
    // Above every limit, and far from overflow.
    private static final long HUGE = 1L << 40;

    final String text;
    final Grammar grammar;
    final int origin;
    final int limit;
    final TermListener listener;
    int position;

    // The text up to the limit, then a blank that stops every loop, and room to look one past that.
    private final char[] chars;

    private TermReader(String text, char[] chars, int origin, int limit, Grammar grammar, TermListener listener) {
        this.text = text;
        this.chars = chars;
        this.origin = origin;
        this.limit = limit;
        this.grammar = grammar;
        this.listener = listener;
    }

    /** The characters are copied first: an object that is filled as soon as it is made costs the collector nothing. */
    static TermReader of(String text, int start, int limit, Grammar grammar, TermListener listener) {
        char[] chars = new char[limit + 2];
        text.getChars(start, limit, chars, start);
        chars[limit] = ' ';
        return new TermReader(text, chars, start, limit, grammar, listener);
    }

    static boolean isBlank(char c) {
        return c == ' ' || c == '\t';
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    static boolean isLetter(char c) {
        return (c | 32) >= 'a' && (c | 32) <= 'z';
    }

    char peek() {
        return chars[position];
    }

    char at(int index) {
        return chars[index];
    }

    /** Whether the field at this index is a lone star or question mark. */
    boolean isWildcard(int index) {
        return (chars[index] == '*' || chars[index] == '?') && isBlank(chars[index + 1]);
    }

    /** Where the blanks at this index end. */
    int skip(int index) {
        // Nearly always one space lies between, and a loop would cost more to set up than to run.
        return chars[index] > ' '
                ? index
                : chars[index] == ' ' && chars[index + 1] > ' ' ? index + 1 : Words.skip(text, index, limit);
    }

    /** How many fields there are, a zone included. */
    int countFields() {
        char joiner = grammar.has(Feature.BLANK_AFTER_COMMA) ? ',' : ' ';
        int count = 0;
        // A loop that is not counted costs less to set up, and the array ends with a zero.
        for (int index = origin; chars[index] != 0 || index < limit; index++) {
            if (isBlank(chars[index + 1]) && !isBlank(chars[index]) && (chars[index] != joiner || index + 1 == limit)) {
                count++;
            }
        }
        return count;
    }

    /** Where the next field starts, or the limit, given the blank that ends this one. */
    int nextField(int end) {
        return chars[end + 1] > ' ' ? end + 1 : Words.skip(text, end, limit);
    }

    /** Reads a term, and stops at the comma or the blank after it. */
    void item(FieldSyntax syntax, int fieldStart) {
        int start = position;
        term(syntax, fieldStart);
        if (peek() != ' ' && peek() != ',') {
            endField(syntax, start);
        }
    }

    /** Besides a space, only a tab or the mark that makes both day fields count can end a field. */
    private void endField(FieldSyntax syntax, int termStart) {
        if (peek() == '&' && syntax.isDayField() && grammar.has(Feature.BOTH_DAYS_MARK) && isBlank(at(position + 1))) {
            listener.bothDaysMark();
            position++;
            return;
        } else if (peek() != '\t') {
            throw refuse(syntax, termStart).unexpected();
        }
        int tab = position;
        if (grammar.has(Feature.SPACE_SEPARATED) && text.lastIndexOf(' ', skip(tab) - 1) < tab) {
            position = skip(tab);
            throw refuse(syntax, tab).tab();
        }
    }

    private void term(FieldSyntax syntax, int fieldStart) {
        int start = position;
        char first = peek();
        if (first == '*') {
            position++;
            emit(syntax, Form.STAR, syntax.starFrom(), syntax.max(), start);
        } else if (isDigit(first)) {
            valued(syntax, numericValue(syntax, start), start, fieldStart);
        } else {
            symbol(syntax, first, fieldStart);
        }
    }

    private void symbol(FieldSyntax syntax, char first, int fieldStart) {
        int start = position;
        if (first == '?') {
            position++;
            boolean star = grammar.questionMark() == QuestionMark.STAR
                    || (grammar.questionMark() == QuestionMark.BARE_STAR && peek() != '/');
            if (!star && !(takesQuestionMark(syntax) && start == fieldStart && isBlank(peek()))) {
                throw refuse(syntax, start).questionMark();
            }
            emit(syntax, star ? Form.STAR : Form.UNSET, syntax.starFrom(), syntax.max(), start);
        } else if (first == '/' && grammar.has(Feature.BARE_STEP)) {
            emit(syntax, Form.STAR, syntax.starFrom(), syntax.max(), start);
        } else if (SpecialDayReader.startsWithSign(this, syntax)) {
            new SpecialDayReader(this, syntax, start, fieldStart).read();
        } else if (first == 'H' && !Character.isLetter(at(start + 1))) {
            hash(syntax);
        } else {
            valued(syntax, value(syntax, start), start, fieldStart);
        }
    }

    /** The rest of a term that began with a number or a name. */
    private void valued(FieldSyntax syntax, int written, int start, int fieldStart) {
        char next = peek();
        int from = plain(syntax, written);
        if (next == ' ' || next == ',') {
            listener.term(syntax, Form.VALUE, from, from, 0, start, position);
        } else if (next == '-') {
            range(syntax, written, start);
        } else if (next == '/') {
            emit(syntax, Form.OPEN_STEP, from, syntax.max(), start);
        } else if (next == '#' || (next | 32) == 'l' || (next | 32) == 'w') {
            new SpecialDayReader(this, syntax, start, fieldStart).readAfter(from);
        } else {
            emit(syntax, Form.VALUE, from, from, start);
        }
    }

    /** Where one more than a field's largest value may be written, as hour 24, it stands for the smallest. */
    private static int plain(FieldSyntax syntax, int written) {
        return written > syntax.max() ? syntax.min() : written;
    }

    private void range(FieldSyntax syntax, int written, int start) {
        int second = ++position;
        int from = plain(syntax, written);
        int to = rangeEnd(syntax, start);
        if (grammar.has(Feature.NAMES_STAND_ALONE) && syntax.hasNames() && isDigit(at(start)) != isDigit(at(second))) {
            throw refuse(syntax, start).mixedRange(from, to);
        }
        if (from == plain(syntax, to) && grammar.has(Feature.EQUAL_ENDS_SPAN_FIELD)) {
            from = syntax.starFrom();
            to = syntax.max();
        } else if (written == to) {
            to = from;
        } else if (from > to
                && syntax.min() < syntax.starFrom()
                && from == syntax.max()
                && syntax.field() != Field.YEAR) {
            // Where SUN is 7, it still starts a range as 0.
            from = 0;
        }
        if (from > to && syntax.reversedRange() == ReversedRange.REFUSED) {
            throw refuse(syntax, start).reversed(from, to, step(syntax, Form.RANGE, from, to, start));
        }
        emit(syntax, Form.RANGE, from, to, start);
    }

    private int rangeEnd(FieldSyntax syntax, int start) {
        if (syntax.field() != Field.DAY_OF_MONTH || isDigit(peek())) {
            return value(syntax, start);
        } else if (peek() == '-' && grammar.has(Feature.NEGATIVE_DAYS)) {
            throw refuse(syntax, start).rangeFromBothEnds();
        }
        int last = grammar.has(Feature.RANGE_TO_LAST_DAY) ? SpecialDayReader.lengthOfLast(this) : 0;
        position += last;
        return last > 0 ? syntax.max() : value(syntax, start);
    }

    private void hash(FieldSyntax syntax) {
        int start = position;
        if (!grammar.has(Feature.HASH) || syntax.field() == Field.YEAR) {
            throw refuse(syntax, start).unexpected();
        }
        position++;
        // Every month has a 28th, and Sunday is not to be drawn twice as often.
        int from = Math.max(syntax.lowest(), syntax.starFrom());
        int last = syntax.field() == Field.DAY_OF_MONTH ? Math.max(from, 28) : syntax.cycleEnd();
        int to = Math.min(syntax.highest(), last);
        if (peek() == '(') {
            position++;
            from = value(syntax, start);
            expect('-', syntax, start);
            to = value(syntax, start);
            expect(')', syntax, start);
            if (from > to) {
                throw refuse(syntax, start).reversedWithoutFix();
            }
        }
        emit(syntax, Form.HASH, from, to, start);
    }

    private void emit(FieldSyntax syntax, Form form, int from, int to, int start) {
        int step = step(syntax, form, from, to, start);
        listener.term(syntax, form, from, to, step, start, position);
    }

    /** Reads the step, if there is one; otherwise it is 0. */
    int step(FieldSyntax syntax, Form form, int from, int to, int start) {
        return peek() == '/' ? readStep(syntax, form, from, to, start) : 0;
    }

    private int readStep(FieldSyntax syntax, Form form, int from, int to, int start) {
        int slash = position++;
        long step = digits(syntax, start);
        boolean capped = syntax.field() != Field.YEAR
                && grammar.has(form == Form.RANGE ? Feature.RANGE_STEPS_CAPPED : Feature.OPEN_STEPS_CAPPED);
        long cap = form == Form.HASH ? to - from + 1 : capped ? syntax.max() : Long.MAX_VALUE;
        long largest = Math.min(cap, syntax.largestStep());
        if (step == 0 || step > largest) {
            throw refuse(syntax, start).badStep(slash, step, largest);
        }
        if (form == Form.OPEN_STEP && !grammar.has(Feature.OPEN_STEP)) {
            throw refuse(syntax, start).openStep(slash);
        }
        boolean named = grammar.has(Feature.NAMES_STAND_ALONE) && Character.isLetter(at(start));
        if (named || (syntax.field() == Field.DAY_OF_WEEK && grammar.has(Feature.NO_WEEKDAY_STEP))) {
            throw refuse(syntax, start).misplacedStep(named, Masks.range(syntax, from, to, (int) Math.min(step, 64)));
        }
        return (int) Math.min(step, Integer.MAX_VALUE);
    }

    private int value(FieldSyntax syntax, int start) {
        return !isDigit(peek()) && Names.isLetter(peek(), syntax) ? name(syntax) : numericValue(syntax, start);
    }

    /** One of the field's values, written as a number. */
    int plainNumber(FieldSyntax syntax, int start) {
        return plain(syntax, numericValue(syntax, start));
    }

    private int numericValue(FieldSyntax syntax, int start) {
        int first = position;
        int value = number(syntax, syntax.lowest(), syntax.highest(), start);
        if (position - first > syntax.mostDigits()) {
            throw refuse(syntax, first).tooManyDigits(value);
        } else if (value > syntax.max() && syntax.field() == Field.DAY_OF_WEEK && refusesSeven()) {
            throw refuse(syntax, first).seven();
        }
        return value;
    }

    private boolean refusesSeven() {
        return grammar.has(Feature.NO_SEVEN_BESIDE_OPTIONAL_FIELDS)
                && LineRefusals.countBeforeZone(this) > grammar.fewestFields();
    }

    int number(FieldSyntax syntax, int min, int max, int start) {
        int first = position;
        long number = digits(syntax, start);
        if (number < min || number > max) {
            throw refuse(syntax, start).outOfRange(first, number, min, max);
        }
        return (int) number;
    }

    private long digits(FieldSyntax syntax, int start) {
        int first = position;
        if (!isDigit(chars[first])) {
            throw refuse(syntax, start).unexpected();
        }
        int number = chars[first] - '0';
        position = first + 1;
        if (isDigit(chars[first + 1])) {
            number = number * 10 + chars[first + 1] - '0';
            position = first + 2;
        }
        return isDigit(peek()) ? moreDigits(syntax, first, number) : number;
    }

    private long moreDigits(FieldSyntax syntax, int first, long number) {
        for (; isDigit(peek()); position++) {
            number = Math.min(number * 10 + (peek() - '0'), HUGE);
        }
        if (grammar.has(Feature.ONE_LEADING_ZERO) && text.startsWith("00", first)) {
            throw refuse(syntax, first).leadingZeros(number);
        }
        return number;
    }

    private int name(FieldSyntax syntax) {
        int start = position;
        while (Names.isLetter(peek(), syntax)) {
            position++;
        }
        int value = Names.value(syntax, text, start, position);
        // In FRIL, the L is no part of the name.
        if (value == Names.UNKNOWN && syntax.field() == Field.DAY_OF_WEEK && (at(position - 1) | 32) == 'l') {
            value = Names.value(syntax, text, start, position - 1);
            position -= value != Names.UNKNOWN || position - start == 4 ? 1 : 0;
        }
        if (value == Names.UNKNOWN) {
            throw refuse(syntax, start).unknownName();
        } else if (value < syntax.lowest() || value > syntax.highest()) {
            throw refuse(syntax, start).outOfRange(start, value, syntax.lowest(), syntax.highest());
        }
        return value;
    }

    private void expect(char expected, FieldSyntax syntax, int start) {
        if (peek() != expected) {
            throw refuse(syntax, start).unexpected();
        }
        position++;
    }

    boolean takesQuestionMark(FieldSyntax syntax) {
        return syntax.isDayField()
                && (grammar.questionMark() == QuestionMark.ALLOWED || grammar.questionMark() == QuestionMark.REQUIRED);
    }

    TermRefusals refuse(FieldSyntax syntax, int start) {
        return new TermRefusals(this, syntax, start);
    }
}
