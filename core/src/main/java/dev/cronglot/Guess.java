package dev.cronglot;

import dev.cronglot.calendar.DstRule;
import dev.cronglot.calendar.Field;
import dev.cronglot.internal.parser.Compiler;
import dev.cronglot.internal.parser.Diagnosis;
import dev.cronglot.internal.parser.FieldCensus;
import dev.cronglot.internal.parser.Mishaps;
import dev.cronglot.internal.parser.Refusal;
import dev.cronglot.internal.parser.Words;
import dev.cronglot.internal.parser.Wrapper;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.search.Patterns;
import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.Notation;
import dev.cronglot.syntax.SyntaxTree;
import dev.cronglot.text.Prose;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** Reads a text whose dialect is not named, without ever choosing between readings that differ. */
final class Guess {
    // Parsing never reads the clock, so the dates that tell readings apart are sought from a fixed one.
    private static final LocalDateTime EXAMPLES_FROM = LocalDateTime.of(2030, 1, 1, 0, 0);

    // No later dialect is tried, so that a new one never makes old text ambiguous.
    static final List<Dialect> TRIED = List.of(Dialect.values()).subList(0, Dialect.JENKINS.ordinal() + 1);

    private Guess() {}

    static Cron parse(String text) {
        if (isUnix(text)) {
            try {
                return new Cron(text, Dialect.UNIX, null, Compiler.compile(text, Dialect.UNIX.grammar(), null));
            } catch (Refusal refusal) {
                throw refusal(text);
            }
        }
        List<Cron> readings = readings(text);
        if (readings.isEmpty()) {
            throw refusal(text);
        }
        return agreed(text, readings);
    }

    /** As some of these dialects read it. The text is valid in the first. */
    static Cron among(String text, List<Notation> dialects) {
        return agreed(
                text,
                readings(text).stream()
                        .filter(reading -> dialects.contains(reading.notation()))
                        .toList());
    }

    private static Cron agreed(String text, List<Cron> readings) {
        List<List<Cron>> groups = group(readings);
        if (groups.size() > 1) {
            throw ambiguity(text, readings, groups);
        }
        DstRule rule = readings.getFirst().dstRule();
        List<Notation> dialects = new ArrayList<>();
        for (Cron reading : readings) {
            dialects.add(reading.notation());
            rule = reading.dstRule() == rule ? rule : DstRule.UNIX;
        }
        return new Cron(readings.getFirst(), List.copyOf(dialects), rule, false);
    }

    /** Five fields or a macro. */
    private static boolean isUnix(String text) {
        String stripped = text.stripLeading();
        return text.length() > SyntaxTree.LONGEST
                || stripped.startsWith("@")
                || (Words.count(text, 0, text.length()) <= 5 && Wrapper.at(stripped, 0) == null);
    }

    private static CronParseException refusal(String text) {
        // What came along with an expression hides how many fields it has, and so which dialect it is for.
        Refusal mishap = mishaps(text).find();
        if (mishap != null && (mishap.fix == null || mishap.code == ErrorCode.BAD_ZONE)) {
            return Refusals.explain(text, Dialect.UNIX, mishap.withFix(null));
        }
        String expression = bare(text);
        List<Cron> valid = readings(expression);
        if (mishap != null && !expression.equals(text) && !valid.isEmpty()) {
            return Refusals.explain(text, valid.getFirst().dialect(), mishap.withFix(expression));
        }
        Dialect dialect = isUnix(expression) ? Dialect.UNIX : closest(expression);
        Refusal refusal = Diagnosis.of(text, dialect.grammar(), firstRefusal(text, dialect));
        String fix = refusal.fix;
        boolean doubtful = fix != null
                && mishaps(expression)
                        .withoutOneBlank()
                        .anyMatch(joined ->
                                !joined.equals(fix) && !readings(joined).isEmpty());
        return Refusals.explain(text, dialect, doubtful ? refusal.withFix(null) : refusal);
    }

    /** The text without what came along with it. */
    static String bare(String text) {
        Refusal mishap = readings(text).isEmpty() ? mishaps(text).find() : null;
        String fix = mishap == null || mishap.code == ErrorCode.BAD_ZONE ? null : mishap.fix;
        return fix != null && fix.length() < text.length() ? bare(fix) : text;
    }

    private static Mishaps mishaps(String text) {
        return new Mishaps(text, candidate -> !readings(candidate).isEmpty());
    }

    private static Refusal firstRefusal(String text, Dialect dialect) {
        try {
            Compiler.compile(text, dialect.grammar(), null);
            // Only comments, which a dialect with lines takes. They are no schedule in the others.
            Compiler.compile(text, Dialect.UNIX.grammar(), null);
        } catch (Refusal refusal) {
            return refusal;
        }
        throw new IllegalStateException("the text is valid");
    }

    static List<Cron> readings(String text) {
        return readings(text, TRIED);
    }

    /**
     * The readings of the later dialects that a refusal may name. Fields that start with another than the refused dialect's
     * are left out: six of them fit some dialect too easily, and then mean nothing like what was meant.
     */
    static List<Cron> laterReadings(String text, Grammar refusedIn) {
        Field first = refusedIn
                .layoutOf(Words.count(text, 0, text.length()))
                .getFirst()
                .field();
        List<Dialect> later = List.of(Dialect.values()).subList(TRIED.size(), Dialect.values().length);
        return readings(text, later).stream()
                .filter(reading -> reading.notation().grammar().has(Feature.CALENDAR_EVENT)
                        || refusedIn.has(Feature.CALENDAR_EVENT)
                        || Refusals.firstField(reading) == first)
                .toList();
    }

    private static List<Cron> readings(String text, List<Dialect> dialects) {
        List<Cron> readings = new ArrayList<>();
        FieldCensus census = new FieldCensus(text);
        for (Dialect dialect : dialects) {
            Compiler compiled = Compiler.attempt(census, dialect.grammar());
            if (compiled != null) {
                readings.add(new Cron(text, dialect, null, compiled));
            }
        }
        return readings;
    }

    static List<List<Cron>> group(List<Cron> readings) {
        List<List<Cron>> groups = new ArrayList<>();
        for (Cron reading : readings) {
            int group = 0;
            while (group < groups.size() && !agree(groups.get(group).getFirst(), reading)) {
                group++;
            }
            if (group == groups.size()) {
                groups.add(new ArrayList<>());
            }
            groups.get(group).add(reading);
        }
        return groups;
    }

    static boolean agree(Cron first, Cron second) {
        return !first.needsJobName()
                && !second.needsJobName()
                && Patterns.same(MaskPattern.all(first.patterns()), MaskPattern.all(second.patterns()));
    }

    /** The dialect that reads furthest before it refuses the text, whose error is the most telling. */
    private static Dialect closest(String text) {
        Dialect closest = Dialect.UNIX;
        int furthest = -1;
        Wrapper wrapper = Wrapper.at(text.stripLeading(), 0);
        for (Dialect dialect : TRIED) {
            if (wrapper != null && !wrapper.isIn(dialect.grammar())) {
                continue;
            }
            try {
                Compiler.compile(text, dialect.grammar(), null);
            } catch (Refusal refusal) {
                // A misplaced ? shows that the fields were counted from the wrong end, however far it stands.
                boolean misplaced = refusal.code == ErrorCode.QUESTION_MARK || text.startsWith("?", refusal.start);
                int reached = refusal.code == ErrorCode.FIELD_COUNT ? 0 : misplaced ? 1 : refusal.start + 2;
                // Of those that stop at one typo, the closest is one in which nothing else is wrong.
                boolean cured = (refusal.code == ErrorCode.UNEXPECTED_CHARACTER || refusal.code == ErrorCode.BAD_ZONE)
                        && refusal.fix != null
                        && Compiler.attempt(refusal.fix, dialect.grammar()) != null;
                reached = 2 * reached + (cured ? 1 : 0);
                closest = reached > furthest ? dialect : closest;
                furthest = Math.max(furthest, reached);
            }
        }
        return closest;
    }

    private static CronParseException ambiguity(String text, List<Cron> readings, List<List<Cron>> groups) {
        String problem = "dialects read this differently, so name one: " + differences(groups);
        Refusal refusal = new Refusal(ErrorCode.AMBIGUOUS, null, 0, text.length(), problem, null, null);
        return new CronParseException(
                text, refusal, null, readings.stream().map(Cron::dialect).toList(), null);
    }

    /** For each group of readings, a day on which not all of them fire. */
    static String differences(List<List<Cron>> groups) {
        List<MaskPattern> shared = MaskPattern.all(groups.getFirst().getFirst().patterns());
        for (List<Cron> group : groups) {
            shared = Patterns.and(shared, MaskPattern.all(group.getFirst().patterns()));
        }
        StringJoiner problem = new StringJoiner("; ");
        for (List<Cron> group : groups) {
            List<MaskPattern> own =
                    Patterns.minus(MaskPattern.all(group.getFirst().patterns()), shared);
            Optional<LocalDateTime> example =
                    Patterns.next(own, EXAMPLES_FROM).or(() -> Patterns.next(own, LocalDateTime.MIN));
            String dialects =
                    CronParseException.names(group.stream().map(Cron::dialect).toList());
            problem.add("in " + dialects
                    + example.map(time -> " it fires on " + Prose.date(time.toLocalDate()))
                            .orElse(" it fires less often"));
        }
        return problem.toString();
    }
}
