package dev.cronglot.convert;

import dev.cronglot.calendar.Field;
import dev.cronglot.calendar.Years;
import dev.cronglot.internal.dialects.Platform;
import dev.cronglot.internal.parser.Masks;
import dev.cronglot.internal.parser.Numerals;
import dev.cronglot.internal.parser.Printer;
import dev.cronglot.internal.search.DayItem;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.FieldSyntax;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.LineNode;
import dev.cronglot.syntax.ReversedRange;
import dev.cronglot.syntax.Term;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes single fields in a dialect. */
sealed class FieldWriter permits CalendarEventWriter {
    private static final int SUNDAY = 1 << 6;

    // A writer and its planners depend only on the dialect, so they serve all lines of a stream. A race only makes one
    // twice, since their other fields are final.
    private static @Nullable FieldWriter lastAsked;

    final Grammar target;
    final Platform platform;
    private final @Nullable DayPlanner[] planners = new DayPlanner[2];

    FieldWriter(Grammar target) {
        this.target = target;
        this.platform = Platform.of(target);
    }

    static FieldWriter of(Grammar target) {
        FieldWriter writer = lastAsked;
        if (writer == null || !writer.target.equals(target)) {
            writer = target.has(Feature.CALENDAR_EVENT) ? new CalendarEventWriter(target) : new FieldWriter(target);
            lastAsked = writer;
        }
        return writer;
    }

    /** What finds this dialect's day fields from their meaning. */
    DayPlanner planner(boolean joinsDayFields) {
        int index = joinsDayFields ? 1 : 0;
        DayPlanner planner = planners[index];
        if (planner == null) {
            planner = new DayPlanner(target, joinsDayFields);
            planners[index] = planner;
        }
        return planner;
    }

    /** These fields as one expression, without a zone. */
    String expression(List<FieldSyntax> layout, Function<Field, String> fields) {
        StringBuilder text = new StringBuilder(32);
        for (int i = 0; i < layout.size(); i++) {
            text.append(fields.apply(layout.get(i).field())).append(' ');
        }
        return Printer.wrap(text.substring(0, text.length() - 1), target);
    }

    /** A field of the time or the month, in the line's own terms if they are these values. */
    String write(Field field, LineNode line, long values) {
        List<Term> terms = line.terms(field);
        long written = 0;
        for (int i = 0; i < terms.size(); i++) {
            Term term = terms.get(i);
            written |= term.form() == Form.HASH ? -1 : Masks.of(term);
        }
        return written == values ? join(terms, true) : fromValues(field, values);
    }

    /** A star, a step or a list, whichever a person would write for these values. */
    String fromValues(Field field, long values) {
        FieldSyntax syntax = target.field(field);
        int first = Long.numberOfTrailingZeros(values);
        int last = 63 - Long.numberOfLeadingZeros(values);
        int count = Long.bitCount(values);
        int step = count < 2 ? 1 : (last - first) / (count - 1);
        if (step > syntax.largestStep()) {
            return Printer.list(syntax, values, false);
        }
        // A star would suggest an even pace across the end of the field too.
        boolean isEven = (syntax.max() + 1) % step == 0;
        if (values == Masks.range(syntax, syntax.min(), syntax.max(), step)
                && count > 2
                && (step == 1 || (field.compareTo(Field.HOUR) <= 0 && isEven))) {
            return step == 1 ? "*" : "*/" + step;
        }
        return values == Masks.range(syntax, first, last, step) && step > 1 && count > 4
                ? first + "-" + last + "/" + step
                : Printer.list(syntax, values, false);
    }

    /** Weekdays by name where the target has names; bit 0 is Monday. */
    String weekdays(int weekdays) {
        FieldSyntax syntax = target.field(Field.DAY_OF_WEEK);
        long numbers = 0;
        for (int weekday = 0; weekday < 7; weekday++) {
            numbers |= (long) ((weekdays >> weekday) & 1) << target.weekdays().number(weekday);
        }
        // People say "Saturday and Sunday", even where Sunday has the lowest number.
        long sunday = 1L << target.weekdays().number(6);
        if ((weekdays & (SUNDAY | 1)) == SUNDAY && weekdays != SUNDAY && sunday < 4 && syntax.hasNames()) {
            return Printer.list(syntax, numbers & ~sunday, true) + ",SUN";
        }
        return Printer.list(syntax, numbers, true);
    }

    String years(LineNode line, Years years) {
        List<Term> terms = line.terms(Field.YEAR);
        if (terms.isEmpty() && years.isAll()) {
            return "*";
        }
        if (terms.size() == 1 && terms.getFirst().form() != Form.STAR) {
            Term term = terms.getFirst();
            FieldSyntax syntax = target.field(Field.YEAR);
            int last = term.form() == Form.OPEN_STEP ? syntax.max() : term.to();
            if (term.from() >= syntax.min()
                    && term.from() <= last
                    && term.step() <= syntax.largestStep()
                    && last <= syntax.max()
                    && years.equals(Years.range(term.from(), last, Math.max(term.step(), 1)))) {
                return term.from()
                        + (term.form() == Form.RANGE ? "-" + last : "")
                        + (term.step() == 0 ? "" : "/" + term.step());
            }
        }
        boolean stepsFit = years.ceiling(years.ceiling(Years.MIN) + 1) - years.ceiling(Years.MIN)
                <= target.field(Field.YEAR).largestStep();
        return stepsFit
                ? years.toString()
                : years.stream().mapToObj(Integer::toString).collect(Collectors.joining(","));
    }

    /** The line's day fields term by term, unless they plainly cannot carry over. The caller checks their meaning. */
    @Nullable
    DayFields carryDays(LineNode line) {
        List<Term> dates = line.terms(Field.DAY_OF_MONTH);
        List<Term> weekdays = line.terms(Field.DAY_OF_WEEK);
        if (dates.isEmpty() || !canCarry(dates) || !canCarry(weekdays) || platform.misreads(dates)) {
            return null;
        }
        boolean anyDate = dates.size() == 1 && dates.getFirst().isWildcard();
        boolean anyWeekday = weekdays.size() == 1 && weekdays.getFirst().isWildcard();
        if (!anyDate && !anyWeekday && !target.takesBothDayFields()) {
            return null;
        }
        // A star with a step would make both fields count in Linux cron, and GitHub does not say whether it does.
        boolean star = anyWeekday
                || switch (target.dayJoin()) {
                    case BOTH -> true;
                    case ANY_STAR -> dates.stream().noneMatch(term -> term.form() == Form.STAR && term.step() <= 1);
                    case ANY_BARE_STAR -> dates.stream().noneMatch(Term::isWildcard);
                    case LEADING_STAR, BARE_STAR, EXCLUSIVE -> false;
                };
        String byDate = anyDate ? "*" : join(dates, star);
        String byWeekday = anyWeekday ? "*" : join(weekdays, true);
        return DayFields.of(byDate, byWeekday, target);
    }

    private boolean canCarry(List<Term> terms) {
        for (int i = 0; i < terms.size(); i++) {
            Term term = terms.get(i);
            boolean alone = terms.size() == 1 || target.field(term.field()).mayList(term.form());
            if (term.form() == Form.HASH || (term.form().isSpecial() && !(alone && takes(term.form(), term.from())))) {
                return false;
            }
        }
        return true;
    }

    /** Whether the target has this special form, and its platform gets it right. */
    boolean takes(Form form, int value) {
        return platform.takes(form, value);
    }

    /** A special term; a weekday in it is counted from 0 for Monday. */
    String special(Form form, int value, int nth) {
        boolean isWeekday = form.compareTo(Form.LAST_OF_WEEKDAY) >= 0;
        return Printer.special(
                target.field(isWeekday ? Field.DAY_OF_WEEK : Field.DAY_OF_MONTH),
                form,
                isWeekday ? target.weekdays().number(value) : value,
                nth,
                !platform.numbersSpecialWeekdays());
    }

    /** Whether days that are counted from the month's end can be one range. */
    boolean hasRangesFromEnd() {
        return target.has(Feature.CALENDAR_EVENT)
                || (takes(Form.LAST_DAYS, 0) && target.field(Field.DAY_OF_MONTH).mayList(Form.LAST_DAYS));
    }

    /** The items of one day field, in as few lists as the platform reads rightly. */
    List<String> dayLists(List<DayItem> items) {
        return new DayLists(this).of(items);
    }

    private String join(List<Term> terms, boolean starAllowed) {
        String text = term(terms.getFirst(), starAllowed);
        for (int i = 1; i < terms.size(); i++) {
            text = text.concat(",").concat(term(terms.get(i), starAllowed));
        }
        return text;
    }

    private String term(Term term, boolean starAllowed) {
        FieldSyntax syntax = target.field(term.field());
        if (term.field() == Field.DAY_OF_WEEK) {
            return weekdayTerm(term);
        } else if (term.form().isSpecial()) {
            return special(term.form(), term.from(), term.to()) + (term.step() == 0 ? "" : "/" + term.step());
        }
        if (term.isWildcard() && starAllowed && term.to() <= syntax.highest()) {
            return "*";
        } else if (term.form() == Form.VALUE && term.field() != Field.MONTH && term.to() <= syntax.highest()) {
            return Numerals.of(term.from());
        }
        boolean capped = target.has(term.form() == Form.RANGE ? Feature.RANGE_STEPS_CAPPED : Feature.OPEN_STEPS_CAPPED);
        // Only AWS's manual shows a range that wraps, and only in the hour.
        boolean wraps = term.from() > term.to();
        boolean wrapsToo = term.field() == Field.HOUR
                && syntax.reversedRange() == ReversedRange.WRAPS
                && term.syntax().reversedRange() == ReversedRange.WRAPS;
        boolean largeStep =
                term.step() > syntax.largestStep() || (term.step() > syntax.max() && (capped || term.step() > 999));
        if (largeStep || term.to() > syntax.highest() || (wraps && !wrapsToo)) {
            return Printer.list(syntax, Masks.of(term), term.isNamed());
        }
        String step = term.step() == 0 ? "" : "/" + term.step();
        boolean names = term.step() == 0 && term.isNamed();
        // Keeping a star a star, or not one, keeps what Linux cron's rule does at a clock change.
        boolean star = term.form() == Form.STAR || term.form() == Form.UNSET;
        if (term.form() == Form.OPEN_STEP) {
            boolean sourceStar = term.from() == 0 && term.syntax().grammar().has(Feature.ZERO_STEP_IS_STAR);
            boolean targetStar = term.from() == 0 && target.has(Feature.ZERO_STEP_IS_STAR);
            if (sourceStar == targetStar && platform.takes(Form.OPEN_STEP, term.from())) {
                return term.from() + step;
            }
            star = sourceStar;
        }
        if (star && starAllowed) {
            return step.isEmpty() ? "*" : "*" + step;
        }
        return term.from() == term.to()
                ? Printer.value(syntax, term.from(), term.isNamed())
                : Printer.range(syntax, term.from(), term.to(), names) + step;
    }

    private String weekdayTerm(Term term) {
        var numbering = term.syntax().grammar().weekdays();
        if (term.form().isSpecial()) {
            return special(term.form(), numbering.weekday(term.from()), term.to());
        }
        int weekdays = Masks.weekdays(numbering, Masks.of(term));
        String text = weekdays(weekdays);
        boolean pair = term.form() == Form.RANGE
                && Integer.bitCount(weekdays) == 2
                && term.step() == 0
                && (weekdays & SUNDAY) == 0;
        return pair ? text.replace(',', '-') : text;
    }
}
