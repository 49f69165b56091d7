package dev.cronglot;

import dev.cronglot.calendar.CronPattern;
import dev.cronglot.calendar.DstRule;
import dev.cronglot.search.Direction;
import dev.cronglot.search.Patterns;
import dev.cronglot.search.WallSearch;
import dev.cronglot.syntax.Compiler;
import dev.cronglot.syntax.Parser;
import dev.cronglot.syntax.Refusal;
import dev.cronglot.syntax.Words;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Reads a text whose dialect is not named, without ever choosing between readings that differ. */
final class Guess {
    static final String AMBIGUOUS = "ambiguous";

    // Parsing never reads the clock, so the dates that tell readings apart are sought from a fixed one.
    private static final long YEAR_2030 = 1_893_456_000L;

    private Guess() {}

    static Cron parse(String text) {
        boolean fields = text.length() <= Parser.LONGEST && !text.stripLeading().startsWith("@");
        if (!fields || (Words.count(text, 0, text.length()) <= 5 && !text.contains("at(") && !text.contains("cron("))) {
            return Cron.parse(text, Dialect.UNIX);
        }
        List<Cron> readings = readings(text);
        if (readings.isEmpty()) {
            return Cron.parse(text, closest(text));
        }
        List<List<Cron>> groups = group(readings);
        if (groups.size() > 1) {
            throw ambiguity(text, readings, groups);
        }
        return readings.get(0).with(DstRule.UNIX);
    }

    static List<Cron> readings(String text) {
        List<Cron> readings = new ArrayList<>();
        for (Dialect dialect : Dialect.values()) {
            Compiler compiled = Compiler.attempt(text, dialect.grammar());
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
            while (group < groups.size()
                    && !Patterns.same(groups.get(group).get(0).patterns(), reading.patterns())) {
                group++;
            }
            if (group == groups.size()) {
                groups.add(new ArrayList<>());
            }
            groups.get(group).add(reading);
        }
        return groups;
    }

    /** The dialect that reads furthest before it refuses the text, whose error is the most telling. */
    private static Dialect closest(String text) {
        Dialect closest = Dialect.UNIX;
        int furthest = 0;
        for (Dialect dialect : Dialect.values()) {
            try {
                Compiler.compile(text, dialect.grammar(), null);
            } catch (Refusal refusal) {
                int reached = refusal.code.equals("field-count") ? 0 : refusal.start + 1;
                closest = reached > furthest ? dialect : closest;
                furthest = Math.max(furthest, reached);
            }
        }
        return closest;
    }

    private static CronParseException ambiguity(String text, List<Cron> readings, List<List<Cron>> groups) {
        List<CronPattern> shared = readings.get(0).patterns();
        for (Cron reading : readings) {
            shared = Patterns.and(shared, reading.patterns());
        }
        StringJoiner problem = new StringJoiner("; ", "dialects read this differently, so name one: ", "");
        for (List<Cron> group : groups) {
            CronPattern[] own = Patterns.minus(group.get(0).patterns(), shared).toArray(new CronPattern[0]);
            long example = WallSearch.seek(own, YEAR_2030, Direction.FORWARD);
            example = example == WallSearch.NONE ? WallSearch.seek(own, YEAR_2030, Direction.BACKWARD) : example;
            String dialects =
                    CronParseException.names(group.stream().map(Cron::dialect).toList());
            problem.add("in " + dialects
                    + (example == WallSearch.NONE ? " it fires less often" : " it fires on " + describe(example)));
        }
        Refusal refusal = new Refusal(AMBIGUOUS, null, 0, text.length(), problem.toString(), null, null);
        return new CronParseException(
                text, refusal, null, readings.stream().map(Cron::dialect).toList());
    }

    private static String describe(long wall) {
        LocalDateTime time = LocalDateTime.ofEpochSecond(wall, 0, ZoneOffset.UTC);
        return time.getDayOfWeek().getDisplayName(TextStyle.FULL, Locale.ENGLISH) + " " + time.toLocalDate();
    }
}
