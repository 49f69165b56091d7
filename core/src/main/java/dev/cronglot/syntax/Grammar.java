package dev.cronglot.syntax;

import dev.cronglot.calendar.DstRule;
import dev.cronglot.calendar.Field;
import java.time.DayOfWeek;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;

/**
 * How a dialect writes its expressions and what they mean. It is immutable and thread-safe. Two grammars are equal only
 * if they are one object, so build yours once, with {@link Notation#derive}.
 */
public final class Grammar implements Notation {
    final Definition definition;

    private final long features;
    private final FieldSyntax[] byField = new FieldSyntax[Field.values().length];
    // The fields with none of the optional ones, with the first of them, and with all.
    private final List<FieldSyntax> shortest;
    private final List<FieldSyntax> middle;
    private final List<FieldSyntax> longest;
    private final int fewestFields;
    private final boolean optionalFieldsComeLast;
    private final Map<String, String> macros;

    Grammar(Definition definition) {
        this.definition = definition;
        long bits = 0;
        for (Feature feature : definition.features) {
            bits |= 1L << feature.ordinal();
        }
        this.features = bits;
        for (Field field : Field.values()) {
            byField[field.ordinal()] = new FieldSyntax(this, field, definition);
        }
        List<Field> optional = definition.optional;
        this.shortest = layoutWith(0);
        this.middle = layoutWith(1);
        this.longest = layoutWith(2);
        this.fewestFields = definition.fields.size() - optional.size();
        this.optionalFieldsComeLast = definition
                .fields
                .subList(fewestFields, definition.fields.size())
                .equals(optional);
        Map<String, String> all = new TreeMap<>(has(Feature.STANDARD_MACROS) ? standardMacros() : Map.of());
        all.putAll(definition.macros);
        this.macros = Collections.unmodifiableMap(all);
    }

    /**
     * A builder that starts from the least: five fields of numbers, both day fields to match, 0 for Sunday, and {@link
     * DstRule#UNIX}. To start from a dialect, call its {@link Notation#derive}.
     */
    public static GrammarBuilder builder(String name) {
        return new GrammarBuilder(name, new Grammar(new Definition()));
    }

    private List<FieldSyntax> layoutWith(int optionalFields) {
        List<FieldSyntax> layout = new ArrayList<>();
        for (Field field : definition.fields) {
            if (definition.optional.indexOf(field) < optionalFields) {
                layout.add(field(field));
            }
        }
        return List.copyOf(layout);
    }

    private Map<String, String> standardMacros() {
        String yearly = spell("0", "1", "1", "*");
        String daily = spell("0", "*", "*", "*");
        String sunday = Integer.toString(weekdays().number(DayOfWeek.SUNDAY.ordinal()));
        return Map.of(
                "@yearly", yearly,
                "@annually", yearly,
                "@monthly", spell("0", "1", "*", "*"),
                "@weekly", spell("0", "*", "*", sunday),
                "@daily", daily,
                "@midnight", daily,
                "@hourly", spell("*", "*", "*", "*"));
    }

    private String spell(String hour, String day, String month, String weekday) {
        boolean marked = questionMark() == QuestionMark.REQUIRED;
        StringJoiner text = new StringJoiner(" ");
        for (FieldSyntax syntax : layoutOf(fewestFields)) {
            text.add(
                    switch (syntax.field()) {
                        case SECOND, MINUTE -> "0";
                        case HOUR -> hour;
                        case DAY_OF_MONTH -> marked && !weekday.equals("*") ? "?" : day;
                        case MONTH -> month;
                        case DAY_OF_WEEK -> marked && weekday.equals("*") ? "?" : weekday;
                        case YEAR -> "*";
                    });
        }
        return text.toString();
    }

    @Override
    public Grammar grammar() {
        return this;
    }

    /** Its short name, such as {@code aws}. */
    public String name() {
        return definition.name;
    }

    /** What runs it, by its real name, such as {@code Amazon EventBridge}. */
    public String platform() {
        return definition.platform;
    }

    /** Whether it has this form or rule. */
    public boolean has(Feature feature) {
        return ((features >> feature.ordinal()) & 1) != 0;
    }

    /** Whether it has this field, always or as an option. */
    public boolean has(Field field) {
        return definition.fields.contains(field);
    }

    /** The fields that it has, optional ones included, in the order in which they are written. */
    public List<Field> fields() {
        return definition.fields;
    }

    /** Whether this field may be left out. */
    public boolean isOptional(Field field) {
        return definition.optional.contains(field);
    }

    /** How many fields an expression has at least. */
    public int fewestFields() {
        return fewestFields;
    }

    /** How many fields an expression has at most. */
    public int mostFields() {
        return definition.fields.size();
    }

    /** Whether a field can be told by its position alone, without counting all of them. */
    public boolean optionalFieldsComeLast() {
        return optionalFieldsComeLast;
    }

    /** The fields of an expression that has this many, or as near to that many as there can be. */
    public List<FieldSyntax> layoutOf(int count) {
        return count <= fewestFields ? shortest : count == fewestFields + 1 ? middle : longest;
    }

    /** Its fields in words, with optional ones in brackets: {@code [second] minute hour ...}. */
    public String layout() {
        if (has(Feature.CALENDAR_EVENT)) {
            return "[weekdays] [[year-]month-day] [hour:minute[:second]] [zone]";
        }
        StringJoiner layout = new StringJoiner(" ");
        for (Field field : fields()) {
            String word = field.label().replace(' ', '-');
            layout.add(isOptional(field) ? "[" + word + "]" : word);
        }
        return layout + (has(Feature.ZONE_SUFFIX) ? " [zone]" : "");
    }

    /** How it writes this field, or would if it had it. */
    public FieldSyntax field(Field field) {
        return byField[field.ordinal()];
    }

    /** How it numbers the weekdays. */
    public Weekdays weekdays() {
        return definition.weekdays;
    }

    /** How its two day fields combine. */
    public DayJoin dayJoin() {
        return definition.dayJoin;
    }

    /** Whether one expression may restrict both day fields. */
    public boolean takesBothDayFields() {
        return questionMark() != QuestionMark.REQUIRED && dayJoin() != DayJoin.EXCLUSIVE;
    }

    /** What {@code ?} is. */
    public QuestionMark questionMark() {
        return definition.questionMark;
    }

    /** What its platform does when the clocks change. */
    public DstRule dstRule() {
        return definition.dstRule;
    }

    /** The zone in which its platform runs unless told otherwise; empty if that is the machine's. */
    public Optional<ZoneId> defaultZone() {
        return Optional.ofNullable(definition.defaultZone);
    }

    /** Each macro, in lower case, with its expansion. */
    public Map<String, String> macros() {
        return macros;
    }

    /** The fields that this macro stands for, if it has one of that name and in that case. */
    public Optional<String> expansionOf(String macro) {
        String lowerCase = macro.toLowerCase(Locale.ROOT);
        boolean anyCase = has(Feature.MACROS_IN_ANY_CASE)
                || (has(Feature.STANDARD_MACROS_IN_ANY_CASE) && !definition.macros.containsKey(lowerCase));
        return Optional.ofNullable(macros.get(anyCase ? lowerCase : macro));
    }

    @Override
    public String toString() {
        return name();
    }
}
