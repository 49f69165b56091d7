package dev.cronglot.internal.parser;

import static dev.cronglot.internal.parser.TermReader.isBlank;
import static dev.cronglot.internal.parser.TermReader.isDigit;
import static dev.cronglot.internal.parser.TermReader.isLetter;
import static dev.cronglot.text.Prose.quote;

import dev.cronglot.calendar.Field;
import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.FieldSyntax;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.QuestionMark;
import dev.cronglot.syntax.ReversedRange;
import dev.cronglot.text.Prose;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The wording and the fixes of the errors in one term, which runs from {@code start} to the reader's position. */
final class TermRefusals {
    private final TermReader reader;
    private final FieldSyntax syntax;
    private final Grammar grammar;
    private final String text;
    private final String label;
    private final int start;
    private final int position;

    TermRefusals(TermReader reader, FieldSyntax syntax, int start) {
        this.reader = reader;
        this.syntax = syntax;
        this.grammar = syntax.grammar();
        this.text = reader.text;
        this.label = syntax.field().label();
        this.start = start;
        this.position = reader.position;
    }

    /** The character at the position cannot stand there. */
    Refusal unexpected() {
        char found = reader.peek();
        String term = quote(text.substring(start, termEnd()));
        if (found == ',' || isBlank(found)) {
            return position == start
                    ? emptyItem()
                    : refusal(
                            ErrorCode.INCOMPLETE_ITEM,
                            start,
                            position,
                            label + " " + term + " is incomplete",
                            forms(),
                            null);
        }
        String meaning = isLetter(reader.at(position + 1)) && (found | 32) != 'l' ? null : meaningOf(found);
        if (meaning != null) {
            String problem =
                    term + " uses " + meaning + ", which the " + label + " field of " + grammar + " does not take"
                            + (syntax.forms().stream().anyMatch(form -> form.indexOf(Character.toUpperCase(found)) >= 0)
                                    ? " in this form"
                                    : "");
            return refusal(ErrorCode.UNSUPPORTED_SYNTAX, start, termEnd(), problem, forms(), null);
        }
        int end = text.offsetByCodePoints(position, 1);
        String problem = "unexpected " + quote(text.substring(position, end)) + " in " + label + " " + term;
        String fix = inPlaceOf(found, end);
        return refusal(ErrorCode.UNEXPECTED_CHARACTER, position, end, problem, syntax.values() + "; " + forms(), fix);
    }

    /** Most letters in a number are a mistyped digit or a unit, as in "1l" and "5pm", which dropping them would lose. */
    private @Nullable String inPlaceOf(char found, int end) {
        boolean afterDigit = position > start && isDigit(text.charAt(position - 1));
        return switch (found) {
            case 'O' -> afterDigit ? "0" : null;
            case 'x' -> afterDigit && end == termEnd() ? "" : null;
            case '+' -> !afterDigit && isDigit(reader.at(end)) ? "" : null;
            case '/' -> position == start && !followsAValue(position) ? "*/" : null;
            default -> null;
        };
    }

    /** Whether blanks alone part this index from a value, to which the sign there could belong. */
    private boolean followsAValue(int index) {
        String before = text.substring(0, index).stripTrailing();
        return before.length() < index && !before.isEmpty() && isValue(before.charAt(before.length() - 1));
    }

    private static boolean isValue(char c) {
        return isDigit(c) || isLetter(c) || c == '*';
    }

    private static @Nullable String meaningOf(char symbol) {
        return switch (symbol) {
            case 'L', 'l' -> "L (last)";
            case 'W', 'w' -> "W (nearest weekday)";
            case '#' -> "# (n-th weekday)";
            case 'H' -> "H (a hashed value)";
            case '~' -> "~ (a random value)";
            default -> null;
        };
    }

    private Refusal emptyItem() {
        int comma = reader.peek() == ',' ? position : text.lastIndexOf(',', position);
        // In "9, 17" the blank is as likely to be the slip as the comma, and then a field is missing.
        char next = reader.at(reader.skip(comma + 1));
        boolean splitList = isBlank(reader.at(comma + 1)) ? isDigit(next) || isLetter(next) : followsAValue(comma);
        return refusal(
                ErrorCode.EMPTY_ITEM,
                comma,
                comma + 1,
                "the " + label + " list has an empty item",
                syntax.values(),
                splitList ? null : "");
    }

    Refusal tab() {
        return refusal(
                ErrorCode.UNEXPECTED_CHARACTER,
                start,
                position,
                grammar + " does not separate fields by a tab",
                "a space",
                " ");
    }

    Refusal questionMark() {
        boolean dayField = syntax.isDayField();
        boolean known = grammar.questionMark() != QuestionMark.REFUSED;
        String problem = !known
                ? grammar + " has no ? (no specific value)"
                : grammar.questionMark() == QuestionMark.BARE_STAR
                        ? "? takes no step in " + grammar
                        : dayField
                                ? "? must be the whole of the " + label + " field"
                                : "? belongs in a day field, not in the " + label;
        String fix = (!known && dayField) || grammar.questionMark() == QuestionMark.BARE_STAR ? "*" : null;
        return refusal(
                known ? ErrorCode.QUESTION_MARK : ErrorCode.UNSUPPORTED_SYNTAX, start, position, problem, forms(), fix);
    }

    Refusal outOfRange(int first, long number, int min, int max) {
        String found = quote(text.substring(first, position));
        if (min != syntax.lowest() || max != syntax.highest()) {
            String problem = found + " in " + label + " " + quote(text.substring(start, position)) + " is out of range";
            return refusal(ErrorCode.OUT_OF_RANGE, first, position, problem, min + "-" + max, null);
        }
        String fix = null;
        if (syntax.field() == Field.DAY_OF_WEEK && (number == 0 || number == 7) && position == termEnd()) {
            // Wherever 0 or 7 is out of range, it is Sunday elsewhere.
            fix = first == start
                    ? Printer.value(syntax, grammar.weekdays().number(6), true)
                    : number == 7 ? "6,0" : null;
        }
        return refusal(
                ErrorCode.OUT_OF_RANGE,
                first,
                position,
                label + " " + found + " is out of range",
                syntax.values(),
                fix);
    }

    Refusal leadingZeros(long number) {
        String problem = label + " " + quote(term()) + " has more than one leading zero";
        return refusal(ErrorCode.LEADING_ZEROS, start, position, problem, "one at most", Long.toString(number));
    }

    Refusal tooManyDigits(int number) {
        String allowed = Prose.count(syntax.mostDigits(), "digit") + " at most";
        String problem = label + " " + quote(term()) + " has more digits than " + grammar + " takes";
        return refusal(ErrorCode.LEADING_ZEROS, start, position, problem, allowed, Integer.toString(number));
    }

    Refusal seven() {
        String problem = grammar + " takes 7 for Sunday only in an expression of " + grammar.fewestFields() + " fields";
        boolean endsRange = start > 0 && text.charAt(start - 1) == '-';
        boolean certain = !endsRange || syntax.reversedRange() == ReversedRange.WRAPS;
        return refusal(ErrorCode.OUT_OF_RANGE, start, position, problem, "0-6, 0 is Sunday", certain ? "0" : null);
    }

    Refusal rangeFromBothEnds() {
        String problem = label + " range " + quote(text.substring(start, termEnd()))
                + " counts one end from the month's start and the other from its end, which " + grammar.platform()
                + " gets wrong";
        return refusal(ErrorCode.MIXED_RANGE, start, termEnd(), problem, "ranges such as 25-L and -7--2", null);
    }

    Refusal reversed(int from, int to, int step) {
        int end = reader.position;
        if (reader.peek() != ',' && !isBlank(reader.peek())) {
            // "7-3O" only seems to run backwards, since its last number is cut short.
            return new TermRefusals(reader, syntax, start).unexpected();
        } else if (syntax.field() == Field.YEAR) {
            return reversedWithoutFix();
        }
        boolean named = isLetter(text.charAt(start));
        String fix;
        if (to == 0 && syntax.field() == Field.DAY_OF_WEEK && syntax.max() == 7 && from < 7) {
            fix = text.substring(start, text.indexOf('-', start)) + "-7" + text.substring(position, end);
        } else if (step > 1) {
            fix = Printer.list(syntax, Masks.range(syntax, from, to, step), named);
        } else {
            String tail = Printer.range(syntax, syntax.starFrom(), to, named);
            fix = from > syntax.cycleEnd() ? tail : Printer.range(syntax, from, syntax.cycleEnd(), named) + "," + tail;
        }
        if (syntax.field() == Field.HOUR && from <= 12 && to > 0) {
            String afternoon = from + "-" + (to + 12) + text.substring(position, end);
            String problem = runsBackwards() + ": write " + afternoon + " to end at " + to + " pm, or " + fix
                    + " to go past midnight";
            return refusal(ErrorCode.REVERSED_RANGE, start, end, problem, "the lower value first", null);
        }
        return refusal(ErrorCode.REVERSED_RANGE, start, end, runsBackwards(), "the lower value first", fix);
    }

    Refusal reversedWithoutFix() {
        return refusal(ErrorCode.REVERSED_RANGE, start, position, runsBackwards(), "the lower value first", null);
    }

    private String runsBackwards() {
        return label + " range " + quote(term()) + " runs backwards";
    }

    Refusal mixedRange(int from, int to) {
        String problem = label + " range " + quote(term()) + " mixes a name and a number";
        return refusal(
                ErrorCode.MIXED_RANGE,
                start,
                position,
                problem,
                "two names or two numbers",
                syntax.name(from) + "-" + syntax.name(to));
    }

    Refusal badStep(int slash, long step, long largest) {
        String problem = "the step of " + label + " " + quote(term()) + (step == 0 ? " is zero" : " is too large");
        String allowed = largest >= 999_999_999 && step == 0 ? "1 or more" : "1-" + largest;
        return refusal(
                ErrorCode.BAD_STEP, slash, position, problem, allowed, step != 0 ? null : slash == start ? "*" : "");
    }

    Refusal openStep(int slash) {
        String problem = "a step needs a range or a star in " + grammar + ", but the " + label + " is " + quote(term());
        String fix = text.substring(start, slash) + "-" + syntax.max() + text.substring(slash, position);
        return refusal(ErrorCode.UNSUPPORTED_SYNTAX, start, position, problem, forms(), fix);
    }

    Refusal misplacedStep(boolean afterName, long values) {
        String problem = afterName
                ? grammar.platform() + " drops a step that follows a name, as in " + quote(term())
                : grammar + " takes no step in the day of week, as in " + quote(term());
        return refusal(
                ErrorCode.BAD_STEP,
                start,
                position,
                problem,
                afterName ? "a step after numbers, or a list" : forms(),
                Printer.list(syntax, values, true));
    }

    Refusal unknownName() {
        String word = term();
        if (word.length() == 1 && !syntax.hasNames() && meaningOf(word.charAt(0)) != null) {
            reader.position = start;
            return new TermRefusals(reader, syntax, start).unexpected();
        }
        long values = syntax.field() == Field.MONTH || syntax.field() == Field.DAY_OF_WEEK
                ? Names.startingWith(syntax, word)
                : 0;
        // A platform with long names takes the first name that a prefix fits.
        boolean certain = Long.bitCount(values) == 1 || (values != 0 && grammar.has(Feature.LONG_NAMES));
        int value = Long.numberOfTrailingZeros(values);
        String fix = !certain ? null : syntax.hasNames() ? syntax.name(value) : Integer.toString(value);
        String problem = syntax.hasNames()
                ? quote(word) + " is not a name for the " + label
                : "the " + label + " field of " + grammar + " takes no names, but has " + quote(word);
        return refusal(ErrorCode.UNKNOWN_NAME, start, position, problem, syntax.values(), fix);
    }

    Refusal lowerCase() {
        String letter = text.substring(start, start + 1).toUpperCase(Locale.ROOT);
        return refusal(
                ErrorCode.UNEXPECTED_CHARACTER,
                start,
                start + 1,
                grammar + " needs a capital " + letter + " in the " + label,
                forms(),
                letter);
    }

    Refusal specialInList() {
        String problem = quote(term()) + " must be the whole of the " + label + " field in " + grammar;
        return refusal(
                ErrorCode.SPECIAL_IN_LIST,
                start,
                position,
                problem,
                "one such item, and one expression for each other",
                null);
    }

    Refusal specialBesidePlain() {
        String problem = quote(term()) + " cannot share a list with a plain weekday in " + grammar;
        return refusal(ErrorCode.SPECIAL_IN_LIST, start, position, problem, "a list of such items alone", null);
    }

    private String term() {
        return text.substring(start, position);
    }

    private int termEnd() {
        int end = position;
        while (reader.at(end) != ',' && !isBlank(reader.at(end))) {
            end++;
        }
        return end;
    }

    private String forms() {
        return String.join(" ", syntax.forms());
    }

    private Refusal refusal(
            ErrorCode code, int from, int to, String problem, String allowed, @Nullable String replacement) {
        return new Refusal(code, syntax.field(), from, to, problem, allowed, null).replacing(text, replacement);
    }
}
