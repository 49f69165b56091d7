package dev.cronglot.internal.parser;

import dev.cronglot.calendar.DstRule;
import dev.cronglot.calendar.Field;
import dev.cronglot.calendar.Years;
import dev.cronglot.internal.pattern.DayRule;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.syntax.DayJoin;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.FieldSyntax;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.LineNode;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Turns terms into patterns, one for each line. */
public final class Compiler implements TermListener {
    private static final MaskPattern[] NO_LINES = {};
    private static final int DAY_FIELDS = 1 << Field.DAY_OF_MONTH.ordinal() | 1 << Field.DAY_OF_WEEK.ordinal();
    private static final int CLOCK_FIELDS = 1 << Field.MINUTE.ordinal() | 1 << Field.HOUR.ordinal();

    private final Grammar grammar;
    private final @Nullable Random draws;
    private MaskPattern[] patterns = NO_LINES;
    private @Nullable ZoneId zone;
    private boolean fixedTime = true;
    private boolean hashed;
    private boolean eitherDay;

    // The line being read. The sets of fields have a bit for each ordinal.
    private final long[] masks;
    private @Nullable DayRule specialDays;
    private @Nullable DayRule specialWeekdays;
    private @Nullable Years years;
    private @Nullable BitSet listedYears;
    private boolean bothDays;
    private int wildcards;
    private int begun;
    private int listed;
    private int leadingStars;
    private int fullStars;
    private int bareStars;

    private Compiler(Grammar grammar, @Nullable Random draws, long[] masks) {
        this.grammar = grammar;
        this.draws = draws;
        this.masks = masks;
    }

    /** Its parts are made first, for the reason that {@link TermReader#of} gives. */
    static Compiler of(Grammar grammar, @Nullable String jobName) {
        Random draws = jobName == null ? null : JobHash.draws(jobName);
        long[] masks = new long[6];
        return new Compiler(grammar, draws, masks);
    }

    /** Compiles the text, or throws a {@link Refusal} for {@link Diagnosis}. With no job name, H takes its lowest value. */
    public static Compiler compile(String text, Grammar grammar, @Nullable String jobName) {
        Compiler compiler = of(grammar, jobName);
        Parser.parse(text, grammar, compiler);
        return compiler;
    }

    /** The parser's first objection to the text, if it has one. */
    public static Optional<Refusal> refusalOf(String text, Grammar grammar) {
        try {
            compile(text, grammar, null);
            return Optional.empty();
        } catch (Refusal refusal) {
            return Optional.of(refusal);
        }
    }

    /** Compiles the text, if it is valid and holds a schedule. */
    public static @Nullable Compiler attempt(String text, Grammar grammar) {
        return attempt(new FieldCensus(text), grammar);
    }

    /** The same, for a text that is tried in several dialects. */
    public static @Nullable Compiler attempt(FieldCensus census, Grammar grammar) {
        if (census.rulesOut(grammar)) {
            return null;
        }
        try {
            Compiler compiled = compile(census.text, grammar, null);
            return compiled.patterns.length == 0 ? null : compiled;
        } catch (Refusal refusal) {
            return null;
        }
    }

    public MaskPattern[] patterns() {
        return patterns;
    }

    public @Nullable ZoneId zone() {
        return zone;
    }

    /** Whether neither the minute nor the hour starts with a star. */
    public boolean fixedTime() {
        return fixedTime;
    }

    /** The rule for clock changes that its dialect gives it. */
    public DstRule dstRule() {
        return grammar.has(Feature.RARE_JOBS_FIRE_ONCE)
                        && Arrays.stream(patterns).allMatch(Compiler::isRare)
                ? DstRule.FIRST_PASS
                : grammar.dstRule();
    }

    private static boolean isRare(MaskPattern pattern) {
        int hours = pattern.hourMask();
        int hoursAfter = hours << 1 | hours >> 23;
        return pattern.timesPerDay() == Integer.bitCount(hours) && (hours & hoursAfter) == 0;
    }

    /** Whether it has an {@code H}. */
    public boolean hashed() {
        return hashed;
    }

    /** Whether one day field is enough for the last line to fire. */
    public boolean eitherDay() {
        return eitherDay;
    }

    @Override
    public void term(FieldSyntax syntax, Form form, int from, int to, int step, int start, int end) {
        // It is kept short, so that the JIT inlines it and drops the branches that a caller's form rules out.
        int field = syntax.field().ordinal();
        if (field == masks.length) {
            addYears(form, from, to, step);
        } else if (form == Form.VALUE) {
            masks[field] |= 1L << from;
        } else if (form == Form.STAR || form == Form.UNSET || form == Form.RANGE || form == Form.OPEN_STEP) {
            if (form != Form.RANGE && (form != Form.OPEN_STEP || countsAsStar(syntax, from))) {
                noteStar(field, step, end - start);
            }
            masks[field] |= Masks.range(syntax, from, to, step);
        } else {
            unusualTerm(syntax, form, from, to, step);
        }
        listed |= begun & 1 << field;
        begun |= 1 << field;
    }

    private void noteStar(int field, int step, int length) {
        leadingStars |= ~begun & 1 << field;
        fullStars |= step <= 1 ? 1 << field : 0;
        bareStars |= step == 0 || countsAsBare(step, length) ? 1 << field : 0;
    }

    @Override
    public void wildcard(FieldSyntax syntax, Form form, int start) {
        wildcards |= 1 << syntax.field().ordinal();
    }

    @Override
    public void number(FieldSyntax syntax, int value, int start, int end) {
        if (syntax.field() == Field.YEAR) {
            addYears(Form.VALUE, value, value, 0);
        } else {
            masks[syntax.field().ordinal()] = 1L << value;
        }
    }

    /** The values of a field. A wildcard has every bit, since a pattern leaves out those beyond the field. */
    private long mask(Field field) {
        return masks[field.ordinal()] | -((wildcards >> field.ordinal()) & 1);
    }

    @Override
    public void bothDaysMark() {
        bothDays = true;
    }

    private boolean countsAsStar(FieldSyntax syntax, int openStepFrom) {
        return openStepFrom == 0 && !syntax.isDayField() && grammar.has(Feature.ZERO_STEP_IS_STAR);
    }

    private boolean countsAsBare(int step, int length) {
        return step == 1
                && length == "*/1".length()
                && grammar.has(Feature.STEP_OF_ONE_IS_STAR)
                && grammar.dayJoin() == DayJoin.BARE_STAR;
    }

    private void unusualTerm(FieldSyntax syntax, Form form, int from, int to, int step) {
        if (form == Form.HASH) {
            hashed = true;
            int first = from + (draws == null ? 0 : draws.nextInt(step > 1 ? step : to - from + 1));
            masks[syntax.field().ordinal()] |= Masks.range(syntax, first, step > 1 ? to : first, step);
        } else if (syntax.field() == Field.DAY_OF_MONTH) {
            specialDays = or(specialDays, SpecialDays.of(grammar, form, from, to, step));
        } else {
            specialWeekdays = or(specialWeekdays, SpecialDays.of(grammar, form, from, to, step));
        }
    }

    private void addYears(Form form, int from, int to, int step) {
        Years added = form == Form.STAR && step == 0 ? Years.ALL : Years.range(from, to, Math.max(step, 1));
        if (years == null) {
            years = added;
            return;
        }
        listedYears = listedYears == null ? years.toBitSet() : listedYears;
        listedYears.or(added.toBitSet());
    }

    @Override
    public void line(LineNode.Kind kind, String source, int start, int end) {
        eitherDay = ((starsOfTheDayRule() | wildcards) & DAY_FIELDS) == 0 && !bothDays;
        fixedTime &= ((leadingStars | wildcards) & CLOCK_FIELDS) == 0;
        MaskPattern pattern = MaskPattern.of(
                mask(Field.SECOND) == 0 ? 1 : mask(Field.SECOND),
                mask(Field.MINUTE),
                (int) mask(Field.HOUR),
                days(),
                (int) mask(Field.MONTH),
                listedYears != null ? Years.of(listedYears) : years != null ? years : Years.ALL);
        patterns = patterns.length == 0 ? new MaskPattern[] {pattern} : with(pattern);
        if (pattern.isEmpty() && grammar.has(Feature.REAL_DATES_ONLY) && !namesADate(pattern)) {
            throw LineRefusals.noSuchDate(grammar, start, end);
        }
        if (grammar.has(Feature.LINES) || grammar.has(Feature.PIPES)) {
            clearLine();
        }
    }

    private int starsOfTheDayRule() {
        return switch (grammar.dayJoin()) {
            case BOTH -> DAY_FIELDS;
            case LEADING_STAR -> leadingStars;
            case ANY_STAR -> fullStars;
            case BARE_STAR, EXCLUSIVE -> bareStars & ~listed;
            case ANY_BARE_STAR -> bareStars;
        };
    }

    private boolean namesADate(MaskPattern pattern) {
        DayRule dates = DayRule.of((int) mask(Field.DAY_OF_MONTH), DayRule.ALL_WEEKDAYS);
        return specialDays != null
                || !pattern.withDates(dates, pattern.monthMask(), Years.ALL).isEmpty();
    }

    private MaskPattern[] with(MaskPattern last) {
        MaskPattern[] more = Arrays.copyOf(patterns, patterns.length + 1);
        more[patterns.length] = last;
        return more;
    }

    private void clearLine() {
        Arrays.fill(masks, 0);
        bothDays = false;
        specialDays = null;
        specialWeekdays = null;
        years = null;
        listedYears = null;
        wildcards = begun = listed = leadingStars = fullStars = bareStars = 0;
    }

    private DayRule days() {
        int daysOfMonth = (int) mask(Field.DAY_OF_MONTH);
        int daysOfWeek = Masks.weekdays(grammar.weekdays(), mask(Field.DAY_OF_WEEK));
        if (!eitherDay && specialDays == null && specialWeekdays == null) {
            return DayRule.of(daysOfMonth, daysOfWeek);
        }
        DayRule byDate =
                or(specialDays, daysOfMonth == 0 ? DayRule.NO_DAY : DayRule.of(daysOfMonth, DayRule.ALL_WEEKDAYS));
        DayRule byWeekday =
                or(specialWeekdays, daysOfWeek == 0 ? DayRule.NO_DAY : DayRule.of(DayRule.ALL_DAYS, daysOfWeek));
        return eitherDay ? byDate.or(byWeekday) : byDate.and(byWeekday);
    }

    private static DayRule or(@Nullable DayRule first, DayRule second) {
        return first == null ? second : first.or(second);
    }

    @Override
    public void zone(ZoneId named, int start, int end) {
        zone = named;
    }
}
