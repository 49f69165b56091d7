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
import dev.cronglot.calendar.CronPattern;
import dev.cronglot.calendar.Field;
import dev.cronglot.search.ClockChanges;
import dev.cronglot.search.Patterns;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.Printer;
import dev.cronglot.syntax.Term;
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
    private static final Map<Dialect, Consumer<Subject>> BY_DIALECT = Map.of(
            Dialect.UNIX, PlatformBugs::unix,
            Dialect.QUARTZ, PlatformBugs::quartz,
            Dialect.ALIBABA, PlatformBugs::alibaba,
            Dialect.SPRING, PlatformBugs::spring,
            Dialect.KUBERNETES, PlatformBugs::kubernetes,
            Dialect.AWS, PlatformBugs::aws,
            Dialect.AZURE, PlatformBugs::azure,
            Dialect.JENKINS, PlatformBugs::jenkins);

    private PlatformBugs() {}

    static void check(Subject subject) {
        BY_DIALECT.getOrDefault(subject.cron.dialect(), none -> {}).accept(subject);
    }

    private static void unix(Subject subject) {
        ZoneRules rules = subject.zone.getRules();
        zoneBug(
                subject,
                change -> rules.isDaylightSavings(change.getInstant())
                        == rules.isDaylightSavings(change.getInstant().minusSeconds(1)),
                "cronie does not notice a change of standard time");
        zoneBug(
                subject,
                NOTE,
                change -> change.isGap() && subject.cron.isFixedTime() && isDueTwiceIn(subject, change),
                "Linux cron makes a run for each time that a gap skips, where cronglot counts one");
        if (subject.now.getYear() >= 2037) {
            subject.report(
                    Trap.SEARCH_HORIZON,
                    WARNING,
                    MINUTE,
                    HOUR,
                    "Debian's cron 3.0pl1 fires at wrong times after 2038-01-19",
                    null);
        }
    }

    private static void quartz(Subject subject) {
        List<Term> days = subject.terms(DAY_OF_MONTH);
        for (Term term : days) {
            if ((term.form() == Form.NEAREST_WEEKDAY || term.form() == Form.LAST_DAY_WEEKDAY)
                    && subject.pattern.timesPerDay() > 1) {
                subject.report(
                        Trap.WEEKDAY_BUG,
                        WARNING,
                        term,
                        "Quartz 2.5 loses runs of a job that has " + quote(term.text()) + " and several times a day",
                        null);
            } else if (term.form() == Form.NEAREST_WEEKDAY) {
                subject.report(
                        Trap.WEEKDAY_BUG,
                        NOTE,
                        term,
                        "Quartz 2.5 loses the month's run of " + quote(term.text())
                                + " if it is scheduled anew on the Monday to which that run has moved",
                        null);
            }
        }
        if (Printer.isMisreadList(days, subject.grammar)) {
            subject.report(
                    Trap.DAY_LIST_BUG,
                    WARNING,
                    DAY_OF_MONTH,
                    DAY_OF_MONTH,
                    "Quartz 2.5 loses some days of a list that has L or W in it; give each its own trigger",
                    null);
        }
        zoneBug(
                subject,
                NOTE,
                change -> change.isOverlap() && subject.cron.isFixedTime() && subject.isDueIn(change),
                "Quartz 2.5 can lose a run if it is scheduled anew in the first pass of a repeated hour");
        int first = subject.pattern.years().ceiling(subject.now.getYear());
        if (first > subject.now.getYear() + 100 && first <= subject.grammar.lastPlatformYear()) {
            subject.report(
                    Trap.SEARCH_HORIZON,
                    WARNING,
                    YEAR,
                    YEAR,
                    "Quartz looks 100 years ahead at most, so it will not find " + first,
                    null);
        }
    }

    private static void alibaba(Subject subject) {
        for (Term term : subject.terms(YEAR)) {
            if (term.form() != Form.STAR && term.from() < subject.now.getYear()) {
                subject.report(
                        Trap.PAST_YEAR,
                        ERROR,
                        term,
                        subject.grammar.platform() + " takes no year before the current one, " + subject.now.getYear(),
                        null);
            }
        }
    }

    private static void spring(Subject subject) {
        for (Term term : subject.terms(DAY_OF_MONTH)) {
            if (term.form() == Form.LAST_DAY && term.from() >= 28) {
                subject.report(
                        Trap.LAST_OFFSET_BUG,
                        WARNING,
                        term,
                        "in a month too short for " + quote(term.text())
                                + ", Spring fires in the month before and then stops advancing",
                        null);
            } else if (term.form() == Form.NEAREST_WEEKDAY && term.from() >= 28) {
                subject.report(
                        Trap.WEEKDAY_BUG,
                        WARNING,
                        term,
                        "Spring skips a month whose last day is a Sunday and day " + term.from()
                                + ", and may fire in one that is a day too short; LW does neither",
                        null);
            } else if (term.form() == Form.NEAREST_WEEKDAY && term.from() == 1) {
                // Beside other days, one of their runs may be what makes it look from that weekend.
                Severity severity = subject.terms(DAY_OF_MONTH).size() > 1 ? WARNING : NOTE;
                subject.report(
                        Trap.WEEKDAY_BUG,
                        severity,
                        term,
                        "Spring loses the run of Monday the 3rd if it looks for it from the weekend before",
                        null);
            }
        }
        overflow(subject);
        zoneBug(
                subject,
                change -> change.getDuration().toMinutesPart() != 0 && subject.isDueIn(change),
                "Spring loses runs, or stops advancing, at a change of half an hour");
        zoneBug(
                subject,
                change -> change.isOverlap()
                        && change.getDateTimeAfter().toLocalTime().equals(LocalTime.MIDNIGHT)
                        && subject.isDueIn(change),
                "Spring loses the first pass of a repeated hour that starts at midnight");
    }

    private static void kubernetes(Subject subject) {
        zoneBug(
                subject,
                change -> ClockChanges.length(change) != 3600
                        || change.getDateTimeBefore().getMinute() != 0
                        || change.getDateTimeBefore().getHour() == 0
                        || change.getDateTimeAfter().getHour() == 0,
                "Kubernetes can lose or misplace a run at a change that is at midnight, off the hour or not one hour long");
        List<CronPattern> patterns = List.of(subject.pattern);
        LocalDateTime next = subject.next(patterns).orElse(subject.now);
        LocalDateTime following = Patterns.next(patterns, next.toLocalDate().atTime(LocalTime.MAX))
                .orElse(next);
        if (next.getYear() > subject.now.getYear() + 5 || following.getYear() > next.getYear() + 5) {
            LocalDateTime lost = next.getYear() > subject.now.getYear() + 5 ? next : following;
            subject.report(
                    Trap.SEARCH_HORIZON,
                    WARNING,
                    DAY_OF_MONTH,
                    Field.DAY_OF_WEEK,
                    "Kubernetes looks five years ahead at most, so it will not find " + Prose.date(lost.toLocalDate()),
                    null);
        }
    }

    private static void aws(Subject subject) {
        Term previous = null;
        for (Term term : subject.line.oneTime() ? List.<Term>of() : subject.line.terms()) {
            if (previous != null
                    && previous.field() != term.field()
                    && !subject.cron
                            .text()
                            .substring(previous.end(), term.start())
                            .equals(" ")) {
                subject.report(
                        Trap.IRREGULAR_SPACING,
                        WARNING,
                        previous.end(),
                        term.start(),
                        "EventBridge rules are reported to refuse anything but one space between fields",
                        " ");
            }
            boolean listed =
                    term.form().isSpecial() && subject.terms(term.field()).size() > 1;
            boolean wraps = term.form() == Form.RANGE && term.from() > term.to() && term.field() != HOUR;
            if (listed
                    || wraps
                    || term.form() == Form.LAST_DAY_WEEKDAY
                    || (term.form() == Form.LAST_DAY && term.from() > 0)) {
                subject.report(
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

    private static void azure(Subject subject) {
        zoneBug(
                subject,
                NOTE,
                change -> change.isGap() && subject.isRestricted(HOUR) && subject.isDueIn(change),
                "Azure's source suggests that a run in a gap moves on by the gap's whole length");
        // Azure's host asks whether any field of the time has two values in a row, where Linux cron looks for a star.
        long clock = pairs(subject.pattern.secondMask())
                | pairs(subject.pattern.minuteMask())
                | pairs(subject.pattern.hourMask());
        boolean differs = (clock != 0) == subject.cron.isFixedTime() && subject.isRestricted(HOUR);
        zoneBug(
                subject,
                change -> differs && change.isOverlap() && subject.isDueIn(change),
                "Azure's source has this job run in " + (clock != 0 ? "both passes" : "the first pass only")
                        + ", unlike the rule that is assumed for it");
    }

    private static boolean isDueTwiceIn(Subject subject, ZoneOffsetTransition gap) {
        List<CronPattern> patterns = List.of(subject.pattern);
        return Patterns.next(patterns, gap.getDateTimeBefore().minusSeconds(1))
                .flatMap(first -> Patterns.next(patterns, first))
                .filter(gap.getDateTimeAfter()::isAfter)
                .isPresent();
    }

    private static long pairs(long mask) {
        return mask & (mask >> 1);
    }

    private static void jenkins(Subject subject) {
        for (Term term : subject.line.terms()) {
            if (term.form() == Form.HASH && term.step() == 1) {
                subject.report(
                        Trap.HASH_STEP,
                        WARNING,
                        term,
                        quote(term.text()) + " is one value, like H, and not every "
                                + term.field().label(),
                        term.text().equals("H/1") ? "*" : null);
            }
        }
        overflow(subject);
    }

    private static void overflow(Subject subject) {
        for (Term term : subject.line.terms()) {
            if ((long) term.from() + term.step() > Integer.MAX_VALUE) {
                subject.report(
                        Trap.STEP_OVERFLOW,
                        WARNING,
                        term,
                        "the step of " + quote(term.text()) + " overflows in " + subject.grammar.platform()
                                + ", which then adds stray values",
                        Integer.toString(term.from()));
            }
        }
    }

    private static void zoneBug(Subject subject, Predicate<ZoneOffsetTransition> hits, String bug) {
        zoneBug(subject, WARNING, hits, bug);
    }

    private static void zoneBug(Subject subject, Severity severity, Predicate<ZoneOffsetTransition> hits, String bug) {
        for (ZoneOffsetTransition change : subject.clockChanges()) {
            if (hits.test(change)) {
                subject.report(
                        Trap.ZONE_BUG,
                        severity,
                        MINUTE,
                        HOUR,
                        bug + "; " + subject.zone + " has such a change on "
                                + Prose.date(change.getDateTimeBefore().toLocalDate()),
                        null);
                return;
            }
        }
    }
}
