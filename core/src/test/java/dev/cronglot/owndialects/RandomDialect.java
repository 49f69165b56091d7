package dev.cronglot.owndialects;

import static dev.cronglot.calendar.Field.DAY_OF_MONTH;
import static dev.cronglot.calendar.Field.DAY_OF_WEEK;
import static dev.cronglot.calendar.Field.HOUR;
import static dev.cronglot.calendar.Field.MINUTE;
import static dev.cronglot.calendar.Field.MONTH;
import static dev.cronglot.calendar.Field.SECOND;
import static dev.cronglot.calendar.Field.YEAR;

import dev.cronglot.calendar.DstRule;
import dev.cronglot.calendar.Field;
import dev.cronglot.syntax.DayJoin;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.GrammarBuilder;
import dev.cronglot.syntax.QuestionMark;
import dev.cronglot.syntax.ReversedRange;
import dev.cronglot.syntax.Weekdays;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** Random choices for a dialect, kept apart from the grammar so that the reference need not trust that. */
final class RandomDialect {
    /** From Monday. Some look like a special letter, one ends in L, and some are in other scripts. */
    static final List<String> WEEKDAY_NAMES = List.of("Lunes", "Sel", "Woe", "Hétfő", "金", "शनि", "Вс");

    static final List<String> MONTH_NAMES =
            List.of("Led", "Février", "Huh", "Avril", "Mai", "W月", "Juil", "Août", "Říj", "Okt", "Λ", "Dez");

    private static final Set<Feature> CHOOSY = Set.of(
            Feature.CALENDAR_EVENT,
            Feature.PIPES,
            Feature.REAL_DATES_ONLY,
            Feature.NEAREST_WEEKDAY_IN_EVERY_MONTH,
            Feature.BOTH_DAYS_MARK);

    /** The values of a field, and those of them that may be written. */
    record Bounds(int first, int last, int lowest, int highest) {}

    final List<Field> fields = new ArrayList<>(List.of(MINUTE, HOUR, DAY_OF_MONTH, MONTH, DAY_OF_WEEK));
    final List<Field> optional = new ArrayList<>();
    final Map<Field, ReversedRange> reversed = new EnumMap<>(Field.class);
    final Weekdays weekdays;
    final DayJoin dayJoin;
    final QuestionMark questionMark;
    final boolean ownNames;
    final int largestStep;

    private final Map<Field, Bounds> narrowed = new EnumMap<>(Field.class);
    private final Set<Feature> features = EnumSet.noneOf(Feature.class);
    private final DstRule dstRule;
    private final boolean runsInUtc;

    RandomDialect(Random random) {
        for (Field field : List.of(SECOND, YEAR)) {
            if (random.nextInt(3) > 0) {
                fields.add(field == SECOND ? 0 : fields.size(), field);
                if (random.nextBoolean()) {
                    optional.add(random.nextInt(optional.size() + 1), field);
                }
            }
        }
        if (random.nextInt(3) == 0) {
            Collections.shuffle(fields, random);
        }
        weekdays = pick(random, Weekdays.values());
        dayJoin = pick(random, DayJoin.values());
        questionMark = pick(random, QuestionMark.values());
        dstRule = pick(random, DstRule.values());
        ownNames = random.nextInt(4) == 0;
        runsInUtc = random.nextInt(4) == 0;
        largestStep = random.nextInt(5) == 0 ? 1 + random.nextInt(12) : 1000;
        for (Feature feature : Feature.values()) {
            // Some are refused beside so many others that they would leave few grammars to try.
            if (random.nextInt(5) < 2 && (!CHOOSY.contains(feature) || random.nextInt(4) == 0)) {
                features.add(feature);
            }
        }
        for (Field field : fields) {
            reversed.put(field, field == YEAR ? ReversedRange.REFUSED : pick(random, ReversedRange.values()));
            if (field == YEAR && random.nextBoolean()) {
                int lowest = random.nextBoolean() ? 1 : 2020 + random.nextInt(6);
                int highest = 2032 + random.nextInt(99);
                narrowed.put(YEAR, new Bounds(Math.max(lowest, 1970), highest, lowest, highest));
            } else if (field != YEAR && field != DAY_OF_WEEK && random.nextInt(15) == 0) {
                Bounds whole = bounds(field);
                int lowest = random.nextInt(whole.first, whole.last / 2);
                narrowed.put(field, new Bounds(whole.first, whole.last, lowest, random.nextInt(lowest, whole.last)));
            }
        }
    }

    static <T> T pick(Random random, T[] values) {
        return values[random.nextInt(values.length)];
    }

    Bounds bounds(Field field) {
        return narrowed.getOrDefault(
                field,
                switch (field) {
                    case SECOND, MINUTE -> new Bounds(0, 59, 0, 59);
                    case HOUR -> new Bounds(0, 23, 0, 23);
                    case DAY_OF_MONTH -> new Bounds(1, 31, 1, 31);
                    case MONTH -> new Bounds(1, 12, 1, 12);
                    case YEAR -> new Bounds(1970, 9999, 1970, 9999);
                    case DAY_OF_WEEK ->
                        switch (weekdays) {
                            case SUNDAY_0 -> new Bounds(0, 6, 0, 6);
                            case SUNDAY_0_AND_7 -> new Bounds(0, 7, 0, 7);
                            case SUNDAY_0_OR_7 -> new Bounds(0, 6, 0, 6);
                            case SUNDAY_7_AND_0 -> new Bounds(1, 7, 0, 7);
                            case SUNDAY_1, MONDAY_1 -> new Bounds(1, 7, 1, 7);
                        };
                });
    }

    /** @throws IllegalArgumentException if the choices do not go together */
    Grammar build() {
        GrammarBuilder builder = Grammar.builder("random")
                .fields(fields.toArray(Field[]::new))
                .optional(optional.toArray(Field[]::new))
                .weekdays(weekdays)
                .dayJoin(dayJoin)
                .questionMark(questionMark)
                .dstRule(dstRule)
                .largestStep(largestStep)
                .with(features.toArray(Feature[]::new));
        narrowed.forEach((field, bounds) -> builder.range(field, bounds.lowest, bounds.highest));
        reversed.forEach((field, rule) -> {
            if (field != YEAR) {
                builder.reversedRanges(rule, field);
            }
        });
        if (ownNames) {
            builder.weekdayNames(WEEKDAY_NAMES.toArray(String[]::new)).monthNames(MONTH_NAMES.toArray(String[]::new));
        }
        if (runsInUtc) {
            builder.defaultZone(ZoneId.of("UTC"));
        }
        return builder.build();
    }

    @Override
    public String toString() {
        return List.of(fields, optional, weekdays, dayJoin, questionMark, largestStep, reversed, narrowed, features)
                .toString();
    }
}
