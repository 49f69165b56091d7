package dev.cronglot.syntax;

import dev.cronglot.calendar.DstRule;
import dev.cronglot.calendar.Field;
import dev.cronglot.calendar.Years;
import dev.cronglot.internal.parser.Compiler;
import dev.cronglot.internal.parser.Parser;
import dev.cronglot.text.Prose;
import java.time.DayOfWeek;
import java.time.Month;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Makes a dialect, from {@link Notation#derive}. Any combination of choices either works, in every feature of cronglot,
 * or is refused with an {@link IllegalArgumentException} that says why: at once if one choice is wrong, and by {@link #build}
 * if several do not go together. What is not chosen stays as in the dialect that it starts from. It is not thread-safe.
 */
public final class GrammarBuilder {
    private final Definition definition;

    // What was inherited gives way or is checked, where what the caller chose simply holds.
    private final Grammar base;
    private final Set<String> inheritedMacros;
    private boolean optionalChosen;

    GrammarBuilder(String name, Grammar base) {
        require(!name.isBlank(), "a dialect needs a name");
        this.base = base;
        inheritedMacros = new HashSet<>(base.definition.macros.keySet());
        definition = base.definition.copy();
        definition.name = name;
        definition.platform = name;
        definition.defaultZone = null;
    }

    /** What messages call the program that runs it. By default, the dialect's name. */
    public GrammarBuilder platform(String name) {
        definition.platform = Objects.requireNonNull(name);
        return this;
    }

    /**
     * Its fields, in the order in which they are written. All are required but those given to {@link #optional}. Only the
     * second and the year may be missing; they are then 0 and every year.
     */
    public GrammarBuilder fields(Field... inOrder) {
        definition.fields = List.of(inOrder);
        definition.optional = optionalChosen ? definition.optional : List.of();
        return this;
    }

    /**
     * Those of its {@link #fields} that an expression may leave out: the second, the year, or both. With both, the order
     * says what six fields are: {@code optional(SECOND, YEAR)} reads them with a second, and {@code optional(YEAR, SECOND)}
     * with a year.
     */
    public GrammarBuilder optional(Field... fields) {
        definition.optional = List.of(fields);
        optionalChosen = true;
        return this;
    }

    /**
     * Limits the values that may be written in a field other than the weekday. It does not limit when a job runs: a star
     * is still the whole field, and steps and wrapping ranges still run to the field's end. Only steps of years stay inside
     * their range, which is 1970-9999 unless set, and can be as wide as 1-9999.
     */
    public GrammarBuilder range(Field field, int lowest, int highest) {
        require(field != Field.DAY_OF_WEEK, "the weekdays' numbers are set with weekdays(...)");
        int min = field == Field.YEAR ? Years.MIN : FieldSyntax.firstOf(field);
        int max = field == Field.YEAR ? Years.MAX : FieldSyntax.lastOf(field);
        require(
                min <= lowest && lowest <= highest && highest <= max,
                "the range of the " + field.label() + " must lie in " + min + "-" + max + ", unlike " + lowest + "-"
                        + highest);
        definition.lowest.put(field, lowest);
        definition.highest.put(field, highest);
        return this;
    }

    /** How it numbers the weekdays. */
    public GrammarBuilder weekdays(Weekdays numbering) {
        definition.weekdays = Objects.requireNonNull(numbering);
        return this;
    }

    /** Seven more names for the weekdays, from Monday, in any case and script. The English ones stay. It needs {@link Feature#NAMES}. */
    public GrammarBuilder weekdayNames(String... fromMonday) {
        addNames(definition.weekdayNames, DayOfWeek.values(), fromMonday);
        return this;
    }

    /** Twelve more names for the months, from January, in any case and script. The English ones stay. It needs {@link Feature#NAMES}. */
    public GrammarBuilder monthNames(String... fromJanuary) {
        addNames(definition.monthNames, Month.values(), fromJanuary);
        return this;
    }

    private static <T extends Enum<T>> void addNames(Map<String, T> known, T[] values, String[] names) {
        require(names.length == values.length, "there must be " + values.length + " names, not " + names.length);
        Map<String, T> all = new LinkedHashMap<>(known);
        for (int index = 0; index < names.length; index++) {
            String name = names[index].toUpperCase(Locale.ROOT);
            require(
                    isWord(name) && !looksLikeAForm(name),
                    Prose.quote(names[index])
                            + " cannot be a name: it must be letters below U+10000, and not look like H, L or W");
            T before = all.put(name, values[index]);
            for (T other : values) {
                require(
                        other.equals(values[index]) || !(isEnglish(name, other) || other.equals(before)),
                        Prose.quote(names[index]) + " already means " + Prose.name(other));
            }
        }
        known.putAll(all);
    }

    // The built-in dialects pass these checks at every start, which a regular expression would slow.
    private static boolean isWord(String name) {
        for (int index = 0; index < name.length(); index++) {
            if (!Character.isLetter(name.charAt(index)) && !(index > 0 && isMark(name.charAt(index)))) {
                return false;
            }
        }
        return !name.isEmpty();
    }

    private static boolean looksLikeAForm(String word) {
        return word.startsWith("LW")
                || ("HLW".indexOf(word.charAt(0)) >= 0 && (word.length() == 1 || isMark(word.charAt(1))));
    }

    private static boolean isMark(char letter) {
        int type = Character.getType(letter);
        return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
    }

    private static boolean isMacroName(String name) {
        for (int index = 1; index < name.length(); index++) {
            if ("abcdefghijklmnopqrstuvwxyz0123456789-_".indexOf(name.charAt(index)) < 0) {
                return false;
            }
        }
        return name.length() > 1 && name.startsWith("@");
    }

    static boolean isEnglish(String name, Enum<?> value) {
        return name.length() >= 3 && value.name().startsWith(name);
    }

    /** How its two day fields combine. */
    public GrammarBuilder dayJoin(DayJoin join) {
        definition.dayJoin = Objects.requireNonNull(join);
        return this;
    }

    /** What {@code ?} is. */
    public GrammarBuilder questionMark(QuestionMark rule) {
        definition.questionMark = Objects.requireNonNull(rule);
        return this;
    }

    /** What a range such as {@code 22-2} is in these fields or, if none is given, in all but the year. */
    public GrammarBuilder reversedRanges(ReversedRange rule, Field... fields) {
        require(!List.of(fields).contains(Field.YEAR), "a range of years cannot run backwards");
        for (Field field : fields.length == 0 ? Field.values() : fields) {
            definition.reversedRanges.put(
                    field, field == Field.YEAR ? ReversedRange.REFUSED : Objects.requireNonNull(rule));
        }
        return this;
    }

    /** Adds forms and rules, and with each those that it rests on, as {@code L-3} does on {@code L}. */
    public GrammarBuilder with(Feature... features) {
        for (Feature feature : features) {
            if (feature == Feature.CALENDAR_EVENT) {
                definition.useCalendarEvents();
            }
            definition.features.add(feature);
            feature.needs.forEach(this::with);
        }
        return this;
    }

    /** Takes forms and rules away, and with each those that rest on it. */
    public GrammarBuilder without(Feature... features) {
        for (Feature feature : features) {
            definition.features.remove(feature);
            for (Feature other : Feature.values()) {
                if (other.needs.contains(feature)) {
                    without(other);
                }
            }
        }
        return this;
    }

    /**
     * Adds or replaces a macro such as {@code @nightly}. Its name is in lower case, which {@link Feature#MACROS_IN_ANY_CASE}
     * lets expressions depart from. Its expansion is one line of this dialect's fields.
     */
    public GrammarBuilder macro(String name, String expansion) {
        require(isMacroName(name), "a macro is @ and a word in lower case, unlike " + Prose.quote(name));
        definition.macros.put(name, expansion.strip());
        inheritedMacros.remove(name);
        return this;
    }

    /** Takes away all the macros so far, the standard ones included. */
    public GrammarBuilder withoutMacros() {
        definition.macros.clear();
        inheritedMacros.clear();
        return without(Feature.STANDARD_MACROS);
    }

    /** The largest step that may be written in these fields or, if none is given, in all. */
    public GrammarBuilder largestStep(long step, Field... fields) {
        require(step >= 1, "the largest step must be 1 or more");
        for (Field field : fields.length == 0 ? Field.values() : fields) {
            definition.largestSteps.put(field, step);
        }
        return this;
    }

    /** What becomes of a run that a clock change skips or repeats. */
    public GrammarBuilder dstRule(DstRule rule) {
        definition.dstRule = Objects.requireNonNull(rule);
        return this;
    }

    /** The zone in which its platform runs unless told otherwise, if that is not the machine's. */
    public GrammarBuilder defaultZone(ZoneId zone) {
        definition.defaultZone = Objects.requireNonNull(zone);
        return this;
    }

    /**
     * The dialect.
     *
     * @throws IllegalArgumentException if its choices do not go together
     */
    public Grammar build() {
        Combinations.checkFields(definition);
        Grammar grammar = new Grammar(definition.copy());
        Combinations.checkFeatures(grammar);
        // The standard macros are right by construction, unless a range leaves their values out.
        boolean narrowed = definition.lowest.size() > (definition.lowest.containsKey(Field.YEAR) ? 1 : 0);
        (narrowed ? grammar.macros() : definition.macros)
                .forEach((name, expansion) -> checkMacro(grammar, name, expansion));
        return grammar;
    }

    private void checkMacro(Grammar grammar, String name, String expansion) {
        String problem = Parser.problemInFields(expansion, grammar);
        if (problem == null
                && inheritedMacros.contains(name)
                && !Arrays.equals(
                        Compiler.compile(expansion, base, name).patterns(),
                        Compiler.compile(expansion, grammar, name).patterns())) {
            problem = "the fields no longer mean what they do in " + base;
        }
        if (problem != null) {
            throw new IllegalArgumentException("the macro " + name + " is " + Prose.quote(expansion) + ", in which "
                    + problem + "; define it anew, or start again with withoutMacros()");
        }
    }

    static void require(boolean condition, String problem) {
        if (!condition) {
            throw new IllegalArgumentException(problem);
        }
    }
}
