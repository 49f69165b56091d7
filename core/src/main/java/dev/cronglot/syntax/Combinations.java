package dev.cronglot.syntax;

import static dev.cronglot.syntax.GrammarBuilder.isEnglish;
import static dev.cronglot.syntax.GrammarBuilder.require;

import dev.cronglot.calendar.Field;
import dev.cronglot.text.Prose;
import java.time.DayOfWeek;
import java.util.Arrays;
import java.util.List;

/** Refuses the choices of a dialect that do not go together. */
final class Combinations {
    private Combinations() {}

    static void checkFields(Definition definition) {
        List<Field> fields = definition.fields;
        List<Field> optional = definition.optional;
        for (Field field : Field.values()) {
            boolean dispensable = field == Field.SECOND || field == Field.YEAR;
            boolean once = fields.indexOf(field) == fields.lastIndexOf(field)
                    && optional.indexOf(field) == optional.lastIndexOf(field);
            if (!once) {
                throw new IllegalArgumentException("the " + field.label() + " is listed twice");
            } else if (!dispensable && (!fields.contains(field) || optional.contains(field))) {
                throw new IllegalArgumentException(
                        "only the second and the year can be left out, not the " + field.label());
            } else if (optional.contains(field) && !fields.contains(field)) {
                throw new IllegalArgumentException(
                        "the " + field.label() + " is optional, but is not among the fields");
            }
        }
    }

    static void checkFeatures(Grammar grammar) {
        Definition definition = grammar.definition;
        checkPairs(grammar);
        boolean named = !definition.monthNames.isEmpty() || !definition.weekdayNames.isEmpty();
        require(!named || grammar.has(Feature.NAMES), "names of your own need NAMES");
        for (String name : definition.weekdayNames.keySet()) {
            String stem = name.substring(0, name.length() - 1);
            boolean isName = definition.weekdayNames.containsKey(stem)
                    || Arrays.stream(DayOfWeek.values()).anyMatch(day -> isEnglish(stem, day));
            require(
                    !(grammar.has(Feature.LAST_OF_WEEKDAY) && name.endsWith("L") && isName),
                    Prose.quote(name) + " cannot be a name, since it is also the last " + stem + " of the month");
        }
        require(
                !grammar.has(Feature.AT) || grammar.has(Field.YEAR),
                "AT names a year, so it needs that field, which may be optional");
        require(
                !(grammar.has(Feature.LINES) && grammar.has(Feature.MACROS_UNPADDED)),
                "with LINES there are blanks around a macro, which MACROS_UNPADDED refuses");
        if (grammar.has(Feature.ZONE_SUFFIX)) {
            require(!grammar.has(Feature.LINES), "LINES names its zone with TZ=, so it does not go with ZONE_SUFFIX");
            require(!grammar.has(Feature.CRON_WRAPPER), "a ZONE_SUFFIX has no place in a CRON_WRAPPER");
            require(
                    grammar.optionalFieldsComeLast()
                            && !(grammar.has(Feature.HASH) && grammar.isOptional(Field.SECOND)),
                    "a ZONE_SUFFIX could not be told from a field unless the optional fields come last and start with no letter");
        }
    }

    private static void checkPairs(Grammar grammar) {
        refuseBeside(grammar, Feature.PIPES, Feature.LINES, Feature.ZONE_SUFFIX, Feature.MACROS_UNPADDED);
        refuseBeside(
                grammar,
                Feature.NEAREST_WEEKDAY_IN_EVERY_MONTH,
                Feature.NEAREST_WEEKDAY_NEVER_LEAPS_BACK,
                Feature.LAST_OFFSET_WEEKDAY);
        require(
                !grammar.has(Feature.BOTH_DAYS_MARK) || grammar.takesBothDayFields(),
                "BOTH_DAYS_MARK needs a dialect in which both day fields may be restricted");
        require(
                !(grammar.has(Feature.HOUR_24) && grammar.definition.highest.containsKey(Field.HOUR)),
                "HOUR_24 does not go with a range of hours");
        require(
                !(grammar.has(Feature.REAL_DATES_ONLY) && grammar.has(Feature.HASH)),
                "with HASH the date depends on the job's name, so REAL_DATES_ONLY could not be told from the text");
        if (grammar.has(Feature.CALENDAR_EVENT)) {
            Definition plain = new Definition();
            plain.useCalendarEvents();
            require(
                    plain.syntax().equals(grammar.definition.syntax()),
                    "CALENDAR_EVENT is a whole syntax, which no other choice about text can change");
        }
    }

    private static void refuseBeside(Grammar grammar, Feature feature, Feature... others) {
        for (Feature other : others) {
            if (grammar.has(feature) && grammar.has(other)) {
                throw new IllegalArgumentException(feature + " does not go with " + other);
            }
        }
    }
}
