package dev.cronglot.internal.dialects;

import static dev.cronglot.calendar.Field.DAY_OF_MONTH;
import static dev.cronglot.calendar.Field.HOUR;
import static dev.cronglot.calendar.Field.SECOND;
import static dev.cronglot.lint.Severity.ERROR;
import static dev.cronglot.lint.Severity.NOTE;
import static dev.cronglot.lint.Severity.WARNING;
import static dev.cronglot.text.Prose.quote;

import dev.cronglot.calendar.DstRule;
import dev.cronglot.internal.parser.CalendarEvents;
import dev.cronglot.internal.parser.Compiler;
import dev.cronglot.lint.Trap;
import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.Term;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;
import java.util.Optional;

/** The calendar events of systemd's timers, as {@code OnCalendar=} has them. */
public final class Systemd extends Platform {
    public Systemd() {
        super(
                Grammar.builder("systemd")
                        .with(Feature.CALENDAR_EVENT)
                        .dstRule(DstRule.FIRST_PASS)
                        .build(),
                "oncalendar");
    }

    @Override
    public void check(CheckedLine checked) {
        for (Term term : checked.line.terms()) {
            if (losesARun(term)) {
                String message =
                        "systemd carries the step of " + quote(term.text()) + " over the end of its field, and loses "
                                + (term.field().compareTo(HOUR) <= 0
                                        ? "runs such as the one at midnight"
                                        : "the first run of a year, in some versions")
                                + "; a range with an end is safe";
                checked.report(Trap.MISREAD_ITEM, WARNING, term, message, spell(term, List.of(term)));
            }
        }
        List<Term> fromEnd = checked.terms(DAY_OF_MONTH).stream()
                .filter(term -> term.form().isSpecial())
                .toList();
        if (!CalendarEvents.fitInOneList(
                fromEnd.stream().map(Term::from).distinct().toList())) {
            String message =
                    "systemd refuses this list, since its limit of 28 drops by 3 with each item; use several OnCalendar= lines";
            checked.report(Trap.DAY_LIST_BUG, ERROR, DAY_OF_MONTH, DAY_OF_MONTH, message, null);
        }
        if (checked.pattern.secondMask() != 1) {
            String message = "a timer may be up to a minute late unless it sets AccuracySec=1s";
            checked.report(Trap.COARSE_TIMER, NOTE, SECOND, SECOND, message, null);
        }
        checkClockChanges(checked, !fromEnd.isEmpty());
    }

    private static void checkClockChanges(CheckedLine checked, boolean countsFromEnd) {
        List<Term> hours = checked.terms(HOUR);
        checked.reportAtClockChange(
                WARNING,
                change -> change.isGap()
                        && ((countsFromEnd && checked.isDueIn(change))
                                || hours.stream().anyMatch(term -> stepsInto(term, change))),
                "systemd can find no next time at all when its search lands in a gap");
        checked.reportAtClockChange(
                NOTE,
                change -> countsFromEnd && change.isOverlap() && checked.isDueIn(change),
                "systemd can run a repeated time in its second pass on a day that is written with ~");
        checked.reportAtClockChange(
                NOTE,
                change -> change.isGap()
                        && checked.isDueIn(change)
                        && (change.getDateTimeAfter().getMinute() != 0
                                || checked.zone.getId().matches("Europe/Dublin|Eire")),
                "systemd can also lose the first run after a gap that ends off the hour, or in Ireland");
        if (checked.namesItsZone() && checked.zone.getId().matches("[A-Z]ET")) {
            String message = "on a host whose own zone is called " + checked.zone
                    + ", systemd finds no run in summer; name a city";
            checked.report(Trap.ZONE_BUG, WARNING, checked.line.end() + 1, checked.text.length(), message, null);
        }
    }

    /** Whether an open step of hours, carried into the next day, lands in this gap or past it. */
    private static boolean stepsInto(Term hours, ZoneOffsetTransition gap) {
        return hours.form() == Form.OPEN_STEP
                && carriedTo(hours) >= gap.getDateTimeBefore().getHour();
    }

    private static boolean losesARun(Term term) {
        return term.form() == Form.OPEN_STEP
                && !CalendarEvents.isSafeOpenStep(term.syntax(), term.step())
                && (term.field() == DAY_OF_MONTH ? term.from() <= term.step() : carriedTo(term) > term.from());
    }

    /** The value at which systemd resumes its search in the next hour, day or month. */
    private static int carriedTo(Term open) {
        int size = open.syntax().max() - open.syntax().min() + 1;
        return open.to() - (open.to() - open.from()) % open.step() + open.step() - size;
    }

    @Override
    public String spell(Term term, List<Term> field) {
        // Hours that are carried past midnight could also meet a gap.
        boolean safe = term.form() != Form.OPEN_STEP
                || (CalendarEvents.isSafeOpenStep(term.syntax(), term.step())
                        && (term.field() != HOUR || carriedTo(term) == 0));
        return safe ? term.text() : term.text().replace("/", ".." + term.to() + "/");
    }

    /** A timer is often meant for another machine than the one that it is written on. */
    @Override
    public boolean needsZoneStated() {
        return true;
    }

    @Override
    public Optional<String> commonTrigger() {
        return Optional.of("timer, each after OnCalendar=");
    }

    @Override
    public Optional<StandIn> standIn(Term refused) {
        boolean isFraction = refused.field() == SECOND
                && Compiler.refusalOf("0:0:" + refused.text(), refused.syntax().grammar())
                        .filter(refusal -> refusal.code == ErrorCode.NOT_A_PATTERN)
                        .isPresent();
        return isFraction ? Optional.of(new StandIn("1", "has a fraction of a second")) : Optional.empty();
    }
}
