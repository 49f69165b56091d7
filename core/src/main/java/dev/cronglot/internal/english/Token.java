package dev.cronglot.internal.english;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A word, a number or a sign.
 *
 * @param text in lower case; for an ordinal, only its digits
 * @param initial the text's first character, by which most phrases are ruled out
 */
public record Token(Kind kind, String text, int start, int end, char initial) {
    Token(Kind kind, String text, int start, int end) {
        this(kind, text, start, end, text.isEmpty() ? 0 : text.charAt(0));
    }

    public enum Kind {
        WORD,
        NUMBER,
        /** As {@code 1st}. */
        ORDINAL,
        /** As {@code 9:30} or {@code 09:30:15}. */
        CLOCK,
        /** As {@code 2027-01-04}, perhaps with {@code T}, a time and an offset. */
        DATE,
        SIGN,
        END
    }

    private static final Pattern DATE =
            Pattern.compile("(?i)\\d{4}-\\d\\d?-\\d\\d?(T\\d\\d?(:\\d\\d){1,2}(Z|[-+]\\d\\d(:\\d\\d){1,2})?)?(?!\\d)");
    private static final Pattern CLOCK = Pattern.compile("\\d\\d?((:\\d\\d){1,2}|\\.[0-5]\\d)(?!\\d)");
    private static final Set<String> ORDINAL_ENDINGS = Set.of("st", "nd", "rd", "th");

    /** All tokens of a text, of which the last is {@link Kind#END}. */
    static List<Token> allIn(String text) {
        List<Token> tokens = new ArrayList<>();
        for (int index = 0; index < text.length(); ) {
            char first = text.charAt(index);
            if (first == ' ' || first == '\t' || first == '\n' || first == '\r') {
                index++;
                continue;
            }
            Token token = isDigit(first) ? numeral(text, index) : wordOrSign(text, index);
            tokens.add(token);
            // A full stop after a word marks an abbreviation, or the end.
            index = token.end + (token.kind == Kind.WORD && text.startsWith(".", token.end) ? 1 : 0);
        }
        tokens.add(new Token(Kind.END, "", text.length(), text.length()));
        return tokens;
    }

    private static Token wordOrSign(String text, int start) {
        int end = wordEnd(text, start);
        return end > start
                ? of(Kind.WORD, text, start, end)
                : of(Kind.SIGN, text, start, text.offsetByCodePoints(start, 1));
    }

    private static Token numeral(String text, int start) {
        int end = start;
        while (end < text.length() && isDigit(text.charAt(end))) {
            end++;
        }
        char next = end < text.length() ? text.charAt(end) : ' ';
        if (next == '-' || next == ':' || next == '.') {
            Matcher longer = (next == '-' ? DATE : CLOCK).matcher(text).region(start, text.length());
            if (longer.lookingAt()) {
                return of(next == '-' ? Kind.DATE : Kind.CLOCK, text, start, longer.end());
            }
        }
        int endingEnd = wordEnd(text, end);
        boolean ordinal = endingEnd == end + 2
                && ORDINAL_ENDINGS.contains(text.substring(end, endingEnd).toLowerCase(Locale.ROOT));
        return new Token(
                ordinal ? Kind.ORDINAL : Kind.NUMBER, text.substring(start, end), start, ordinal ? endingEnd : end);
    }

    private static Token of(Kind kind, String text, int start, int end) {
        return new Token(kind, text.substring(start, end).toLowerCase(Locale.ROOT), start, end);
    }

    private static int wordEnd(String text, int start) {
        int end = start;
        while (end < text.length() && Character.isLetter(text.charAt(end))) {
            end++;
        }
        return end;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** For a number or an ordinal. One that is too large for any use gives the largest int. */
    int value() {
        return text.length() > 9 ? Integer.MAX_VALUE : Integer.parseInt(text);
    }
}
