package dev.cronglot.internal.parser;

import static dev.cronglot.text.Prose.quote;

import dev.cronglot.calendar.Field;
import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.FieldNode;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.SyntaxTree;
import dev.cronglot.syntax.Term;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Looks at the whole of a refused text for a better cause than the parser's first, and vouches for the fix. */
public final class Diagnosis {
    private static final int MOST_FIXES = 12;

    private Diagnosis() {}

    /** The refusal to report. Its fix, if it has one, parses. */
    public static Refusal of(String text, Grammar grammar, Refusal first) {
        Refusal refusal = cause(text, grammar, first);
        String fix = refusal.fix;
        for (int fixes = 0; fix != null && fixes < MOST_FIXES; fixes++) {
            try {
                Compiler.compile(fix, grammar, null);
                return refusal.withFix(fix);
            } catch (Refusal next) {
                fix = cause(fix, grammar, next).fix;
            }
        }
        return refusal.withFix(null);
    }

    private static Refusal cause(String text, Grammar grammar, Refusal refusal) {
        if (text.length() > SyntaxTree.LONGEST) {
            return refusal;
        }
        Mishaps mishaps = new Mishaps(text, candidate -> Compiler.attempt(candidate, grammar) != null);
        Refusal cause = pasted(text, refusal);
        if (grammar.has(Feature.CALENDAR_EVENT)) {
            // The other causes are about fields.
            cause = cause != null ? cause : mishaps.findWrapping();
            return cause != null ? cause : refusal;
        }
        cause = cause != null ? cause : untimedForm(text);
        cause = cause != null ? cause : mishaps.find();
        if (cause != null) {
            // Where a field may start with a minus, the blank before that need not be the stray one.
            boolean signed = cause.code == ErrorCode.FIELD_COUNT && grammar.has(Feature.NEGATIVE_DAYS);
            return signed ? withoutDoubtfulFix(cause, mishaps, grammar) : cause;
        }
        cause = swapped(text, grammar, refusal);
        cause = cause != null ? cause : ForeignWeekdays.doubt(text, grammar, refusal);
        cause = cause != null ? cause : midnight(text, grammar, refusal);
        return withoutDoubtfulFix(cause, mishaps, grammar);
    }

    /** A fix for one field is not certain if the text would also be valid, and mean something else, with a blank less. */
    private static Refusal withoutDoubtfulFix(Refusal refusal, Mishaps mishaps, Grammar grammar) {
        String fix = refusal.fix;
        boolean doubtful = fix != null
                && mishaps.withoutOneBlank()
                        .anyMatch(joined -> !joined.equals(fix) && Compiler.attempt(joined, grammar) != null);
        return doubtful ? refusal.withFix(null) : refusal;
    }

    private static @Nullable Refusal untimedForm(String text) {
        return UntimedForm.resembling(text)
                .map(form -> quote(text.strip()) + " " + form.meaning + ", so it has no calendar times")
                .map(problem -> new Refusal(ErrorCode.NOT_A_SCHEDULE, null, 0, text.length(), problem, null, null))
                .orElse(null);
    }

    /** 24:00 is 00:00 of the next day, so the hour can simply be changed only where every day fires. */
    private static Refusal midnight(String text, Grammar grammar, Refusal refusal) {
        if (refusal.field != Field.HOUR
                || refusal.code != ErrorCode.OUT_OF_RANGE
                || !text.substring(refusal.start, refusal.end).equals("24")) {
            return refusal;
        }
        List<FieldNode> fields = TreeBuilder.fieldsOf(text, grammar);
        boolean certain = !fields.isEmpty()
                && fields.stream()
                        .allMatch(node -> node.field() == Field.HOUR
                                ? node.terms().stream()
                                        .anyMatch(term -> term.text().equals("24") && term.start() == refusal.start)
                                : node.field().compareTo(Field.HOUR) < 0
                                        || node.terms().stream().allMatch(Term::isWildcard));
        String problem = refusal.problem + ": midnight is 0" + (certain ? "" : ", and begins the next day");
        return new Refusal(refusal.code, refusal.field, refusal.start, refusal.end, problem, refusal.allowed, null)
                .replacing(text, certain ? "0" : null);
    }

    /** A character that a word processor, a web page or an input method put in the place of a plain one. */
    private static @Nullable Refusal pasted(String text, Refusal refusal) {
        StringBuilder fix = new StringBuilder();
        int first = -1;
        int lineStart = text.lastIndexOf('\n', refusal.start - 1) + 1;
        for (int index = 0; index < text.length(); index++) {
            char c = text.charAt(index);
            String plain = c < 0x80 || index < lineStart ? null : plain(c);
            first = first < 0 && plain != null ? index : first;
            fix.append(plain == null ? String.valueOf(c) : plain);
        }
        if (first < 0 || text.lastIndexOf('\n', first) >= lineStart) {
            return null;
        }
        char c = text.charAt(first);
        String name = String.valueOf(Character.getName(c)).toLowerCase(Locale.ROOT);
        String problem = String.format(Locale.ROOT, "pasted character U+%04X (%s)", (int) c, name);
        return new Refusal(
                ErrorCode.PASTED_CHARACTER, refusal.field, first, first + 1, problem, "plain ASCII", fix.toString());
    }

    private static @Nullable String plain(char c) {
        if (c == '−' || c == '∗' || c == '、') {
            return c == '−' ? "-" : c == '∗' ? "*" : ",";
        }
        String compatible = Normalizer.normalize(String.valueOf(c), Normalizer.Form.NFKC);
        return switch (Character.getType(c)) {
            case Character.DASH_PUNCTUATION -> "-";
            case Character.SPACE_SEPARATOR -> " ";
            case Character.FORMAT, Character.INITIAL_QUOTE_PUNCTUATION, Character.FINAL_QUOTE_PUNCTUATION -> "";
            case Character.DECIMAL_DIGIT_NUMBER -> Integer.toString(Character.digit(c, 10));
            default -> c >= 0xff01 && c <= 0xff5e ? compatible : null;
        };
    }

    /** The weekday before the month, as the format line of some of Alibaba's manuals has it. */
    private static @Nullable Refusal swapped(String text, Grammar grammar, Refusal refusal) {
        List<FieldNode> words = TreeBuilder.fieldsOf(text, grammar).stream()
                .filter(word -> word.field() == Field.MONTH || word.field() == Field.DAY_OF_WEEK)
                .toList();
        if (words.size() < 2
                || words.getFirst().field() != Field.MONTH
                || (refusal.field != Field.MONTH && refusal.field != Field.DAY_OF_WEEK)) {
            return null;
        }
        FieldNode month = words.getFirst();
        FieldNode weekday = words.get(1);
        String first = text.substring(month.start(), month.end());
        String second = text.substring(weekday.start(), weekday.end());
        String fix = text.substring(0, month.start())
                + second
                + text.substring(month.end(), weekday.start())
                + first
                + text.substring(weekday.end());
        boolean lettered = (first + second).matches(".*[A-Za-z#].*") || first.equals("?");
        if ((refusal.code == ErrorCode.QUESTION_MARK && !first.equals("?")) || Compiler.attempt(fix, grammar) == null) {
            return null;
        }
        if (!lettered) {
            // Two numbers may as well be one wrong number.
            String problem = refusal.problem + " (the month comes first, then the day of week)";
            return first.equals("*") || second.equals("*") || refusal.fix != null
                    ? null
                    : new Refusal(
                            refusal.code, refusal.field, refusal.start, refusal.end, problem, refusal.allowed, null);
        }
        String problem = "the month and the day of week are swapped: the month comes first";
        return new Refusal(
                ErrorCode.SWAPPED_FIELDS, Field.MONTH, month.start(), weekday.end(), problem, grammar.layout(), fix);
    }
}
