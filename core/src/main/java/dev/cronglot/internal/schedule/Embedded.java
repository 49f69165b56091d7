package dev.cronglot.internal.schedule;

import dev.cronglot.Cron;
import dev.cronglot.CronParseException;
import dev.cronglot.Dialect;
import dev.cronglot.internal.english.Cursor;
import dev.cronglot.internal.parser.Refusal;
import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.text.Prose;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A platform's own text within a schedule's: as {@code quartz(0 0 9 * * ?)}, or bare, with no dialect named.
 *
 * @param whole the schedule's text
 * @param start with {@code end}, the span of the platform's text in it
 * @param text that text, with any escapes undone
 */
public record Embedded(
        String whole,
        int start,
        int end,
        String text,
        @Nullable Dialect dialect) {
    private static final String CLAUSE = "or|from|until|except|excluding|starting|in|with|for job";

    /** Fields, a macro, or a platform's wrapper. No English has a star, or starts with two bare numbers. */
    private static final Pattern BARE = Pattern.compile(
            "(?i)@[a-z]|(cron|rate|at)\\(|[\\d.]+:\\d+:\\d+\\s*+(,|;|\\)|$|(?=or\\b|from \\d{4}|starting))"
                    + "|[^\\s(]*[*?]|H[\\s(/]|\\d[-\\d,/]*+\\s++[\\d*?H][-\\d*?,/H]*+\\s++[\\d*?HL]");

    private static final Pattern BARE_END = Pattern.compile("(?i),?\\s+(" + CLAUSE + ")\\b|;");
    private static final Pattern CLAUSE_AFTER_FIELDS = Pattern.compile(
            "(?i)\\s(or\\s|in\\s+(\\w+/\\w|UTC|GMT)|(from|until|starting)\\s+\\d{4}-|except\\s|excluding\\s|with\\s+\\S+ rule|for job )");

    /** Whether a text starts as a cron expression does, and has no clause of a schedule after that. */
    public static boolean isOnlyCron(String text) {
        return BARE.matcher(text).lookingAt()
                && !CLAUSE_AFTER_FIELDS.matcher(text).find();
    }

    public static boolean startsWithCron(String text) {
        return BARE.matcher(text).lookingAt();
    }

    /** Takes the one that stands here, if one does. */
    static @Nullable Embedded read(Cursor in, @Nullable Dialect ofBareText) {
        String whole = in.text;
        int first = in.peek().start();
        int bracket = first;
        while (bracket < whole.length()
                && (Character.isLetterOrDigit(whole.charAt(bracket)) || whole.charAt(bracket) == '-')) {
            bracket++;
        }
        if (BARE.matcher(whole).region(first, whole.length()).lookingAt()) {
            Matcher clause = BARE_END.matcher(whole);
            int end = Math.min(
                    Quoting.closingBracket(whole, first), clause.find(first) ? clause.start() : whole.length());
            in.skipTo(end);
            return new Embedded(whole, first, end, whole.substring(first, end), ofBareText);
        } else if (bracket == first || !whole.startsWith("(", bracket)) {
            return null;
        }
        Dialect dialect = dialect(whole, first, bracket);
        in.skipTo(bracket + 1);
        int start = in.sees("\"") ? in.peek().start() : bracket + 1;
        String text = in.sees("\"") ? Quoting.read(in) : null;
        int end = text != null ? in.end() : Quoting.closingBracket(whole, start);
        in.skipTo(end);
        if (!in.accept(")")) {
            throw new Refusal(ErrorCode.INCOMPLETE_ITEM, null, end, end, "the closing bracket is missing", null, null);
        }
        return new Embedded(whole, start, end, text != null ? text : whole.substring(start, end), dialect);
    }

    private static Dialect dialect(String whole, int start, int end) {
        try {
            return Dialect.named(whole.substring(start, end));
        } catch (IllegalArgumentException unknown) {
            throw new Refusal(
                    ErrorCode.UNKNOWN_NAME, null, start, end, String.valueOf(unknown.getMessage()), null, null);
        }
    }

    boolean isVerbatim() {
        return text.length() == end - start;
    }

    /** The length of the interval that it is; 0 unless it is an attempt at one that its dialect has. */
    long intervalSeconds() {
        try {
            return PlatformInterval.seconds(text.strip(), dialect);
        } catch (IllegalArgumentException refused) {
            throw new Refusal(ErrorCode.BAD_STEP, null, start, end, String.valueOf(refused.getMessage()), null, null);
        }
    }

    /** @throws Refusal with the expression's own error, placed in the whole text */
    Cron cron() {
        try {
            return dialect == null ? Cron.parse(text) : Cron.parse(text, dialect);
        } catch (CronParseException error) {
            if (error.isAmbiguous()) {
                throw new Refusal(
                        ErrorCode.TWO_MEANINGS,
                        null,
                        start,
                        end,
                        error.problem(),
                        "the dialect around it, as in "
                                + Prose.quote(error.validIn().getFirst() + "(" + text + ")"),
                        null);
            }
            throw new Refusal(
                    error.kind(),
                    error.field().orElse(null),
                    isVerbatim() ? start + error.start() : start,
                    isVerbatim() ? start + error.end() : end,
                    error.problem(),
                    error.allowed().orElse(null),
                    error.fix()
                            .filter(fix -> isVerbatim())
                            .map(fix -> whole.substring(0, start) + fix + whole.substring(end))
                            .orElse(null));
        }
    }
}
