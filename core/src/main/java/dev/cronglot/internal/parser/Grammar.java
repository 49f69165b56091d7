package dev.cronglot.internal.parser;

import dev.cronglot.calendar.DstRule;
import dev.cronglot.calendar.Field;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that sets one dialect apart. The values are in {@link Grammars}. */
public final class Grammar {
    private final Builder data;
    private final long traits;
    private final FieldSyntax[] fields = new FieldSyntax[7];

    private Grammar(Builder data) {
        this.data = data;
        this.traits = data.traits;
        Weekdays weekdays = data.weekdays;
        for (FieldSyntax syntax : List.of(
                new FieldSyntax(this, Field.SECOND, 0, 59, 0),
                new FieldSyntax(this, Field.MINUTE, 0, 59, 0),
                new FieldSyntax(this, Field.HOUR, 0, 23, 0),
                new FieldSyntax(this, Field.DAY_OF_MONTH, 1, 31, 1),
                new FieldSyntax(this, Field.MONTH, 1, 12, 1),
                new FieldSyntax(this, Field.DAY_OF_WEEK, weekdays.min, weekdays.max, weekdays.starFrom),
                new FieldSyntax(this, Field.YEAR, data.firstYear, data.lastYear, 1970))) {
            fields[syntax.field().ordinal()] = syntax;
        }
    }

    static Builder named(String name, String platform) {
        return new Builder(name, platform);
    }

    public String name() {
        return data.name;
    }

    /** What runs it, as prose names it. */
    public String platform() {
        return data.platform;
    }

    public boolean has(Trait trait) {
        return ((traits >> trait.ordinal()) & 1) != 0;
    }

    public FieldSyntax field(Field field) {
        return fields[field.ordinal()];
    }

    FieldSyntax field(int ordinal) {
        return fields[ordinal];
    }

    /** The fields that it has, optional ones included. */
    public List<Field> fields() {
        return List.of(Field.values()).subList(has(Trait.SECONDS) ? 0 : 1, has(Trait.YEAR) ? 7 : 6);
    }

    public boolean isOptional(Field field) {
        return (field == Field.SECOND && has(Trait.OPTIONAL_SECONDS))
                || (field == Field.YEAR && has(Trait.OPTIONAL_YEAR));
    }

    int mostFields() {
        return 5 + (has(Trait.SECONDS) ? 1 : 0) + (has(Trait.YEAR) ? 1 : 0);
    }

    int fewestFields() {
        return mostFields() - (has(Trait.OPTIONAL_SECONDS) || has(Trait.OPTIONAL_YEAR) ? 1 : 0);
    }

    public Weekdays weekdays() {
        return data.weekdays;
    }

    public DayJoin dayJoin() {
        return data.dayJoin;
    }

    public DstRule dstRule() {
        return data.dstRule;
    }

    /** Whether the DST rule is our assumption, for want of a full one from the vendor. */
    public boolean dstAssumed() {
        return data.dstAssumed;
    }

    /** Each macro, in lower case, with its expansion. */
    public Map<String, String> macros() {
        return data.macros;
    }

    /** The form without a calendar that the platform takes, if any. */
    public @Nullable UntimedForm untimedForm() {
        return data.untimedForm;
    }

    /** The fewest seconds that the platform allows between two runs. */
    public int shortestGap() {
        return data.shortestGap;
    }

    /** The last year that the platform takes, which may be before the last that parses. */
    public int lastPlatformYear() {
        return data.lastPlatformYear;
    }

    long largestStep() {
        return data.largestStep;
    }

    @Override
    public String toString() {
        return name();
    }

    static final class Builder {
        private final String name;
        private final String platform;
        private long traits;
        private Weekdays weekdays = Weekdays.SUNDAY_0;
        private DayJoin dayJoin = DayJoin.BOTH;
        private DstRule dstRule = DstRule.UNIX;
        private boolean dstAssumed = true;
        private Map<String, String> macros = Map.of();
        private @Nullable UntimedForm untimedForm;
        private int firstYear = 1970;
        private int lastYear = 9999;
        private int lastPlatformYear = 9999;
        private int shortestGap = 1;
        private long largestStep = Integer.MAX_VALUE;

        private Builder(String name, String platform) {
            this.name = name;
            this.platform = platform;
        }

        Builder with(Trait... added) {
            for (Trait trait : added) {
                traits |= 1L << trait.ordinal();
            }
            return this;
        }

        Builder days(Weekdays numbering, DayJoin join) {
            weekdays = numbering;
            dayJoin = join;
            return this;
        }

        Builder dst(DstRule rule) {
            dstRule = rule;
            dstAssumed = false;
            return this;
        }

        Builder macros(Map<String, String> expansions) {
            macros = expansions;
            return this;
        }

        Builder untimedForm(UntimedForm form) {
            untimedForm = form;
            return this;
        }

        Builder years(int first, int last, int lastOnPlatform) {
            firstYear = first;
            lastYear = last;
            lastPlatformYear = lastOnPlatform;
            return with(Trait.YEAR);
        }

        Builder shortestGap(int seconds) {
            shortestGap = seconds;
            return this;
        }

        Builder largestStep(long step) {
            largestStep = step;
            return this;
        }

        Grammar build() {
            return new Grammar(this);
        }
    }
}
