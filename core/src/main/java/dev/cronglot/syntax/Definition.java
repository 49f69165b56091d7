package dev.cronglot.syntax;

import dev.cronglot.calendar.DstRule;
import dev.cronglot.calendar.Field;
import java.time.DayOfWeek;
import java.time.Month;
import java.time.ZoneId;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The choices that make up a dialect, as a builder collects them. A {@link Grammar} keeps a copy that nobody changes. */
final class Definition {
    String name = "";
    String platform = "";
    List<Field> fields = List.of(Field.MINUTE, Field.HOUR, Field.DAY_OF_MONTH, Field.MONTH, Field.DAY_OF_WEEK);
    List<Field> optional = List.of();
    Weekdays weekdays = Weekdays.SUNDAY_0;
    DayJoin dayJoin = DayJoin.BOTH;
    QuestionMark questionMark = QuestionMark.REFUSED;
    DstRule dstRule = DstRule.UNIX;

    @Nullable
    ZoneId defaultZone;

    final Set<Feature> features = EnumSet.noneOf(Feature.class);
    final Map<Field, Integer> lowest = new EnumMap<>(Field.class);
    final Map<Field, Integer> highest = new EnumMap<>(Field.class);
    final Map<Field, Long> largestSteps = new EnumMap<>(Field.class);
    final Map<Field, ReversedRange> reversedRanges = new EnumMap<>(Field.class);
    final Map<String, Month> monthNames = new LinkedHashMap<>();
    final Map<String, DayOfWeek> weekdayNames = new LinkedHashMap<>();
    final Map<String, String> macros = new TreeMap<>();

    /** The choices that systemd's syntax stands for. */
    void useCalendarEvents() {
        fields = List.of(
                Field.DAY_OF_WEEK, Field.YEAR, Field.MONTH, Field.DAY_OF_MONTH, Field.HOUR, Field.MINUTE, Field.SECOND);
        weekdays = Weekdays.MONDAY_1;
        features.addAll(List.of(
                Feature.CALENDAR_EVENT,
                Feature.NAMES,
                Feature.FULL_NAMES,
                Feature.OPEN_STEP,
                Feature.ZERO_STEP_IS_STAR));
        lowest.put(Field.YEAR, 1970);
        highest.put(Field.YEAR, 2199);
    }

    /** All the choices about how text is read, to compare them. */
    List<Object> syntax() {
        return List.of(
                fields,
                optional,
                weekdays,
                dayJoin,
                questionMark,
                features,
                lowest,
                highest,
                largestSteps,
                reversedRanges,
                monthNames,
                weekdayNames,
                macros);
    }

    Definition copy() {
        Definition copy = new Definition();
        copy.name = name;
        copy.platform = platform;
        copy.fields = fields;
        copy.optional = optional;
        copy.weekdays = weekdays;
        copy.dayJoin = dayJoin;
        copy.questionMark = questionMark;
        copy.dstRule = dstRule;
        copy.defaultZone = defaultZone;
        copy.features.addAll(features);
        copy.lowest.putAll(lowest);
        copy.highest.putAll(highest);
        copy.largestSteps.putAll(largestSteps);
        copy.reversedRanges.putAll(reversedRanges);
        copy.monthNames.putAll(monthNames);
        copy.weekdayNames.putAll(weekdayNames);
        copy.macros.putAll(macros);
        return copy;
    }
}
