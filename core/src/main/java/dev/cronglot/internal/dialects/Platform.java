package dev.cronglot.internal.dialects;

import static dev.cronglot.lint.Severity.ERROR;
import static dev.cronglot.lint.Severity.WARNING;
import static dev.cronglot.text.Prose.quote;

import dev.cronglot.calendar.Field;
import dev.cronglot.internal.parser.CalendarEvents;
import dev.cronglot.internal.parser.Masks;
import dev.cronglot.internal.parser.Printer;
import dev.cronglot.internal.parser.UntimedForm;
import dev.cronglot.internal.parser.Zones;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.lint.Severity;
import dev.cronglot.lint.Trap;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.LineNode;
import dev.cronglot.syntax.Notation;
import dev.cronglot.syntax.QuestionMark;
import dev.cronglot.syntax.Term;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A dialect's grammar, and how the program behind it departs from that. Each built-in dialect is a subclass. A user's own
 * dialect has this class itself, since it is read by cronglot and so has no quirks.
 */
public class Platform {
    /** What a platform has against a text. */
    public record Objection(Severity severity, String message) {}

    /**
     * For a term that it takes and no pattern can hold.
     *
     * @param text a plain term that is valid in its place only if it is valid itself
     * @param meaning what it is, to follow its text
     */
    public record StandIn(String text, String meaning) {}

    private static final Map<Grammar, Platform> BUILT_IN = new ConcurrentHashMap<>();

    private final Grammar grammar;
    private final List<String> aliases;

    Platform(Grammar grammar, String... aliases) {
        this.grammar = grammar;
        this.aliases = List.of(aliases);
    }

    public static Platform of(Notation notation) {
        Platform builtIn = BUILT_IN.get(notation.grammar());
        return builtIn != null ? builtIn : new Platform(notation.grammar());
    }

    /** Makes it the one that {@link #of} finds, and returns its grammar. */
    public final Grammar register() {
        BUILT_IN.put(grammar, this);
        return grammar;
    }

    /** Other names under which people know it. */
    public final List<String> aliases() {
        return aliases;
    }

    /** Reports its limits, and where it is known to depart from its manual. */
    public void check(CheckedLine checked) {}

    /**
     * False where {@link #check} surely finds nothing in this text, which a conversion from another dialect wrote with
     * single spaces and within {@link #longestText}. That spares most conversions a syntax tree.
     */
    public boolean mayObjectToWritten(String text, MaskPattern pattern) {
        return true;
    }

    /** Whether its rule for clock changes is our assumption, for want of a full one from the vendor. */
    public boolean isDstRuleAssumed() {
        return false;
    }

    /** Whether what a star with a step does in a day field is our assumption. */
    public boolean isDayJoinAssumed() {
        return false;
    }

    /** The setting beside the expression that has it run in this zone, if it has a default zone and such a setting. */
    public Optional<String> zoneSetting(ZoneId zone) {
        return Optional.empty();
    }

    /** Whether it has a default zone, and no setting for another. */
    public boolean isZoneFixed() {
        return false;
    }

    /** Where its {@link #zoneSetting} does not hold as it is written, to follow a sentence about that; mostly nothing. */
    public String limitsOfZoneSetting() {
        return "";
    }

    /** Whether a conversion states a named zone, in the text or in a note, even if that is only the zone of the source's machine. */
    public boolean needsZoneStated() {
        return false;
    }

    /** These expressions and their {@link #zoneSetting}, as they stand in its configuration. */
    public String withZoneSetting(List<String> expressions, String setting) {
        return String.join("\n", expressions) + "\n" + setting;
    }

    /** Where a job can have a guard put in front of it. */
    public JobShell jobShell() {
        return JobShell.NONE;
    }

    /** The most characters that it takes in an expression. */
    public int longestText() {
        return Integer.MAX_VALUE;
    }

    /** Whether {@code 6L} and {@code 6#3} are to be written with a number, where it has names too. */
    public boolean numbersSpecialWeekdays() {
        return false;
    }

    /** The term's own text, or one with the same values where the program needs another. It is an item of this field. */
    public String spell(Term term, List<Term> field) {
        return misreading(term, field) == null ? term.text() : Printer.plain(term);
    }

    /** Whether {@link #misreading} or {@link #misreadDayFields} can object to what a conversion writes. */
    public boolean misreadsSomeText() {
        return false;
    }

    /** What the program does with this term by accident, to follow its name, if that is not what the grammar says. */
    @Nullable
    String misreading(Term term, List<Term> field) {
        return null;
    }

    /** The same for the way in which it joins the day fields of this line, which has this pattern. */
    public @Nullable String misreadDayFields(LineNode line, MaskPattern pattern) {
        return null;
    }

    final void checkMisreadings(CheckedLine checked) {
        for (Term term : checked.line.terms()) {
            List<Term> field = checked.terms(term.field());
            String misreading = misreading(term, field);
            if (misreading != null) {
                Trap trap = term.field() == Field.DAY_OF_WEEK ? Trap.MISREAD_WEEKDAY : Trap.MISREAD_ITEM;
                String message = quote(term.text()) + " should be " + quote(spell(term, field)) + ", but "
                        + grammar.platform() + " " + misreading;
                checked.report(trap, Severity.WARNING, term, message, spell(term, field));
            }
        }
        String misreading = misreadDayFields(checked.line, checked.pattern);
        if (misreading != null) {
            String message = "against its own rule for the day fields, " + grammar.platform() + " " + misreading;
            checked.report(Trap.DAY_JOIN_BUG, Severity.WARNING, Field.DAY_OF_MONTH, Field.DAY_OF_WEEK, message, null);
        }
    }

    /** For a platform whose {@link #spell} rewrites just the terms that its maker's manual leaves out. */
    final void checkUndocumentedTerms(CheckedLine checked, String maker) {
        for (Term term : checked.line.terms()) {
            String documented = spell(term, List.of(term));
            if (!documented.equals(term.text())) {
                String message = maker + " does not document " + quote(term.text()) + "; it is read here as "
                        + quote(documented);
                checked.report(Trap.UNDOCUMENTED_FORM, Severity.NOTE, term, message, documented);
            }
        }
    }

    /** For a term that the grammar has refused, if the program takes it although no pattern can hold it. */
    public Optional<StandIn> standIn(Term refused) {
        return Optional.empty();
    }

    /** What this text is, to follow it, if the program takes it in another syntax than the grammar's. */
    public Optional<String> otherSyntax(String text) {
        return Optional.empty();
    }

    /** What holds several expressions for one job, which then runs once when they meet; empty if each needs its own job. */
    public Optional<String> commonTrigger() {
        return grammar.has(Feature.LINES) ? Optional.of("trigger") : Optional.empty();
    }

    /** Whether the grammar has this form in some spelling, with this first value, and the program gets it right. */
    public boolean takes(Form form, int value) {
        return switch (form) {
            case STAR, VALUE, RANGE -> true;
            case UNSET -> grammar.questionMark() != QuestionMark.REFUSED;
            case OPEN_STEP -> grammar.has(Feature.OPEN_STEP);
            case HASH -> grammar.has(Feature.HASH);
            case LAST_DAY ->
                grammar.has(value == 0 ? Feature.LAST_DAY : Feature.LAST_OFFSET)
                        || grammar.has(Feature.NEGATIVE_DAYS)
                        || (grammar.has(Feature.CALENDAR_EVENT) && CalendarEvents.fitInOneList(List.of(value)));
            case LAST_DAYS -> grammar.has(Feature.NEGATIVE_DAYS);
            case NEAREST_WEEKDAY -> grammar.has(Feature.NEAREST_WEEKDAY);
            case LAST_DAY_WEEKDAY ->
                grammar.has(Feature.NEAREST_WEEKDAY)
                        && grammar.has(value == 0 ? Feature.LAST_DAY : Feature.LAST_OFFSET_WEEKDAY);
            case LAST_OF_WEEKDAY ->
                grammar.has(Feature.LAST_OF_WEEKDAY)
                        || grammar.has(Feature.L_BEFORE_WEEKDAY)
                        || grammar.has(Feature.NEGATIVE_NTH);
            case NTH_OF_WEEKDAY -> grammar.has(Feature.NTH_OF_WEEKDAY);
            case NTH_LAST_OF_WEEKDAY -> grammar.has(Feature.NEGATIVE_NTH);
            case INVALID -> false;
        };
    }

    /** Whether this optional field is to be written even where it could be left out. */
    public boolean prefersWritten(Field field) {
        return false;
    }

    /** Whether it may lose days from a list with {@code L} or {@code W} in it. */
    public boolean misreadsDayLists() {
        return false;
    }

    /** Whether it may lose days of this day-of-month field. {@code L} is safe beside days that every month has. */
    public final boolean misreads(List<Term> days) {
        return days.size() > 1
                && misreadsDayLists()
                && days.stream().anyMatch(term -> term.form().isSpecial())
                && !days.stream()
                        .allMatch(term -> term.form().isSpecial()
                                ? term.form() == Form.LAST_DAY && term.from() == 0
                                : Masks.of(term) >> 29 == 0);
    }

    /** The form without a calendar that it takes, if any. */
    public Optional<UntimedForm> untimedForm() {
        return Optional.empty();
    }

    /** What it has against an attempt at that form, which has no blanks around it. */
    public Optional<Objection> checkUntimed(String text) {
        return Optional.empty();
    }

    /** The whole seconds of an interval in that form, to which {@link #checkUntimed} has no error. */
    public long intervalSeconds(String text) {
        return 0;
    }

    /** An interval in that form, if it is one that can hold this many seconds. */
    public Optional<String> writeInterval(long seconds) {
        return Optional.empty();
    }

    final Optional<Objection> refusal(String text, String allowed) {
        return Optional.of(
                new Objection(ERROR, grammar.platform() + " refuses " + quote(text) + "; allowed: " + allowed));
    }

    /** The zone's name in the IANA database, unless it is an offset that has none. */
    final Optional<String> nameOf(ZoneId zone) {
        return Optional.of(Zones.spell(zone, grammar)).filter(Zones::isListed);
    }

    final void checkLength(CheckedLine checked, int length) {
        if (length > longestText()) {
            String message =
                    grammar.platform() + " takes " + longestText() + " characters at most, and this has " + length;
            checked.report(Trap.LENGTH_LIMIT, ERROR, 0, checked.text.length(), message, null);
        }
    }

    /** For the programs that add a step to its start in 32 bits. */
    static void checkIntegerOverflow(CheckedLine checked) {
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
}
