package dev.cronglot.internal.parser;

import dev.cronglot.calendar.Field;

/** Reads the items of a field, in one pass over the characters. {@link TermRefusals} words its errors. */
final class TermReader {
    // Above every limit, and far from overflow.
    private static final long HUGE = 1L << 40;

    final String text;
    final Grammar grammar;
    final int limit;
    int position;

    // The text up to the limit, then a blank that stops every loop, and room to look one past that.
    private final char[] chars;
    private final Listener listener;

    TermReader(String text, int start, int limit, Grammar grammar, Listener listener) {
        this.text = text;
        this.limit = limit;
        this.grammar = grammar;
        this.listener = listener;
        this.chars = new char[limit + 2];
        text.getChars(start, limit, chars, start);
        chars[limit] = ' ';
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

    /** Where the blanks at this index end. */
    int skip(int index) {
        // Nearly always one space lies between, and a loop would cost more to set up than to run.
        return chars[index] > ' '
                ? index
                : chars[index] == ' ' && chars[index + 1] > ' ' ? index + 1 : Words.skip(text, index, limit);
    }

    /** Reads the field that starts here, and gives its end. Most are one sign or a small number, which are taken at once. */
    int field(FieldSyntax syntax, int start) {
        char first = chars[start];
        if (first == '*' && chars[start + 1] == ' ') {
            listener.term(syntax, Form.STAR, syntax.starFrom(), syntax.max(), 0, start, start + 1);
            return start + 1;
        }
        if (first == '?' && chars[start + 1] == ' ' && takesQuestionMark(syntax)) {
            listener.term(syntax, Form.UNSET, syntax.starFrom(), syntax.max(), 0, start, start + 1);
            return start + 1;
        }
        if (isDigit(first)) {
            int end = start + smallNumberLength(start);
            int value = smallNumber(start, end);
            if (chars[end] == ' ' && value >= syntax.min() && value <= syntax.max()) {
                listener.term(syntax, Form.VALUE, value, value, 0, start, end);
                return end;
            }
        }
        position = start;
        items(syntax);
        return position;
    }

    private void items(FieldSyntax syntax) {
        int fieldStart = position;
        while (true) {
            int start = position;
            term(syntax, fieldStart);
            char next = peek();
            if (next == ' ') {
                return;
            }
            if (next != ',') {
                endAtTab(syntax, start);
                return;
            }
            position = grammar.has(Trait.BLANK_AFTER_COMMA) ? skip(position + 1) : position + 1;
        }
    }

    private void endAtTab(FieldSyntax syntax, int termStart) {
        if (peek() != '\t') {
            throw refuse(syntax, termStart).unexpected();
        }
        int tab = position;
        position = skip(tab);
        if (grammar.has(Trait.SPACE_SEPARATED) && text.lastIndexOf(' ', position - 1) < tab) {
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
            valued(syntax, number(syntax, syntax.min(), syntax.max(), start), start, fieldStart);
        } else {
            symbol(syntax, first, fieldStart);
        }
    }

    private void symbol(FieldSyntax syntax, char first, int fieldStart) {
        int start = position;
        if (first == '?') {
            position++;
            boolean star = grammar.has(Trait.QUESTION_MARK_IS_STAR);
            if (!star && !(takesQuestionMark(syntax) && start == fieldStart && isBlank(peek()))) {
                throw refuse(syntax, start).questionMark();
            }
            emit(syntax, star ? Form.STAR : Form.UNSET, syntax.starFrom(), syntax.max(), start);
        } else if (first == '/' && grammar.has(Trait.BARE_STEP)) {
            emit(syntax, Form.STAR, syntax.starFrom(), syntax.max(), start);
        } else if ((first | 32) == 'l' && (!isLetter(at(start + 1)) || (at(start + 1) | 32) == 'w')) {
            last(syntax, fieldStart);
        } else if (first == 'H' && !isLetter(at(start + 1))) {
            hash(syntax);
        } else {
            valued(syntax, value(syntax, start), start, fieldStart);
        }
    }

    /** The rest of a term that began with a number or a name. */
    private void valued(FieldSyntax syntax, int from, int start, int fieldStart) {
        char next = peek();
        if (next == ' ' || next == ',') {
            listener.term(syntax, Form.VALUE, from, from, 0, start, position);
        } else if (next == '-') {
            range(syntax, from, start);
        } else if (next == '/') {
            emit(syntax, Form.OPEN_STEP, from, syntax.max(), start);
        } else if (next == '#' || (next | 32) == 'l' || (next | 32) == 'w') {
            special(syntax, from, start, fieldStart);
        } else {
            emit(syntax, Form.VALUE, from, from, start);
        }
    }

    private void range(FieldSyntax syntax, int from, int start) {
        int second = ++position;
        int to = value(syntax, start);
        if (grammar.has(Trait.NAMES_STAND_ALONE) && isDigit(at(start)) != isDigit(at(second))) {
            throw refuse(syntax, start).mixedRange(from, to);
        }
        if (from > to && syntax.min() < syntax.starFrom() && from == syntax.max() && syntax.field() != Field.YEAR) {
            // Where SUN is 7, it still starts a range as 0.
            from = 0;
        }
        boolean reversible = grammar.has(Trait.RANGES_WRAP) || grammar.has(Trait.RANGES_SWAP);
        if (from > to && (!reversible || syntax.field() == Field.YEAR)) {
            throw refuse(syntax, start).reversed(from, to, step(syntax, Form.RANGE, from, to, start));
        }
        emit(syntax, Form.RANGE, from, to, start);
    }

    /** {@code nW}, {@code nL} and {@code n#k}. */
    private void special(FieldSyntax syntax, int value, int start, int fieldStart) {
        char symbol = (char) (peek() | 32);
        requireSpecial(syntax, symbol == 'w' ? Field.DAY_OF_MONTH : Field.DAY_OF_WEEK, start);
        if (symbol == 'w') {
            listener.term(syntax, Form.NEAREST_WEEKDAY, value, value, 0, start, position);
            return;
        }
        int nth = symbol == '#' ? number(syntax, 1, 5, start) : value;
        requireAlone(syntax, start, fieldStart);
        listener.term(
                syntax, symbol == '#' ? Form.NTH_OF_WEEKDAY : Form.LAST_OF_WEEKDAY, value, nth, 0, start, position);
    }

    /** The terms that begin with {@code L}. */
    private void last(FieldSyntax syntax, int fieldStart) {
        int start = position;
        if (syntax.field() == Field.DAY_OF_WEEK && grammar.has(Trait.BARE_LAST_WEEKDAY)) {
            position++;
            requireAlone(syntax, start, fieldStart);
            listener.term(syntax, Form.VALUE, syntax.max(), syntax.max(), 0, start, position);
            return;
        }
        requireSpecial(syntax, Field.DAY_OF_MONTH, start);
        int offset = 0;
        if (peek() == '-' && grammar.has(Trait.LAST_OFFSET)) {
            position++;
            offset = number(syntax, grammar.has(Trait.LAST_OFFSET_WEEKDAY) ? 0 : 1, 30, start);
        }
        boolean weekday = (peek() | 32) == 'w' && (offset == 0 || grammar.has(Trait.LAST_OFFSET_WEEKDAY));
        if (weekday) {
            requireSpecial(syntax, Field.DAY_OF_MONTH, start);
        }
        listener.term(syntax, weekday ? Form.LAST_DAY_WEEKDAY : Form.LAST_DAY, offset, offset, 0, start, position);
    }

    private void hash(FieldSyntax syntax) {
        int start = position;
        if (!grammar.has(Trait.HASH)) {
            throw refuse(syntax, start).unexpected();
        }
        position++;
        // Every month has a 28th, and Sunday is not to be drawn twice as often.
        int from = syntax.min();
        int to = syntax.field() == Field.DAY_OF_MONTH ? 28 : syntax.cycleEnd();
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

    private int step(FieldSyntax syntax, Form form, int from, int to, int start) {
        return peek() == '/' ? readStep(syntax, form, from, to, start) : 0;
    }

    private int readStep(FieldSyntax syntax, Form form, int from, int to, int start) {
        int slash = position++;
        long step = digits(syntax, start);
        boolean capped = syntax.field() != Field.YEAR
                && grammar.has(form == Form.RANGE ? Trait.RANGE_STEPS_CAPPED : Trait.OPEN_STEPS_CAPPED);
        long largest = form == Form.HASH ? to - from + 1 : capped ? syntax.max() : grammar.largestStep();
        if (step == 0 || step > largest) {
            throw refuse(syntax, start).badStep(slash, step, largest);
        }
        if (form == Form.OPEN_STEP && !grammar.has(Trait.OPEN_STEP)) {
            throw refuse(syntax, start).openStep(slash);
        }
        boolean named = isLetter(at(start)) && grammar.has(Trait.NAMES_STAND_ALONE);
        if (named || (syntax.field() == Field.DAY_OF_WEEK && grammar.has(Trait.NO_WEEKDAY_STEP))) {
            throw refuse(syntax, start).misplacedStep(named, syntax.mask(from, to, (int) Math.min(step, 64)));
        }
        return (int) Math.min(step, Integer.MAX_VALUE);
    }

    private int value(FieldSyntax syntax, int start) {
        return isLetter(peek()) ? name(syntax) : number(syntax, syntax.min(), syntax.max(), start);
    }

    private int number(FieldSyntax syntax, int min, int max, int start) {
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
        position = first + smallNumberLength(first);
        int number = smallNumber(first, position);
        return isDigit(peek()) ? moreDigits(syntax, first, number) : number;
    }

    /** 1 or 2, without a branch: whether a second digit follows cannot be predicted. */
    private int smallNumberLength(int start) {
        int second = chars[start + 1] - '0';
        return 1 + ((~second & (second - 10)) >>> 31);
    }

    private int smallNumber(int start, int end) {
        return (chars[start] - '0') * (end - start - 1) * 10 + chars[end - 1] - '0';
    }

    private long moreDigits(FieldSyntax syntax, int first, long number) {
        for (; isDigit(peek()); position++) {
            number = Math.min(number * 10 + (peek() - '0'), HUGE);
        }
        if (grammar.has(Trait.ONE_LEADING_ZERO) && text.startsWith("00", first)) {
            throw refuse(syntax, first).leadingZeros(number);
        }
        return number;
    }

    private int name(FieldSyntax syntax) {
        int start = position;
        while (isLetter(peek())) {
            position++;
        }
        if (position - start == 4 && (at(start + 3) | 32) == 'l' && syntax.field() == Field.DAY_OF_WEEK) {
            position--;
        }
        int value = position - start >= 3 && syntax.hasNames() ? Names.value(syntax, text, start) : Names.UNKNOWN;
        if (value == Names.UNKNOWN || (position - start > 3 && !isLongName(syntax, start))) {
            throw refuse(syntax, start).unknownName();
        }
        return value;
    }

    private boolean isLongName(FieldSyntax syntax, int start) {
        return grammar.has(Trait.LONG_NAMES) && Names.startingWith(syntax, text.substring(start, position)) != 0;
    }

    /** Passes over the {@code L}, {@code W} or {@code #} at the position, if it may stand there. */
    private void requireSpecial(FieldSyntax syntax, Field home, int start) {
        if (syntax.field() != home || !grammar.has(Trait.SPECIAL_DAYS)) {
            throw refuse(syntax, start).unexpected();
        }
        if (home == Field.DAY_OF_MONTH && peek() > 'Z' && grammar.has(Trait.CAPITAL_DAY_LETTERS)) {
            throw refuse(syntax, position).lowerCase();
        }
        position++;
    }

    private void requireAlone(FieldSyntax syntax, int start, int fieldStart) {
        if ((start > fieldStart || peek() == ',') && !grammar.has(Trait.SPECIAL_WEEKDAY_LISTS)) {
            throw refuse(syntax, start).specialInList();
        }
    }

    private void expect(char expected, FieldSyntax syntax, int start) {
        if (peek() != expected) {
            throw refuse(syntax, start).unexpected();
        }
        position++;
    }

    private boolean takesQuestionMark(FieldSyntax syntax) {
        return syntax.isDayField() && grammar.has(Trait.QUESTION_MARK);
    }

    private TermRefusals refuse(FieldSyntax syntax, int start) {
        return new TermRefusals(this, syntax, start);
    }
}
