package dev.cronglot.lint;

import static dev.cronglot.calendar.Field.DAY_OF_MONTH;
import static dev.cronglot.calendar.Field.HOUR;
import static dev.cronglot.calendar.Field.MINUTE;
import static dev.cronglot.calendar.Field.YEAR;
import static dev.cronglot.lint.Severity.ERROR;
import static dev.cronglot.lint.Severity.NOTE;
import static dev.cronglot.lint.Severity.WARNING;
import static dev.cronglot.text.Prose.quote;

import dev.cronglot.Dialect;
import dev.cronglot.calendar.Field;
import dev.cronglot.internal.parser.Form;
import dev.cronglot.internal.parser.Printer;
import dev.cronglot.internal.parser.Term;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.search.ClockChanges;
import dev.cronglot.internal.search.Patterns;
import dev.cronglot.text.Prose;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Where one platform is known to depart from its manual, or to have a rule that no other has. */
final class PlatformBugs {
    private static final Map<Dialect, Consumer<CheckedLine>> BY_DIALECT = Map.of(
            Dialect.UNIX, PlatformBugs::unix,
            Dialect.QUARTZ, PlatformBugs::quartz,
            Dialect.ALIBABA, PlatformBugs::alibaba,
            Dialect.SPRING, PlatformBugs::spring,
            Dialect.KUBERNETES, PlatformBugs::kubernetes,
            Dialect.AWS, PlatformBugs::aws,
            Dialect.AZURE, PlatformBugs::azure,
            Dialect.JENKINS, PlatformBugs::jenkins);

    private PlatformBugs() {}

    static void check(CheckedLine checked) {
        BY_DIALECT.getOrDefault(checked.cron.dialect(), none -> {}).accept(checked);
    }

    private static void unix(CheckedLine checked) {
        ZoneRules rules = checked.zone.getRules();
        zoneBug(
                checked,
                change -> rules.isDaylightSavings(change.getInstant())
                        == rules.isDaylightSavings(change.getInstant().minusSeconds(1)),
                "cronie does not notice a change of standard time");
        zoneBug(
                checked,
                NOTE,
                change -> change.isGap() && checked.cron.isFixedTime() && isDueTwiceIn(checked, change),
                "Linux cron makes a run for each time that a gap skips, where cronglot counts one");
        if (checked.now.getYear() >= 2037) {
            checked.report(
                    Trap.SEARCH_HORIZON,
                    WARNING,
                    MINUTE,
                    HOUR,
                    "Debian's cron 3.0pl1 fires at wrong times after 2038-01-19",
                    null);
        }
    }

    private static void quartz(CheckedLine checked) {
        List<Term> days = checked.terms(DAY_OF_MONTH);
        for (Term term : days) {
            if ((term.form() == Form.NEAREST_WEEKDAY || term.form() == Form.LAST_DAY_WEEKDAY)
                    && checked.pattern.timesPerDay() > 1) {
                checked.report(
                        Trap.WEEKDAY_BUG,
                        WARNING,
                        term,
                        "Quartz 2.5 loses runs of a job that has " + quote(term.text()) + " and several times a day",
                        null);
            } else if (term.form() == Form.NEAREST_WEEKDAY) {
                checked.report(
                        Trap.WEEKDAY_BUG,
                        NOTE,
                        term,
                        "Quartz 2.5 loses the month's run of " + quote(term.text())
                                + " if it is scheduled anew on the Monday to which that run has moved",
                        null);
            }
        }
        if (Printer.isMisreadList(days, checked.grammar)) {
            checked.report(
                    Trap.DAY_LIST_BUG,
                    WARNING,
                    DAY_OF_MONTH,
                    DAY_OF_MONTH,
                    "Quartz 2.5 loses some days of a list that has L or W in it; give each its own trigger",
                    null);
        }
        zoneBug(
                checked,
                NOTE,
                change -> change.isOverlap() && checked.cron.isFixedTime() && checked.isDueIn(change),
                "Quartz 2.5 can lose a run if it is scheduled anew in the first pass of a repeated hour");
        int first = checked.pattern.years().ceiling(checked.now.getYear());
        if (first > checked.now.getYear() + 100 && first <= checked.grammar.lastPlatformYear()) {
            checked.report(
                    Trap.SEARCH_HORIZON,
                    WARNING,
                    YEAR,
                    YEAR,
                    "Quartz looks 100 years ahead at most, so it will not find " + first,
                    null);
        }
    }

    private static void alibaba(CheckedLine checked) {
        for (Term term : checked.terms(YEAR)) {
            if (term.form() != Form.STAR && term.from() < checked.now.getYear()) {
                checked.report(
                        Trap.PAST_YEAR,
                        ERROR,
                        term,
                        checked.grammar.platform() + " takes no year before the current one, " + checked.now.getYear(),
                        null);
            }
        }
    }

    private static void spring(CheckedLine checked) {
        for (Term term : checked.terms(DAY_OF_MONTH)) {
            if (term.form() == Form.LAST_DAY && term.from() >= 28) {
                checked.report(
                        Trap.LAST_OFFSET_BUG,
                        WARNING,
                        term,
                        "in a month too short for " + quote(term.text())
                                + ", Spring fires in the month before and then stops advancing",
                        null);
            } else if (term.form() == Form.NEAREST_WEEKDAY && term.from() >= 28) {
                checked.report(
                        Trap.WEEKDAY_BUG,
                        WARNING,
                        term,
                        "Spring skips a month whose last day is a Sunday and day " + term.from()
                                + ", and may fire in one that is a day too short; LW does neither",
                        null);
            } else if (term.form() == Form.NEAREST_WEEKDAY && term.from() == 1) {
                // Beside other days, one of their runs may be what makes it look from that weekend.
                Severity severity = checked.terms(DAY_OF_MONTH).size() > 1 ? WARNING : NOTE;
                checked.report(
                        Trap.WEEKDAY_BUG,
                        severity,
                        term,
                        "Spring loses the run of Monday the 3rd if it looks for it from the weekend before",
                        null);
            }
        }
        overflow(checked);
        zoneBug(
                checked,
                change -> change.getDuration().toMinutesPart() != 0 && checked.isDueIn(change),
                "Spring loses runs, or stops advancing, at a change of half an hour");
        zoneBug(
                checked,
                change -> change.isOverlap()
                        && change.getDateTimeAfter().toLocalTime().equals(LocalTime.MIDNIGHT)
                        && checked.isDueIn(change),
                "Spring loses the first pass of a repeated hour that starts at midnight");
    }

    private static void kubernetes(CheckedLine checked) {
        zoneBug(
                checked,
                change -> ClockChanges.length(change) != 3600
                        || change.getDateTimeBefore().getMinute() != 0
                        || change.getDateTimeBefore().getHour() == 0
                        || change.getDateTimeAfter().getHour() == 0,
                "Kubernetes can lose or misplace a run at a change that is at midnight, off the hour or not one hour long");
        List<MaskPattern> patterns = List.of(checked.pattern);
        LocalDateTime next = checked.next(patterns).orElse(checked.now);
        LocalDateTime following = Patterns.next(patterns, next.toLocalDate().atTime(LocalTime.MAX))
                .orElse(next);
        if (next.getYear() > checked.now.getYear() + 5 || following.getYear() > next.getYear() + 5) {
            LocalDateTime lost = next.getYear() > checked.now.getYear() + 5 ? next : following;
            checked.report(
                    Trap.SEARCH_HORIZON,
                    WARNING,
                    DAY_OF_MONTH,
                    Field.DAY_OF_WEEK,
                    "Kubernetes looks five years ahead at most, so it will not find " + Prose.date(lost.toLocalDate()),
                    null);
        }
    }

    private static void aws(CheckedLine checked) {
        Term previous = null;
        for (Term term : checked.line.oneTime() ? List.<Term>of() : checked.line.terms()) {
            if (previous != null
                    && previous.field() != term.field()
                    && !checked.cron
                            .text()
                            .substring(previous.end(), term.start())
                            .equals(" ")) {
                checked.report(
                        Trap.IRREGULAR_SPACING,
                        WARNING,
                        previous.end(),
                        term.start(),
                        "EventBridge rules are reported to refuse anything but one space between fields",
                        " ");
            }
            boolean listed =
                    term.form().isSpecial() && checked.terms(term.field()).size() > 1;
            boolean wraps = term.form() == Form.RANGE && term.from() > term.to() && term.field() != HOUR;
            if (listed
                    || wraps
                    || term.form() == Form.LAST_DAY_WEEKDAY
                    || (term.form() == Form.LAST_DAY && term.from() > 0)) {
                checked.report(
                        Trap.UNDOCUMENTED_FORM,
                        NOTE,
                        term,
                        "AWS does not document " + quote(term.text()) + (listed ? " in a list" : "")
                                + "; it is read here as Quartz reads it",
                        null);
            }
            previous = term;
        }
    }

    private static void azure(CheckedLine checked) {
        zoneBug(
                checked,
                NOTE,
                change -> change.isGap() && checked.isRestricted(HOUR) && checked.isDueIn(change),
                "Azure's source suggests that a run in a gap moves on by the gap's whole length");
        // Azure's host asks whether any field of the time has two values in a row, where Linux cron looks for a star.
        long clock = pairs(checked.pattern.secondMask())
                | pairs(checked.pattern.minuteMask())
                | pairs(checked.pattern.hourMask());
        boolean differs = (clock != 0) == checked.cron.isFixedTime() && checked.isRestricted(HOUR);
        zoneBug(
                checked,
                change -> differs && change.isOverlap() && checked.isDueIn(change),
                "Azure's source has this job run in " + (clock != 0 ? "both passes" : "the first pass only")
                        + ", unlike the rule that is assumed for it");
    }

    private static boolean isDueTwiceIn(CheckedLine checked, ZoneOffsetTransition gap) {
        List<MaskPattern> patterns = List.of(checked.pattern);
        return Patterns.next(patterns, gap.getDateTimeBefore().minusSeconds(1))
                .flatMap(first -> Patterns.next(patterns, first))
                .filter(gap.getDateTimeAfter()::isAfter)
                .isPresent();
    }

    private static long pairs(long mask) {
        return mask & (mask >> 1);
    }

    private static void jenkins(CheckedLine checked) {
        for (Term term : checked.line.terms()) {
            if (term.form() == Form.HASH && term.step() == 1) {
                checked.report(
                        Trap.HASH_STEP,
                        WARNING,
                        term,
                        quote(term.text()) + " is one value, like H, and not every "
                                + term.field().label(),
                        term.text().equals("H/1") ? "*" : null);
            }
        }
        overflow(checked);
    }

    private static void overflow(CheckedLine checked) {
        for (Term term : checked.line.terms()) {
            if ((long) term.from() + term.step() > Integer.MAX_VALUE) {
                checked.report(
                        Trap.STEP_OVERFLOW,
                        WARNING,
                        term,
                        "the step of " + quote(term.text()) + " overflows in " + checked.grammar.platform()
                                + ", which then adds stray values",
                        Integer.toString(term.from()));
            }
        }
    }

    private static void zoneBug(CheckedLine checked, Predicate<ZoneOffsetTransition> hits, String bug) {
        zoneBug(checked, WARNING, hits, bug);
    }

    private static void zoneBug(
            CheckedLine checked, Severity severity, Predicate<ZoneOffsetTransition> hits, String bug) {
        for (ZoneOffsetTransition change : checked.clockChanges()) {
            if (hits.test(change)) {
                checked.report(
                        Trap.ZONE_BUG,
                        severity,
                        MINUTE,
                        HOUR,
                        bug + "; " + checked.zone + " has such a change on "
                                + Prose.date(change.getDateTimeBefore().toLocalDate()),
                        null);
                return;
            }
        }
    }
}
