package dev.cronglot.convert;

import dev.cronglot.Cron;
import dev.cronglot.CronParseException;
import dev.cronglot.calendar.Field;
import dev.cronglot.calendar.Years;
import dev.cronglot.internal.dialects.Platform;
import dev.cronglot.internal.parser.OneTime;
import dev.cronglot.internal.parser.SpecialDays;
import dev.cronglot.internal.parser.Zones;
import dev.cronglot.internal.pattern.DayRule;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.search.Patterns;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.FieldSyntax;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.LineNode;
import dev.cronglot.syntax.Notation;
import dev.cronglot.syntax.Term;
import dev.cronglot.text.Prose;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes patterns in a dialect: in the author's own terms where they carry over, and otherwise from their meaning. */
final class Writer {
    private static final LineNode UNWRITTEN = new LineNode(LineNode.Kind.FIELDS, 0, 0, List.of());

    private final Original source;
    private final Notation dialect;
    private final Grammar target;
    private final Platform platform;
    private final FieldWriter fields;
    private final List<LineNode> lines;

    Writer(Original source, Notation dialect) {
        this.source = source;
        this.dialect = dialect;
        this.target = dialect.grammar();
        this.fields = FieldWriter.of(target);
        this.platform = fields.platform;
        Cron cron = source.cron();
        this.lines = cron == null ? List.of() : cron.syntaxTree().lines();
    }

    List<Cron> write() throws Loss {
        List<MaskPattern> patterns = source.patterns();
        if (patterns.isEmpty()) {
            return write(MaskPattern.of(1, 1, 1, DayRule.NO_DAY, MaskPattern.ALL_MONTHS, Years.ALL), UNWRITTEN);
        }
        if (patterns.size() == 1 && lines.size() == 1) {
            List<Cron> written = write(patterns.getFirst(), lines.getFirst());
            return written.size() == 1 ? written : together(written);
        }
        List<Cron> results = new ArrayList<>();
        for (int i = 0; i < patterns.size(); i++) {
            LineNode line =
                    lines.size() == patterns.size() ? lines.get(i) : lines.size() == 1 ? lines.getFirst() : UNWRITTEN;
            results.addAll(write(patterns.get(i), line));
        }
        return together(results);
    }

    /** The expressions of all the patterns, as the target takes several. */
    private List<Cron> together(List<Cron> written) throws Loss {
        List<MaskPattern> patterns = source.patterns();
        List<Cron> results = written;
        if (results.size() > 1 && target.has(Feature.PIPES)) {
            return verified(
                    List.of(results.stream().map(Cron::text).collect(Collectors.joining("|"))),
                    Expressions.patterns(results));
        }
        if (patterns.size() > 1) {
            results = disjoint(results);
        }
        if (results.size() > Math.max(Expressions.MOST, lines.size())) {
            throw new Loss(target + " would need " + results.size() + " expressions for it");
        }
        if (results.size() > 1
                && target.has(Feature.LINES)
                && results.getFirst().zone().isPresent()) {
            // Only the first line may name the zone, so these cannot be pasted together as they are.
            String joined = results.stream()
                    .map(cron -> cron.text().lines().skip(1).collect(Collectors.joining()))
                    .collect(Collectors.joining("\n"));
            return List.of(verified(List.of(withZone(joined)), patterns).getFirst());
        }
        return List.copyOf(results);
    }

    /** Lines that share a time fire once, but separate jobs would each fire, so they are cut apart if the target can. */
    private List<Cron> disjoint(List<Cron> overlapping) {
        List<MaskPattern> patterns = source.patterns();
        List<MaskPattern> parts = Patterns.disjoint(patterns);
        if (parts.equals(patterns) || parts.isEmpty() || parts.size() > Expressions.MOST) {
            return overlapping;
        }
        try {
            List<Cron> results = new ArrayList<>();
            for (MaskPattern part : parts) {
                results.addAll(write(part, UNWRITTEN));
            }
            return results.size() > Expressions.MOST ? overlapping : results;
        } catch (Loss inseparable) {
            return overlapping;
        }
    }

    private List<Cron> write(MaskPattern whole, LineNode line) throws Loss {
        MaskPattern pattern = nameable(whole);
        List<MaskPattern> wanted = List.of(pattern);
        boolean hasSeconds = pattern.secondMask() != 1 && !target.has(Field.SECOND) && !pattern.isEmpty();
        String oneTime = line.isOneTime() || hasSeconds ? oneTime(pattern) : null;
        if (oneTime != null) {
            return verified(List.of(oneTime), wanted);
        }
        requireFields(pattern, hasSeconds);
        DayFields carried = hasMovedDays(pattern) ? null : fields.carryDays(line);
        List<Cron> results = carried == null
                ? List.of()
                : attempt(List.of(text(pattern, line, carried, pattern.monthMask())), wanted);
        if (!results.isEmpty()) {
            return results;
        }
        List<String> texts = planned(pattern, line, true);
        results = attempt(texts, wanted);
        if (results.isEmpty() && platform.misreadsSomeText()) {
            results = attempt(planned(pattern, line, false), wanted);
        }
        if (!results.isEmpty()) {
            return results;
        }
        // The author's terms may be too long for the target, or have steps that it refuses.
        if (!line.terms().isEmpty()) {
            return write(pattern, UNWRITTEN);
        }
        return texts.stream().allMatch(this::fits) ? verified(texts, wanted) : inHalves(pattern);
    }

    /** Whether a move to another zone has put it on other days than those that the author wrote. */
    private boolean hasMovedDays(MaskPattern pattern) {
        Cron cron = source.cron();
        return cron != null
                && source.movedFrom() != null
                && lines.size() == 1
                && !Patterns.haveSameDays(
                        pattern, MaskPattern.all(cron.patterns()).getFirst(), pattern.shapeMask());
    }

    private List<String> planned(MaskPattern pattern, LineNode line, boolean joinsDayFields) throws Loss {
        List<String> texts = new ArrayList<>();
        for (DayPlanner.Clause clause : fields.planner(joinsDayFields).plan(pattern)) {
            texts.add(text(pattern, line, clause.days(), clause.months()));
        }
        if (texts.isEmpty()) {
            throw new Loss(lostDays(pattern, line));
        }
        return texts;
    }

    private boolean fits(String text) {
        return text.length() <= platform.longestText();
    }

    /** Only the years and the minutes can make long lists. Each half of the longer one gets expressions of its own. */
    private List<Cron> inHalves(MaskPattern pattern) throws Loss {
        MaskPattern half;
        if (pattern.years().toString().length()
                > fields.fromValues(Field.MINUTE, pattern.minuteMask()).length()) {
            int[] years = pattern.years().stream().toArray();
            Years early = Years.range(Years.MIN, years[(years.length - 1) / 2], 1);
            half = pattern.withDates(
                    pattern.days(), pattern.monthMask(), pattern.years().and(early));
        } else {
            int middle = pattern.minutes().get(pattern.minutes().size() / 2);
            half = pattern.withTimes(
                    pattern.secondMask(), pattern.minuteMask() & ((1L << middle) - 1), pattern.hourMask());
        }
        List<MaskPattern> rest = pattern.minus(half);
        if (half.isEmpty() || rest.isEmpty()) {
            throw new Loss(target + " takes " + platform.longestText() + " characters at most");
        }
        List<Cron> results = new ArrayList<>(write(half, UNWRITTEN));
        results.addAll(write(rest.getFirst(), UNWRITTEN));
        return results;
    }

    /** The pattern within the years that the target can name. */
    private MaskPattern nameable(MaskPattern pattern) throws Loss {
        if (pattern.years().isAll() || !target.has(Field.YEAR)) {
            return pattern;
        }
        FieldSyntax years = target.field(Field.YEAR);
        MaskPattern within = pattern.withDates(
                pattern.days(), pattern.monthMask(), pattern.years().and(Years.range(years.min(), years.max(), 1)));
        if (within.years().isEmpty() || (within.isEmpty() && !pattern.isEmpty())) {
            throw new Loss(target + " can name only the years " + years.values() + ", in none of which it fires");
        }
        return within;
    }

    private void requireFields(MaskPattern pattern, boolean hasSeconds) throws Loss {
        if (pattern.isEmpty() && target.has(Feature.REAL_DATES_ONLY)) {
            throw new Loss("it never fires, and " + target + " refuses a date that does not exist");
        }
        List<String> lost = new ArrayList<>();
        if (hasSeconds) {
            lost.add(target + " has no seconds field, so the seconds ("
                    + fields.fromValues(Field.SECOND, pattern.secondMask()) + ") would be lost");
        }
        if (!pattern.years().isAll() && !target.has(Field.YEAR) && !pattern.isEmpty()) {
            lost.add(target + " has no year field, so the years (" + pattern.years() + ") would be lost");
        }
        if (!lost.isEmpty()) {
            if (fields.planner(true).plan(pattern).isEmpty()) {
                lost.add(lostDays(pattern, lines.size() == 1 ? lines.getFirst() : UNWRITTEN));
            }
            throw new Loss(String.join("; ", lost));
        }
    }

    private String lostDays(MaskPattern pattern, LineNode line) {
        List<String> special = line.terms().stream()
                .filter(term -> term.form().isSpecial())
                .map(Term::text)
                .map(Prose::quote)
                .toList();
        boolean both = !line.terms().isEmpty()
                && !line.terms(Field.DAY_OF_MONTH).getFirst().isWildcard()
                && !line.terms(Field.DAY_OF_WEEK).getFirst().isWildcard()
                && pattern.days().containedIn(SpecialDays.ofField(line.terms(Field.DAY_OF_MONTH)))
                && pattern.days().containedIn(SpecialDays.ofField(line.terms(Field.DAY_OF_WEEK)))
                && (special.isEmpty() || !target.takesBothDayFields());
        if (source.movedFrom() != null) {
            return "in " + source.zone() + " it falls on other days, which " + target + " cannot name";
        } else if (!both
                && target.has(Feature.NEAREST_WEEKDAY)
                && line.terms().stream().anyMatch(term -> term.form() == Form.NEAREST_WEEKDAY && term.from() >= 28)) {
            return target + " reads W otherwise in a month that "
                    + (inEveryMonth(line) ? "lacks that day" : "ends on that day, when it is a Sunday");
        } else if (both) {
            return target + " cannot require both this day of month and this day of week, so one of them would be lost";
        }
        return target + " has no way to name "
                + (special.isEmpty()
                        ? "these days, which depend"
                        : "the days of " + Prose.list(special) + ", which depend")
                + " on the month's length or weekdays";
    }

    private boolean inEveryMonth(LineNode line) {
        return target.has(Feature.NEAREST_WEEKDAY_IN_EVERY_MONTH)
                || line.terms().getFirst().syntax().grammar().has(Feature.NEAREST_WEEKDAY_IN_EVERY_MONTH);
    }

    private @Nullable String oneTime(MaskPattern pattern) {
        List<MaskPattern> patterns = List.of(pattern);
        LocalDateTime first = Patterns.next(patterns, LocalDateTime.MIN).orElse(null);
        // Where at(...) takes a zone it also implies one, which a source without a zone must not gain.
        boolean zoned = target.has(Feature.ZONE_SUFFIX);
        if (!target.has(Feature.AT)
                || first == null
                || Patterns.next(patterns, first).isPresent()
                || (zoned && source.zone() == null)) {
            return null;
        }
        return OneTime.write(first, target, zoned ? source.zone() : null);
    }

    private String text(MaskPattern pattern, LineNode line, DayFields days, int months) {
        List<FieldSyntax> layout = target.layoutOf(target.mostFields());
        for (int count = target.mostFields() - 1; count >= target.fewestFields() && isEnough(count, pattern); count--) {
            layout = target.layoutOf(count);
        }
        return withZone(fields.expression(layout, field -> switch (field) {
            case SECOND -> fields.write(Field.SECOND, line, pattern.secondMask());
            case MINUTE -> fields.write(Field.MINUTE, line, pattern.minuteMask());
            case HOUR -> fields.write(Field.HOUR, line, pattern.hourMask());
            case DAY_OF_MONTH -> days.daysOfMonth();
            case MONTH -> fields.write(Field.MONTH, line, months);
            case DAY_OF_WEEK -> days.daysOfWeek();
            case YEAR -> fields.years(line, pattern.years());
        }));
    }

    /** Whether the optional fields that this many leave out can be done without. */
    private boolean isEnough(int count, MaskPattern pattern) {
        return canDoWith(count, Field.SECOND, pattern.secondMask() != 1)
                && canDoWith(count, Field.YEAR, !pattern.years().isAll());
    }

    private boolean canDoWith(int count, Field field, boolean needed) {
        return !(needed || platform.prefersWritten(field))
                || !target.has(field)
                || target.layoutOf(count).contains(target.field(field));
    }

    private String withZone(String text) {
        ZoneId zone = source.zone();
        boolean mayName =
                target.has(Feature.CALENDAR_EVENT) || target.has(Feature.ZONE_SUFFIX) || target.has(Feature.LINES);
        String name = zone == null || !mayName ? null : Zones.spell(zone, target);
        if (name != null
                && (target.has(Feature.CALENDAR_EVENT)
                        ? Zones.isInTheDatabase(name)
                        : target.has(Feature.ZONE_SUFFIX) && Zones.isSuffix(name))) {
            return text + " " + name;
        }
        return name != null && target.has(Feature.LINES) && Zones.isListed(name) ? "TZ=" + name + "\n" + text : text;
    }

    private List<Cron> verified(List<String> texts, List<MaskPattern> wanted) throws Loss {
        List<Cron> results = attempt(texts, wanted);
        if (results.isEmpty()) {
            throw new Loss("no text that " + target + " accepts was found to have the same times");
        }
        return results;
    }

    /** The texts parsed, if together they have exactly the wanted times; otherwise nothing. */
    private List<Cron> attempt(List<String> texts, List<MaskPattern> wanted) {
        Cron[] parsed = new Cron[texts.size()];
        for (int i = 0; i < parsed.length; i++) {
            Cron result = parsedBack(texts.get(i));
            if (result == null) {
                return List.of();
            }
            parsed[i] = result;
        }
        List<Cron> results = List.of(parsed);
        return Patterns.same(Expressions.patterns(results), wanted) ? results : List.of();
    }

    /** Null if the target would refuse the text, or misread it. */
    private @Nullable Cron parsedBack(String text) {
        if (!fits(text)) {
            return null;
        }
        try {
            Cron result = Cron.parse(text, dialect);
            if (platform.misreadsSomeText()) {
                result = result.toString().equals(text) ? result : Cron.parse(result.toString(), dialect);
                if (hasMisreadDays(result)) {
                    return null;
                }
            }
            return MeantStars.mark(result, lines);
        } catch (CronParseException refused) {
            return null;
        }
    }

    private boolean hasMisreadDays(Cron result) {
        return platform.misreadDayFields(
                        result.syntaxTree().lines().getFirst(),
                        MaskPattern.all(result.patterns()).getFirst())
                != null;
    }
}
