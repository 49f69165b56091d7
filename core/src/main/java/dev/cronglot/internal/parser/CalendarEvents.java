package dev.cronglot.internal.parser;

import dev.cronglot.calendar.Field;
import dev.cronglot.syntax.FieldNode;
import dev.cronglot.syntax.FieldSyntax;
import dev.cronglot.syntax.LineNode;
import dev.cronglot.syntax.SyntaxTree;
import dev.cronglot.syntax.Term;
import dev.cronglot.syntax.TextEdit;
import dev.cronglot.text.Prose;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How systemd's calendar events are written. {@link CalendarEventReader} reads them. */
public final class CalendarEvents {
    static final String SHORTHANDS = "minutely hourly daily weekly monthly quarterly semiannually yearly";

    static final int FURTHEST_FROM_END = 28;

    private CalendarEvents() {}

    /** What this word stands for, if it is a shorthand. systemd knows more spellings than its manual shows. */
    static @Nullable String expansionOf(String word) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "minutely" -> "*-*-* *:*:00";
            case "hourly" -> "*-*-* *:00:00";
            case "daily" -> "*-*-* 00:00:00";
            case "weekly" -> "Mon *-*-* 00:00:00";
            case "monthly" -> "*-*-01 00:00:00";
            case "quarterly" -> "*-01,04,07,10-01 00:00:00";
            case "semiannually", "semi-annually", "biannually", "bi-annually" -> "*-01,07-01 00:00:00";
            case "yearly", "annually", "anually" -> "*-01-01 00:00:00";
            default -> null;
        };
    }

    /** The event that fires as cron's macro of this name does. Cron's week starts on Sunday, and systemd's on Monday. */
    static @Nullable String inPlaceOfMacro(String name) {
        return switch (name) {
            case "weekly" -> "Sun";
            case "midnight" -> "daily";
            default -> expansionOf(name) == null ? null : name;
        };
    }

    public static List<String> forms(Field field) {
        return switch (field) {
            case DAY_OF_WEEK -> List.of("a,b", "a..b");
            case DAY_OF_MONTH -> List.of("*", "a,b", "a..b", "a/n", "a..b/n", "~n");
            default -> List.of("*", "a,b", "a..b", "a/n", "a..b/n");
        };
    }

    /** A valid text with single spaces, and with each written term as the function spells it. */
    static String print(SyntaxTree tree, BiFunction<Term, List<Term>, String> spelling) {
        LineNode line = tree.lines().getFirst();
        List<Term> terms = line.kind() == LineNode.Kind.FIELDS ? line.terms() : List.of();
        StringBuilder text = new StringBuilder(tree.text());
        for (int index = terms.size() - 1; index >= 0; index--) {
            Term term = terms.get(index);
            text.replace(term.start(), term.end(), spelling.apply(term, line.terms(term.field())));
        }
        String printed = String.join(" ", text.toString().strip().split(" +"));
        return printed.length() > SyntaxTree.LONGEST ? tree.text() : printed;
    }

    /** The event in its full form, from the text of each field. Weekdays that are a star are left out. */
    public static String of(Function<Field, String> fields) {
        String weekdays = fields.apply(Field.DAY_OF_WEEK);
        String days = fields.apply(Field.DAY_OF_MONTH);
        return (weekdays.equals("*") ? "" : weekdays + " ")
                + fields.apply(Field.YEAR) + "-" + fields.apply(Field.MONTH) + (days.startsWith("~") ? "" : "-") + days
                + " " + fields.apply(Field.HOUR) + ":" + fields.apply(Field.MINUTE) + ":" + fields.apply(Field.SECOND);
    }

    /** Whether this time was plainly meant as a list or a range of whole times, as {@code 06:00,18:00} is. */
    public static boolean looksLikeWholeTimes(String time) {
        String one = "([01]?\\d|2[0-3]):[0-5]\\d(:00)?";
        return time.length() < 200 && time.matches(one + "((,|\\.\\.)" + one + ")+");
    }

    /** Such times as one list of hours, which they can be if they share their minute. */
    public static @Nullable String withHoursListed(String times) {
        String minute = times.substring(times.indexOf(':'), times.indexOf(':') + 3);
        String hours = times.replaceAll(minute + "(:00)?", "");
        return hours.contains(":") ? null : hours + minute;
    }

    public static boolean isOneField(String value, Field field) {
        return value.matches(
                field == Field.DAY_OF_WEEK ? "[^\\s:]*" : field == Field.DAY_OF_MONTH ? "~?[^-\\s:~]*" : "[^-\\s:~]*");
    }

    /** The text with this value in one field. It is spelled out in full, unless the field can simply be replaced. */
    public static String withField(SyntaxTree tree, Field changed, String value) {
        LineNode line = tree.lines().getFirst();
        FieldNode node = line.field(changed).orElse(null);
        boolean replaceable = !line.isMacro()
                && node != null
                && node.start() < node.end()
                && !value.isEmpty()
                && value.startsWith("~") == node.text().startsWith("~")
                && !(changed == Field.DAY_OF_WEEK && value.equals("*"));
        if (node != null && replaceable) {
            return new TextEdit(node.start(), node.end(), value).applyTo(tree.text());
        }
        String full = of(field -> {
            String text = field == changed
                    ? value
                    : line.field(field).map(FieldNode::text).orElse("");
            return !text.isEmpty() ? text : field.compareTo(Field.HOUR) <= 0 ? "00" : "*";
        });
        return full + tree.text().substring(line.end());
    }

    /** As {@code Mon..Wed,Sat}; bit 0 is Monday. */
    public static String weekdays(int weekdays) {
        return runs(weekdays, day -> Prose.weekday(day).substring(0, 3));
    }

    /** As {@code 01..05,20}. */
    public static String list(long values) {
        return runs(values, CalendarEvents::padded);
    }

    private static String runs(long values, IntFunction<String> spelling) {
        StringJoiner list = new StringJoiner(",");
        for (long left = values; left != 0; ) {
            int first = Long.numberOfTrailingZeros(left);
            int length = Long.numberOfTrailingZeros(~(left >>> first));
            int last = length == 2 ? first : first + length - 1;
            list.add(spelling.apply(first) + (first == last ? "" : ".." + spelling.apply(last)));
            left &= -2L << last;
        }
        return list.toString();
    }

    public static String padded(int value) {
        return value < 10 ? "0" + value : Integer.toString(value);
    }

    /**
     * Whether systemd takes one list of days that lie this far before the month's last, where a range counts as its
     * earliest. It goes through the items from the month's end, and its limit drops by three with each.
     */
    public static boolean fitInOneList(List<Integer> offsets) {
        List<Integer> sorted = offsets.stream().sorted().toList();
        return IntStream.range(0, sorted.size()).allMatch(index -> sorted.get(index) < FURTHEST_FROM_END - 3 * index);
    }

    /** What a star with this step is in cron. The step is left open only where systemd gets that right. */
    static String fromTheStart(FieldSyntax syntax, int step) {
        return syntax.min() + (isSafeOpenStep(syntax, step) ? "" : ".." + syntax.max()) + "/" + step;
    }

    /** systemd carries an open step over the end of its field, and unless that comes out even it can pass over a run. */
    public static boolean isSafeOpenStep(FieldSyntax syntax, int step) {
        int size = syntax.max() - syntax.min() + 1;
        return step <= 1 || syntax.field() == Field.YEAR || (syntax.field() != Field.DAY_OF_MONTH && size % step == 0);
    }
}
