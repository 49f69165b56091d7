package dev.cronglot.internal.parser;

import static dev.cronglot.text.Prose.quote;

import dev.cronglot.calendar.Field;
import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.syntax.FieldSyntax;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.Weekdays;
import org.jspecify.annotations.Nullable;

/** Reads one list of a calendar event: {@code *} alone, or items such as {@code a}, {@code a..b}, {@code a/n} and {@code a..b/n}. */
final class CalendarItemReader {
    private static final int MOST_ITEMS = 241;
    private static final long MICROSECONDS = 1_000_000;
    private static final long HUGE = 1L << 40;
    private static final long NONE = -1;

    private final String text;
    private final TermListener listener;

    // The item being read.
    private int start;
    private int end;
    private int position;

    CalendarItemReader(String text, TermListener listener) {
        this.text = text;
        this.listener = listener;
    }

    boolean startsWithWeekday(String word, Grammar grammar) {
        String name = word.split("[-.,]", -1)[0];
        return Names.value(grammar.field(Field.DAY_OF_WEEK), name, 0, name.length()) != Names.UNKNOWN;
    }

    void list(FieldSyntax syntax, int from, int to) {
        boolean fromEnd = syntax.field() == Field.DAY_OF_MONTH && text.startsWith("~", from);
        int first = fromEnd ? from + 1 : from;
        if (to == first + 1 && text.charAt(first) == '*') {
            listener.term(syntax, Form.STAR, syntax.starFrom(), syntax.max(), 0, from, to);
            return;
        }
        start = from;
        for (int count = 1; start <= to; count++, start = end + 1) {
            int comma = text.indexOf(',', start);
            end = comma < 0 || comma > to ? to : comma;
            position = Math.max(start, first);
            try {
                if (count == MOST_ITEMS + 1) {
                    throw refusal(syntax, ErrorCode.TOO_LONG, "is one item too many", MOST_ITEMS + " in a list", null);
                } else if (syntax.field() == Field.DAY_OF_WEEK) {
                    weekdays(syntax);
                } else {
                    numbers(syntax, fromEnd);
                }
            } catch (Refusal refusal) {
                listener.refused(refusal);
                listener.term(syntax, Form.INVALID, 0, 0, 0, start, end);
            }
        }
    }

    private void weekdays(FieldSyntax syntax) {
        int from = name(syntax);
        boolean isRange = take("..") || take("-");
        int to = isRange ? name(syntax) : from;
        requireEnd(syntax);
        if (from > to) {
            String fix = CalendarEvents.weekdays(Masks.weekdays(Weekdays.MONDAY_1, Masks.range(syntax, from, to, 0)));
            throw refusal(
                    syntax, ErrorCode.REVERSED_RANGE, "runs backwards, as the week is Monday to Sunday", null, fix);
        }
        listener.term(syntax, isRange ? Form.RANGE : Form.VALUE, from, to, 0, start, end);
    }

    private int name(FieldSyntax syntax) {
        int first = position;
        while (position < end && Character.isLetter(text.charAt(position))) {
            position++;
        }
        int value = Names.value(syntax, text, first, position);
        if (first == position) {
            throw unexpected(syntax);
        } else if (value == Names.UNKNOWN) {
            String word = text.substring(first, position);
            long meant = Names.startingWith(syntax, word);
            String problem = quote(word) + " is neither a weekday nor a shorthand";
            throw new Refusal(
                            ErrorCode.UNKNOWN_NAME,
                            syntax.field(),
                            first,
                            position,
                            problem,
                            "Mon to Sun; alone, " + CalendarEvents.SHORTHANDS,
                            null)
                    .replacing(text, Long.bitCount(meant) == 1 ? CalendarEvents.weekdays((int) meant >> 1) : null);
        }
        return value;
    }

    /** The seconds are counted in millionths here, since they may have a fraction. */
    private void numbers(FieldSyntax syntax, boolean fromEnd) {
        long unit = syntax.field() == Field.SECOND ? MICROSECONDS : 1;
        long from = value(syntax, unit);
        long written = take("..") ? value(syntax, unit) : NONE;
        long step = take("/") ? number(syntax, unit) : NONE;
        requireEnd(syntax);
        long stride = step == NONE ? unit : step;
        if (step == 0 || step > Integer.MAX_VALUE) {
            throw refusal(
                    syntax, ErrorCode.BAD_STEP, step == 0 ? "has a step of zero" : "has too large a step", null, null);
        } else if (written != NONE && written < from) {
            throw reversed(syntax, fromEnd, from / unit, written / unit, step);
        } else if (unit > 1 && written != NONE && step == NONE && written < from + unit) {
            throw refusal(syntax, ErrorCode.BAD_STEP, "is a range of less than a second", null, null);
        }
        // The end is cut back to the last value that is hit, and only then held against the field.
        long to = written == NONE ? from : written - (written - from) % stride;
        long lowest = syntax.min() * unit;
        long highest = fromEnd ? CalendarEvents.FURTHEST_FROM_END : (syntax.max() + 1) * unit - 1;
        boolean open = written == NONE && step != NONE;
        if (from < lowest || to > highest) {
            throw refusal(syntax, ErrorCode.OUT_OF_RANGE, "is out of range", syntax.min() + "-" + highest / unit, null);
        } else if (open && (fromEnd ? from - step < lowest : from + step > highest)) {
            throw refusal(
                    syntax,
                    ErrorCode.BAD_STEP,
                    "never reaches a second value: a step restarts with its field",
                    null,
                    null);
        } else if (from % unit != 0 || ((open || to > from) && stride % unit != 0)) {
            throw refusal(syntax, ErrorCode.NOT_A_PATTERN, "has a fraction of a second", null, null);
        }
        Form form = open ? Form.OPEN_STEP : written == NONE ? Form.VALUE : Form.RANGE;
        emit(syntax, form, fromEnd, (int) (from / unit), (int) (to / unit), step == NONE ? 0 : (int) (step / unit));
    }

    private void emit(FieldSyntax syntax, Form form, boolean fromEnd, int from, int to, int step) {
        if (!fromEnd) {
            listener.term(syntax, form, from, form == Form.OPEN_STEP ? syntax.max() : to, step, start, end);
        } else if (form == Form.VALUE) {
            listener.term(syntax, Form.LAST_DAY, from - 1, from - 1, 0, start, end);
        } else {
            // An open step walks towards the month's end, where a range counts away from it.
            listener.term(syntax, Form.LAST_DAYS, to - 1, form == Form.OPEN_STEP ? 0 : from - 1, step, start, end);
        }
    }

    private Refusal reversed(FieldSyntax syntax, boolean fromEnd, long from, long to, long step) {
        // "9..5" may as well end in the afternoon.
        boolean wraps = !fromEnd
                && step == NONE
                && syntax.field() != Field.YEAR
                && to >= syntax.min()
                && from <= syntax.max()
                && !(syntax.field() == Field.HOUR && from <= 12);
        String fix = wraps ? CalendarEvents.list(Masks.range(syntax, (int) from, (int) to, 0)) : null;
        return refusal(syntax, ErrorCode.REVERSED_RANGE, "runs backwards", "the lower value first", fix);
    }

    private long value(FieldSyntax syntax, long unit) {
        long value = number(syntax, unit);
        return syntax.field() != Field.YEAR || value >= 100 ? value : value + (value < 70 ? 2000 : 1900);
    }

    private long number(FieldSyntax syntax, long unit) {
        if (!isDigit(position)) {
            throw unexpected(syntax);
        }
        long number = 0;
        for (; isDigit(position); position++) {
            number = Math.min(number * 10 + text.charAt(position) - '0', HUGE);
        }
        if (unit == 1 || !isDigit(position + 1) || !take(".")) {
            return number * unit;
        }
        int first = position;
        while (isDigit(position)) {
            position++;
        }
        String places = (text.substring(first, position) + "000000").substring(0, 7);
        return number * unit + (Long.parseLong(places) + 5) / 10;
    }

    private boolean isDigit(int index) {
        return index < end && TermReader.isDigit(text.charAt(index));
    }

    private boolean take(String sign) {
        boolean found = position + sign.length() <= end && text.startsWith(sign, position);
        position += found ? sign.length() : 0;
        return found;
    }

    private void requireEnd(FieldSyntax syntax) {
        if (position < end) {
            throw unexpected(syntax);
        }
    }

    /** The commonest slips are cron's own forms. */
    private Refusal unexpected(FieldSyntax syntax) {
        String item = text.substring(start, end);
        String forms = String.join(" ", syntax.forms());
        if (item.isEmpty()) {
            return new Refusal(
                    ErrorCode.EMPTY_ITEM,
                    syntax.field(),
                    start,
                    end,
                    "the " + syntax.field().label() + " has an empty item",
                    forms,
                    null);
        } else if (position == end) {
            return refusal(syntax, ErrorCode.INCOMPLETE_ITEM, "is incomplete", forms, null);
        } else if (item.matches("\\*/\\d{1,2}") && syntax.field() != Field.DAY_OF_WEEK) {
            String fix = CalendarEvents.fromTheStart(syntax, Integer.parseInt(item.substring(2)));
            return refusal(
                    syntax,
                    ErrorCode.UNSUPPORTED_SYNTAX,
                    "has a step after a star, where systemd needs a first value",
                    forms,
                    fix);
        }
        String found = quote(text.substring(position, text.offsetByCodePoints(position, 1)));
        String fix = item.matches("\\d+-\\d+(/\\d+)?") ? item.replace("-", "..") : null;
        return refusal(syntax, ErrorCode.UNEXPECTED_CHARACTER, "has an unexpected " + found, forms, fix);
    }

    private Refusal refusal(
            FieldSyntax syntax,
            ErrorCode code,
            String problem,
            @Nullable String allowed,
            @Nullable String replacement) {
        String whole = syntax.field().label() + " " + quote(text.substring(start, end)) + " " + problem;
        return new Refusal(code, syntax.field(), start, end, whole, allowed, null).replacing(text, replacement);
    }
}
